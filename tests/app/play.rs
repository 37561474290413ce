//! A game at the table.

use std::time::Duration;

use qbf::{
    app::{
        board::Shape,
        navigation::Screen,
        old_ui::Key,
        platform::PlatformRequest,
        settings::{Settings, Toggle},
    },
    rules::{Colour, Size},
};

use crate::harness::*;

fn has_sign(app: &TestApp, name: &str, shape: Shape) -> bool {
    app.scene().signs.contains(&(square(name), shape))
}

#[test]
fn open_squares_are_lit_and_other_taps_say_why_not() {
    let mut app = TestApp::humans("f3 e3 e4");
    assert_eq!(format!("{:?}", app.scene().open), "{d3, d4, e2, e5, f2, g3}");
    for (name, reason) in
        [("a1", "a1 is not open: it touches no checker"), ("f4", "f4 is closed"), ("e3", "Red owns e3: it is blue")]
    {
        app.tap(name);
        app.says(reason);
        assert!(!app.status().contains("taken"));
    }
    assert_eq!(app.moves(), "f3 e3 e4");
}

#[test]
fn a_move_waits_for_confirm_and_can_be_moved_or_cancelled() {
    let mut app = TestApp::humans("d4 d5");
    app.keys("k");
    app.tap("c4 d6");
    app.says("Place on d6? Red would take the root");
    assert_eq!((app.moves(), app.scene().owner(square("d4"))), ("d4 d5", Some(Colour::Red)));
    app.press("Cancel");
    assert_eq!(app.scene().owner(square("d4")), Some(Colour::Blue));
    app.tap("d6 d6");
    app.tap("d7");
    app.press("Undo");
    assert_eq!((app.moves(), app.scene().pending), ("d4 d5 d6", None));
}

#[test]
fn the_confirm_step_starts_on_only_for_touch_screens() {
    assert!(!TestApp::new().get::<Settings>().is_on(Toggle::ConfirmMoves));
    assert!(TestApp::launch(Default::default(), TOUCH).get::<Settings>().is_on(Toggle::ConfirmMoves));
}

#[test]
fn with_show_owners_off_no_word_gives_ownership_away_until_the_end() {
    let mut app = TestApp::humans("f6 e6 e5 d6 e7");
    app.keys("ok");
    for name in ["e6", "g6", "g6"] {
        app.tap(name);
        let words = format!("{} {:?}", app.status(), app.labels());
        assert!(!["owns", "owned", "holds", "the root"].iter().any(|secret| words.contains(secret)), "{words}");
    }
    assert!(!app.offers("Review"));
    app.tap("g7 g7");
    app.shows("f6, Red checker owned by Red");
}

#[test]
fn a_human_blue_is_asked_whether_to_switch_and_again_after_undo() {
    let mut app = TestApp::humans("d4");
    app.press("Switch to Red");
    app.says("Player 2 switched to Red. Player 1 is Blue now");
    app.press("Undo");
    assert!(app.offers("Switch to Red") && app.offers("Redo"));
    app.press("Stay Blue");
    assert!(!app.offers("Switch to Red") && !app.offers("Redo"), "a new choice clears Redo");
}

#[test]
fn the_first_switch_is_explained_before_it_changes_your_colour() {
    let mut app = TestApp::seated("human", "8", "d4");
    app.until("the explanation", |app| app.has_dialog());
    assert_eq!(app.moves(), "d4");
    app.press("Play on as Blue");
    assert_eq!(app.moves(), "d4 swap");

    app.start("human", "8", "c3");
    app.until("the second switch", |app| app.moves() == "c3 swap");
    app.start("human", "8", "b1");
    app.until("a reply", |app| app.moves() != "b1");
    assert_ne!(app.moves(), "b1 swap");
}

#[test]
fn undo_returns_to_a_humans_last_decision_and_redo_replays() {
    let mut app = TestApp::seated("human", "1", "d4 d5 d6 d7");
    app.press("Undo");
    assert_eq!(app.moves(), "d4 d5");
    app.press("Undo");
    assert!(app.moves().is_empty() && !app.offers("Undo"));
    app.keys("yy");
    assert_eq!(app.moves(), "d4 d5 d6 d7");
    app.press("Undo");
    app.tap("c4");
    assert!(!app.offers("Redo"));
}

#[test]
fn undo_stops_the_search_and_its_answer_never_lands() {
    let mut app = TestApp::seated("human", "8", "d4 d5 d6");
    assert!(app.is_searching());
    app.app.world_mut().resource_mut::<qbf::app::old_ui::Gui>().press_later("Undo");
    app.settle();
    assert!(!app.is_searching());
    app.keys("h");
    app.until_it_says("Hint: play");
    assert_eq!(app.moves(), "d4 d5");
}

#[test]
fn a_hint_marks_masters_move_and_says_when_it_is_proven() {
    let mut app = TestApp::humans("a1 a2 b2 b3 c3 c4 d4 d5 e5 e6");
    app.press("Hint");
    app.until_it_says("Hint: play f6");
    app.says("proven win");
    assert!(has_sign(&app, "f6", Shape::Hint));
    app.tap("f6");
    assert!(!app.status().contains("Hint"));

    app.start("human", "human", "d4");
    app.press("Hint");
    app.until_it_says("Hint: switch to Red");
}

