//! Links and records, in and out.

use bevy::utils::default;
use qbf::app::{
    navigation::Screen,
    platform::{PlatformEvent, PlatformRequest},
    session::Games,
};

use crate::harness::*;

fn unfinished(app: &TestApp) -> usize {
    app.get::<Games>().unfinished().count()
}

#[test]
fn a_link_or_a_record_opens_beside_the_game_in_progress() {
    let mut app = TestApp::seated("human", "3", "d4 d5");
    let own = app.live().clone();
    for (text, moves) in [("#7:d4,d5,d6", "d4 d5 d6"), ("Size: 9\n1. e5 swap d5", "e5 swap d5")] {
        app.paste(text);
        assert_eq!(app.moves(), moves);
    }
    assert!(unfinished(&app) == 3 && app.get::<Games>().unfinished().any(|(_, live)| *live == own));
}

#[test]
fn your_own_link_leaves_your_opponent_and_redo_alone() {
    let mut app = TestApp::seated("human", "3", "d4 d5 d6 d7");
    app.press("Undo");
    app.press("Undo");
    let before = app.live().clone();
    app.press("Home");
    app.event(PlatformEvent::Link("#7:d4,d5".into()));
    assert_eq!((app.screen(), app.live(), unfinished(&app)), (Screen::Play, &before, 1));
}

#[test]
fn a_friends_link_with_the_next_move_carries_the_game_on_and_may_finish_it() {
    let mut app = TestApp::humans("f6 e6 e5 d6 e7 g6");
    app.event(PlatformEvent::Link("#7:f6,e6,e5,d6,e7,g6,g7".into()));
    assert_eq!((app.moves(), unfinished(&app), app.get::<Games>().past().count()), (SHORT_GAME, 0, 1));
}

#[test]
fn a_bad_record_is_explained_and_a_foreign_fragment_is_ignored() {
    let mut app = TestApp::humans("d4 d5");
    app.event(PlatformEvent::Link("#_=_".into()));
    assert!(!app.has_dialog());
    app.event(PlatformEvent::Link("#9:e5,a1".into()));
    app.says("touches no checker");
    app.press("Close");
    app.paste("{\"some\": \"other JSON\"}");
    assert!(app.has_dialog() && app.moves() == "d4 d5");
}

#[test]
fn a_note_on_a_record_goes_with_the_next_thing_the_player_does() {
    let mut app = TestApp::new();
    app.paste("e5 d5");
    app.says("9×9");
    app.tap("c5");
    assert!(!app.status().contains("9×9"));
}

#[test]
fn names_in_a_record_are_shown_and_kept() {
    let mut app = TestApp::new();
    app.paste("Size: 7\nFirst: Zoë\nSecond: Ben\n\n1. f6 e6 2. e5 d6 3. e7 g6");
    app = app.reload();
    app.shows("Zoë");
    app.tap("g7");
    app.says("Zoë beat Ben");
    assert!(app.record().contains("First: Zoë\nSecond: Ben"));
}

#[test]
fn an_archive_of_several_games_lets_the_player_choose() {
    let one = |moves| {
        format!(
            r#"{{"header":{{"game":{{"name":"QBF"}},"players":[{{"name":"Ann"}},{{"name":"Bo"}}]}},"moves":[{moves}]}}"#
        )
    };
    let mut app = TestApp::new();
    app.paste(&format!("[{},{}]", one(r#"["e5","e6"]"#), one(r#"["a1","a2"],["a3"]"#)));
    app.shows("Choose one of 2 games");
    app.press("2. Ann v Bo");
    assert_eq!(app.moves(), "a1 a2 a3");
}

#[test]
fn share_says_that_a_pending_move_is_left_out() {
    let mut app = TestApp::launch(default(), TOUCH);
    app.start("human", "human", "d4 d5");
    app.tap("d6");
    app.press("Record");
    app.shows("Your move on d6 is left out");
    app.press("Share");
    let is_link = |request: &PlatformRequest| matches!(request, PlatformRequest::Share { fragment: Some(fragment), .. } if fragment == "7:d4,d5");
    assert!(app.heard().requests.iter().any(is_link));
}

#[test]
fn record_offers_the_picture_once_the_game_is_over() {
    let mut app = TestApp::humans("f6 e6 e5 d6 e7 g6");
    app.keys("r");
    assert!(!app.offers("Save the picture"));
    app.make_moves("g7");
    app.shows("4. g7");
    app.press("Save the picture");
    let is_picture = |request: &PlatformRequest| matches!(request, PlatformRequest::SharePicture { .. });
    app.until("the picture", |app| app.heard().requests.iter().any(is_picture));
}
