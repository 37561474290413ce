//! Review and analysis on screen. The verdicts themselves are tested in `tests/teaching`.

use bevy::utils::default;
use qbf::app::{
    board::{BoardView, Shape, TagKind},
    navigation::Screen,
    old_ui::Key,
    platform::Device,
    session::Games,
};

use crate::harness::*;

/// Red climbs the staircase, then misses the winning f6.
const STAIRCASE: &str = "a1 swap a2 b2 b3 c3 c4 d4 d5 e5 e6";

fn reviewing_the_missed_step() -> TestApp {
    let mut app = TestApp::seated("1", "human", &format!("{STAIRCASE} f5 f4 resign"));
    app.press("See where it turned");
    app.until_it_says("This is where the game turned");
    app
}

fn blank(size: &str) -> TestApp {
    let mut app = TestApp::launch(default(), Device { is_web: true, ..default() });
    app.press("Analysis");
    app.press(size);
    app
}

#[test]
fn a_review_opens_at_the_turning_point_with_the_better_move_its_line_and_a_sentence() {
    let mut app = TestApp::humans(&format!("{STAIRCASE} f5"));
    app.press("Review");
    app.until_it_says("This is where the game turned");
    app.says("Proven: f6 wins, and f5 loses");
    assert_eq!((app.moves(), app.get::<BoardView>().line.first()), (STAIRCASE, Some(&square("f6"))));
    assert!(app.scene().signs.contains(&(square("f5"), Shape::Cross)));
    app.shows("Round 6: f5??");
}

#[test]
fn a_review_faults_staying_blue_when_the_switch_wins() {
    let mut app = TestApp::new();
    app.paste("#7:c3,c4");
    app.press("Review");
    app.until_it_says("Proven: the switch wins, and c4 loses");
    app.press("Try the switch");
    assert_eq!(app.moves(), "c3 swap");
}

#[test]
fn retry_never_accepts_the_move_that_it_faulted() {
    let mut app = reviewing_the_missed_step();
    app.press("Retry my mistakes");
    assert!(app.get::<BoardView>().line.is_empty() && app.moves() == STAIRCASE);
    app.tap("f5");
    app.until_it_says("That is the move that was played");
    app.press("Try again");
    app.tap("f6");
    app.until_it_says("Well found");
}

#[test]
fn trying_moves_and_playing_on_leave_the_game_alone() {
    let mut app = TestApp::seated("human", "3", "d4 d5");
    app.press("Review");
    app.until_it_says("This is where the game turned");
    app.key(Key::End);
    app.tap("d6");
    app.press("Play on");
    app.press("Play on against Oak");
    assert_eq!((app.moves(), app.live().players()), ("d4 d5 d6", players("6", "human")));
    let games: Vec<_> =
        app.get::<Games>().unfinished().map(|(_, live)| (live.game().moves().len(), live.players())).collect();
    assert_eq!(games, [(3, players("6", "human")), (2, players("human", "3"))]);
}

#[test]
fn every_root_and_every_open_square_gets_a_value() {
    let mut app = blank("7×7");
    app.until("the roots' values", |app| app.get::<BoardView>().tags.len() == 49);
    app.shows("d4: win");
    app.shows("b1: loss");
    app.tap("a1 a2");
    app.until("proven values", |app| app.labels().contains(&"b2: win"));
    let tags = &app.get::<BoardView>().tags;
    assert!(tags.len() == 3 && tags.iter().all(|tag| (tag.kind == TagKind::Best) == (tag.text == "win")));
}

#[test]
fn variations_and_notes_are_saved_and_go_through_the_record() {
    let mut app = blank("9×9");
    app.tap("e5 e6 e7");
    app.key(Key::Left);
    app.tap("d6");
    app.press("Add a note");
    app.enter_text("closes d5 {nicely}");
    app = app.reload();
    assert_eq!((app.screen(), app.moves()), (Screen::Analysis, "e5 e6 d6"));
    app.says("Note: closes d5 {nicely}");

    let mut other = TestApp::new();
    other.paste(&app.record());
    other.press("Round 2: d6");
    other.says("Note: closes d5 {nicely}");
    other.press("Delete from here");
    assert!(!other.offers("Round 2: d6") && other.offers("Round 2: e7"));
}

#[test]
fn an_analysis_outlives_any_number_of_reviews() {
    let mut app = blank("7×7");
    app.tap("d4 d5");
    for root in ["a1", "a2", "a3", "a4", "a5", "a6"] {
        app.start("human", "human", root);
        app.press("Review");
    }
    app.press("Analysis");
    app.press("From an empty board");
    assert_eq!(app.moves(), "d4 d5");
}
