//! The grove, and the record against each opponent.

use bevy_egui::egui::{self, Shape};
use qbf::{
    app::{
        navigation::Screen,
        session::{Counting, GAMES_KEPT, Games, Score},
        ui::{Described, Key, Layout},
    },
    engine::Level,
};

use crate::harness::{frames::Painted, *};

fn score(app: &TestApp) -> Score {
    app.get::<Games>().score(Level::GENTLEST)
}

fn cards(app: &TestApp) -> Vec<&str> {
    app.labels().into_iter().filter(|label| label.contains("7×7")).collect()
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
    app.make_moves("g6 g7");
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
fn a_game_that_drops_off_the_list_stays_in_the_score() {
    let mut app = TestApp::new();
    (0..GAMES_KEPT + 2).for_each(|_| app.start("human", "1", SHORT_GAME));
    assert_eq!((app.get::<Games>().past().count(), score(&app).won), (GAMES_KEPT, 102));
    app.keys("l");
    app.shows("also includes 2 earlier games");
    assert_eq!(cards(&app).len(), GAMES_KEPT);
    let trees = app.get::<Painted>().0.iter().filter(|clipped| matches!(clipped.shape, Shape::Mesh(_))).count();
    assert!((4..=16).contains(&trees), "only those in view are drawn, not {trees}");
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
    (0..6).for_each(|_| app.start("human", "human", SHORT_GAME));
    app.resize(320.0, 568.0);
    app.keys("l");
    let oldest = cards(&app).pop().unwrap().to_owned();
    (0..7).for_each(|_| app.focus_key(egui::Key::Tab));
    assert_eq!(app.get::<Described>().focus, oldest);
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
    assert!(app.has_dialog());
}