#[test]
fn the_aids_dim_only_checkers_and_mark_root_takers_and_closings() {
    let mut app = TestApp::humans("b3 b4 c4 d4 a4 d3 e3 b5 b6 f3 e2 e1 g3 f4 d1");
    app.keys("ke");
    for aid in ["Dim checkers", "Star moves", "Cross out"] {
        app.press(aid);
    }
    app.key(Key::Escape);
    let scene = app.scene();
    assert!(!scene.dimmed.is_empty() && scene.dimmed.iter().all(|square| scene.position.colour(square).is_some()));

    app.start("human", "human", "b2 b3");
    app.tap("c3");
    assert!(
        has_sign(&app, "a3", Shape::Star) && has_sign(&app, "c2", Shape::Cross) && !has_sign(&app, "b1", Shape::Star)
    );
}

#[test]
fn play_waits_while_a_dialog_is_open() {
    let mut app = TestApp::seated("human", "1", "d4 d5");
    app.press("Players");
    app.press("Red: Sprout");
    (0..10).for_each(|_| app.pass(Duration::from_secs(1)));
    assert!(!app.is_searching());
    app.press("Blue: a person");
    app.press("Close");
    app.until("Sprout's move", |app| app.moves() != "d4 d5");
    assert_eq!(app.live().game().moves().len(), 3);
}

#[test]
fn a_game_keeps_who_really_played_it() {
    let mut app = TestApp::seated("human", "1", SHORT_GAME);
    assert!(!app.offers("Players") && !app.offers("Seedling"));
    app.press("Undo");
    app.press("Seedling: Blue");
    app.press("Blue: Master");
    app.press("Close");
    app.tap("g7");
    app.says("You beat Seedling");
    assert!(app.record().contains("Second: Seedling (level 1)") && !app.record().contains("Master"));
}

#[test]
fn a_seat_that_changed_hands_credits_both_players() {
    let mut app = TestApp::seated("human", "1", "f6 e6");
    app.keys("w");
    app.press("Blue: Master");
    app.press("Close");
    app.make_moves("e5 d6 e7 g6 g7");
    app.says("You beat Seedling, then Master");
    app.says("It was helped");
}

#[test]
fn two_computers_pause_and_step() {
    let mut app = TestApp::seated("1", "2", "d4 d5");
    app.press("Pause");
    app.keys("w");
    app.press("Red: Birch");
    app.press("Close");
    app.says("Paused");
    app.press("Step");
    app.until("one move", |app| app.moves() != "d4 d5");
    assert!(app.live().game().moves().len() == 3 && !app.is_searching());
    app.press("Resume");
    app.until_it_says(" beat ");
}

#[test]
fn pause_stay_blue_and_a_pending_move_survive_a_reload() {
    let mut app = TestApp::humans("d4");
    app.press("Stay Blue");
    app = app.reload();
    app.says("Blue to move: place on a green square");
    app.keys("k");
    app.tap("d5");
    app = app.reload();
    app.says("Place on d5?");
    app.start("1", "1", "d4 d5");
    app.press("Pause");
    app.reload().says("Paused");
}

#[test]
fn resigning_ends_the_game_and_a_rematch_changes_seats() {
    let mut app = TestApp::humans("d4 d5");
    app.press("Resign");
    app.press("Resign");
    app.says("Player 2 wins as Blue: Red resigned");
    assert!(
        app.heard()
            .requests
            .iter()
            .any(|request| matches!(request, PlatformRequest::Print(record) if record.contains("resign")))
    );
    app.press("Rematch");
    app.shows("Player 2: Red, to move");

    app.start("human", "3", SHORT_GAME);
    app.press("Rematch");
    assert_eq!(app.live().players(), players("3", "human"));
}

#[test]
fn a_win_leads_to_the_next_opponent_and_a_loss_to_the_turning_point() {
    let mut app = TestApp::seated("human", "1", SHORT_GAME);
    app.says("You beat Seedling");
    app.press("Next: play Sprout");
    assert_eq!((app.live().players(), app.live().game().size()), (players("human", "2"), Size::Seven));

    app.start("1", "human", SHORT_GAME);
    app.says("Seedling beat you");
    app.press("See where it turned");
    assert_eq!(app.screen(), Screen::Analysis);
}

#[test]
fn the_coach_offers_to_take_back_only_a_move_that_throws_away_a_proven_win() {
    let mut app = TestApp::seated("human", "8", "a1 a2 b2 b3 c3 c4 d4 d5");
    app.keys("e");
    app.press("Coach");
    app.press("Close");
    app.tap("e4");
    app.until_it_says("e4 throws away a win");
    assert_eq!(app.live().game().moves().len(), 9, "the computer waits");
    app.press("Take it back");
    app.tap("e5");
    app.until("the reply", |app| app.live().game().moves().len() == 10);
}
