//! What takes a game off the ladder, and what does not: the coach, hints, undo and looking back.

use qbf::app::{
    navigation::{Place, Screen},
    session::{Counting, Games},
    settings::Toggle,
    ui::Key,
};

use crate::harness::*;

fn countings(app: &TestApp) -> Vec<Counting> {
    app.get::<Games>().past().map(|past| past.counting).collect()
}

#[test]
fn the_coach_offers_to_take_back_only_a_move_that_throws_away_a_proven_win() {
    let mut app = TestApp::seated("human", "8", "a1 a2 b2 b3 c3 c4 d4 d5");
    app.flip(Toggle::Coach);
    app.tap("e4");
    app.until_it_says("e4 threw away a win");
    app.says("Now the computer can force a win");
    app.says("e4 opened e3 for Blue.");
    assert_eq!(app.live().game().moves().len(), 9, "the computer waits");
    app.press("Take it back");
    app.tap("e5");
    app.until("the reply", |app| app.live().game().moves().len() == 10);
}

#[test]
fn the_coach_stops_a_move_that_loses_on_the_spot() {
    const MOVES: &str = "d6 d5 c5 e5 d7 c7 c4 b7 b5 f5 e7 a7 e4 f6";
    let mut app = TestApp::seated("human", "8", MOVES);
    app.flip(Toggle::Coach);
    app.tap("a5");
    app.says("a5 loses on the spot");
    app.press("Take it back");
    assert!(app.moves() == MOVES && app.live().is_helped() && countings(&app).is_empty());

    app.start("human", "8", MOVES);
    app.tap("a5");
    app.press("Play on");
    app.says("Master beat you");
    assert_eq!(countings(&app), [Counting::Counts]);
}

#[test]
fn walking_away_from_the_coachs_warning_is_help() {
    let mut app = TestApp::seated("human", "8", "d6 d5 c5 e5 d7 c7 c4 b7 b5 f5 e7 a7 e4 f6");
    let warned = app.get::<Place>().game.unwrap();
    app.flip(Toggle::Coach);
    app.tap("a5");
    app.start("human", "human", "");
    assert!(app.get::<Games>().live[&warned].is_helped());
}

#[test]
fn the_coachs_warning_outlasts_a_reload() {
    let mut app = TestApp::seated("human", "8", "d6 d5 c5 e5 d7 c7 c4 b7 b5 f5 e7 a7 e4 f6");
    app.flip(Toggle::Coach);
    app.tap("a5");
    let mut app = app.reload();
    app.says("a5 settles the root for Blue.");
    assert!(!app.live().is_helped());
    app.press("Take it back");
    assert!(app.live().is_helped());
}

#[test]
fn whatever_takes_a_game_off_the_ladder_asks_first_and_only_while_it_counts() {
    let mut app = TestApp::seated("human", "1", "f6 e6 e5 d6");
    let before = app.live().clone();
    for key in [Key::Char('h'), Key::Char('u'), Key::Undo, Key::Char('v'), Key::Char('g')] {
        app.key(key);
        app.key(key);
        assert!(app.has_dialog(), "{key:?}");
        app.press("Cancel");
        assert_eq!((app.live(), app.screen()), (&before, Screen::Play), "{key:?}");
    }
    app.press("Players");
    app.press("Who plays Blue: Oak");
    app.shows("no longer count");
    app.press("Cancel");
    app.press("Close");
    assert_eq!(app.live(), &before);

    app.press("Hint");
    app.press("Hint");
    app.press("Undo");
    assert!(!app.has_dialog() && app.live().is_helped());
    assert_eq!(app.moves(), "f6 e6");
}

#[test]
fn looking_back_changes_nothing_and_is_not_help() {
    let mut app = TestApp::seated("human", "1", "f6 e6 e5 d6 e7 g6");
    app.flip(Toggle::ConfirmMoves);
    app.tap("g7");
    let before = app.live().clone();
    let steps = [(Key::PageUp, "f6 e6 e5 d6 e7"), (Key::Home, ""), (Key::PageDown, "f6")];
    for (key, moves) in steps {
        app.key(key);
        assert_eq!(app.moves(), moves);
    }
    app.press("Look at e5");
    app.says("Looking back at move 3 of 6");
    app.tap("d6 d6");
    assert_eq!((app.moves(), app.live()), ("f6 e6 e5", &before));
    app.key(Key::End);
    app.press("Confirm g7");
    assert_eq!(countings(&app), [Counting::Counts]);
}

#[test]
fn the_smallest_phone_looks_back_from_more() {
    let mut app = TestApp::humans("d4 d5 d6");
    app.resize(320.0, 568.0);
    app.press("Look back");
    app.press("Previous move");
    assert_eq!(app.moves(), "d4");
    app.press("Back to the game");
    assert_eq!(app.moves(), "d4 d5 d6");
}

#[test]
fn undo_and_redo_after_a_counted_win_leave_it_counted() {
    let mut app = TestApp::seated("human", "1", SHORT_GAME);
    app.keys("uy");
    app.says("You beat Seedling");
    assert!(!app.status().contains("help"), "{}", app.status());
    assert_eq!(countings(&app), [Counting::Counts]);
}
