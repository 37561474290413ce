//! The grove, and the record against each opponent.

use bevy_egui::egui::{self, Shape};
use qbf::{
    app::{
        navigation::Screen,
        platform::PlatformRequest,
        session::{Counting, Games, Score},
        ui::{Described, Key, Layout},
    },
    engine::Level,
};

use crate::{
    harness::{frames::Painted, *},
    large_profile,
};

fn score(app: &TestApp) -> Score {
    app.get::<Games>().score(Level::GENTLEST)
}

fn cards(app: &TestApp) -> Vec<&str> {
    app.labels().into_iter().filter(|label| label.contains("game\u{a0}")).collect()
}

#[test]
fn a_win_counts_only_with_no_hint_no_undo_no_review_and_no_change_of_player() {
    // What leads to the question, and what follows the answer.
    let helps: [(&[&str], &[&str]); 4] = [
        (&["Hint"], &[]),
        (&["Undo"], &["Redo"]),
        (&["Review"], &["Exit"]),
        (&["Players", "Who plays Blue: Oak"], &["Who plays Blue: Seedling", "Close"]),
    ];
    let mut app = TestApp::new();
    for (help, way_back) in helps {
        app.start("human", "1", "f6 e6 e5 d6 e7 g6");
        help.iter().for_each(|label| app.press(label));
        app.key(Key::Enter);
        way_back.iter().for_each(|label| app.press(label));
        app.tap("g7");
        assert_eq!(app.get::<Games>().past().next().unwrap().counting, Counting::Helped, "{help:?}");
    }
    assert_eq!((score(&app), app.get::<Games>().past().count()), (Score::default(), 4));
    app.press("Home");
    app.shows("Play Seedling");
}

#[test]
fn the_scores_are_the_listed_games_that_count() {
    let mut app = TestApp::seated("human", "1", SHORT_GAME);
    app.start("human", "1", SHORT_GAME);
    app.start("1", "human", SHORT_GAME);
    app.press("Undo");
    app.make_moves("g6 resign");
    app.start("human", "human", SHORT_GAME);
    app.keys("l");
    app.shows("Seedling · 2 won, 1 lost");
    let listed = |text| app.labels().iter().filter(|label| label.starts_with(text) && label.contains("counts")).count();
    assert_eq!(listed("Won · Seedling"), 2);
    assert_eq!(listed("Lost · Seedling"), 1);
    app.shows("helped");
    app.press("Player 1 beat Player 2");
    assert_eq!(app.screen(), Screen::Analysis);
}

#[test]
fn only_the_trees_in_view_are_drawn_and_page_down_reaches_older_ones() {
    let mut app = TestApp::new();
    app.paste(&large_profile::backup(300, 0));
    app.keys("l");
    app.shows("300 games");
    let trees = app.get::<Painted>().0.iter().filter(|clipped| matches!(clipped.shape, Shape::Mesh(_))).count();
    assert!((4..=24).contains(&trees) && cards(&app).len() <= 24, "{trees} trees");
    for _ in 0..3 {
        app.key(Key::PageDown);
    }
    app.until("the scroll", |app| !cards(app)[0].ends_with("300"));
}

fn three_games() -> TestApp {
    let mut app = TestApp::seated("human", "1", SHORT_GAME);
    app.start("human", "2", "d4 d5 resign");
    app.paste("#9:e5");
    app.make_moves("resign");
    app.keys("l");
    app
}

#[test]
fn the_grove_is_filtered_by_opponent_board_and_result() {
    let mut app = three_games();
    for (options, expected) in [
        (&["Opponent: Sprout"][..], "Lost · Sprout"),
        (&["Board: 9×9"], "Player 1 beat Player 2"),
        (&["Result: Won"], "Won · Seedling"),
        (&["Result: Lost", "Board: 7×7"], "Lost · Sprout"),
    ] {
        app.press("Filter");
        options.iter().for_each(|option| app.press(option));
        app.press("Show them");
        assert!(matches!(cards(&app)[..], [only] if only.starts_with(expected)), "{:?}", cards(&app));
        app.press("Filter");
        app.press("Show all games");
        assert_eq!(cards(&app).len(), 3);
    }
}

#[test]
fn a_deleted_game_leaves_the_grove_and_its_result_still_counts() {
    let mut app = three_games();
    for label in ["Select", "Won · Seedling", "Delete", "Cancel", "Delete", "Delete"] {
        app.press(label);
    }
    let app = app.reload();
    assert_eq!((cards(&app).len(), app.get::<Games>().results().count(), score(&app).won), (2, 3, 1));
}

#[test]
fn a_selection_is_saved_as_one_file_of_which_every_game_can_be_opened() {
    let mut app = TestApp::new();
    app.paste(&large_profile::backup(230, 0));
    app.keys("l");
    for label in ["Select", "Select all", "Save a file"] {
        app.press(label);
    }
    let file = |request| if let PlatformRequest::SaveFile { text, .. } = request { Some(text) } else { None };
    let mut other = TestApp::new();
    other.paste(&app.heard().requests.into_iter().find_map(file).unwrap());
    other.shows("Choose one of 230 games");
    other.press("Go on 500 games");
    other.press("Previous page");
    other.press("201. ");
    assert_eq!(other.live().game(), &app.get::<Games>().past().nth(200).unwrap().game);
}

#[test]
fn no_two_cards_read_the_same_and_each_opens_its_own_game() {
    let mut app = TestApp::seated("human", "1", "d4 d5 resign");
    app.start("human", "1", "c3 c4 resign");
    app.keys("l");
    let [newer, older] = cards(&app)[..] else { panic!("{:?}", app.labels()) };
    assert_ne!(newer, older);
    assert!(older.starts_with("Lost · Seedling · by resignation · today · 7×7 · 2"), "{older}");
    let older = older.to_owned();
    app.press(&older);
    assert!(app.record().contains("d4"));
}

#[test]
fn tab_brings_the_oldest_tree_into_view_and_enter_opens_it() {
    let mut app = TestApp::new();
    (0..12).for_each(|_| app.start("human", "human", SHORT_GAME));
    app.resize(320.0, 568.0);
    app.keys("l");
    let mut presses = 0;
    while !app.get::<Described>().focus.ends_with("game\u{a0}1") {
        app.focus_key(egui::Key::Tab);
        app.settle();
        presses += 1;
        assert!(presses < 40, "Tab never reaches it");
    }
    let oldest = app.get::<Described>().focus.clone();
    assert!(app.get::<Layout>().panel.contains(app.button(&oldest).unwrap().rect().center()));
    app.focus_key(egui::Key::Enter);
    assert_eq!(app.screen(), Screen::Analysis);
}

#[test]
fn an_empty_grove_says_how_to_plant_a_tree_and_offers_a_game() {
    let mut app = TestApp::new();
    app.keys("l");
    app.shows("Finish a game to plant it");
    app.press("Play Seedling");
    assert_eq!(app.screen(), Screen::Play);
}
