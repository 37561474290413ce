//! The board by finger, mouse, keyboard and screen reader, and the views beside it.

use std::time::Duration;

use bevy::utils::default;
use bevy_egui::egui::Pos2;
use qbf::app::{
    board::{Aside, Branches, Diagram, Focus},
    ui::{Described, Key, Layout},
};

use crate::harness::*;

/// Blue has the root on c4, through c5.
const TWO_BRANCHES: &str = "c4 d4 c5 c6 e4 b6 d3 d2 e5 a6";

fn middle_of(app: &TestApp, name: &str) -> Pos2 {
    app.get::<Layout>().board.square_rect(square(name)).center()
}

fn aside(app: &TestApp) -> String {
    app.get::<Aside>().or(default()).to_string()
}

#[test]
fn a_finger_that_just_misses_an_open_square_on_13x13_still_hits_it() {
    let mut app = TestApp::launch(default(), TOUCH);
    app.resize(360.0, 640.0);
    app.paste("#13:g7,g8");
    for miss in [(22.0, 0.0), (0.0, -22.0), (-15.0, -15.0), (0.0, 16.0)] {
        app.pass(Duration::from_secs(1));
        app.tap_at(middle_of(&app, "g9") + miss.into());
        assert_eq!(app.get::<Diagram>().pending, Some(square("g9")), "{miss:?}");
        assert_eq!(app.get::<Focus>().hovered, None);
        app.press("Cancel");
    }
}

#[test]
fn a_mouse_gets_exactly_the_square_that_it_clicks() {
    let mut app = TestApp::new();
    app.resize(360.0, 640.0);
    app.paste("#13:g7,g8");
    app.tap("h9");
    assert_eq!(app.moves(), "g7 g8");
    app.says("h9 touches no checker");
}

#[test]
fn a_screen_reader_presses_a_square() {
    let mut app = TestApp::humans("d4 d5");
    app.press("d6, open");
    assert_eq!(app.moves(), "d4 d5 d6");
    app.shows("d5, Blue checker, now Red’s");
    app.keys("o");
    assert!(app.labels().contains(&"d5, Blue checker"));
}

#[test]
fn on_the_empty_board_the_cursor_says_that_the_root_can_go_there() {
    let mut app = TestApp::humans("");
    app.key(Key::Up);
    app.key(Key::Up);
    app.key(Key::Left);
    assert_eq!(app.get::<Described>().focus, "c5 is free. The root can go on any square.");
    app.key(Key::Enter);
    assert_eq!(app.moves(), "c5");
}

#[test]
fn escape_cancels_a_pending_move_before_it_leaves_the_board() {
    let mut app = TestApp::humans("d4 d5");
    app.keys("k");
    [Key::Up, Key::Up, Key::Enter].into_iter().for_each(|key| app.key(key));
    assert_eq!(app.get::<Diagram>().pending, Some(square("d6")));
    app.key(Key::Escape);
    assert_eq!(app.get::<Diagram>().pending, None);
    assert_eq!(app.get::<Focus>().cursor, Some(square("d6")));
    app.key(Key::Escape);
    assert_eq!(app.get::<Focus>().cursor, None);
}

#[test]
fn a_checker_under_the_mouse_explains_its_owner() {
    let mut app = TestApp::humans(TWO_BRANCHES);
    let explanations = [
        ("c4", "The root is Blue’s. Blue claimed it through its child c5."),
        ("c6", "c6 is Blue’s, because so is its only child, b6."),
        ("d2", "d2 is Blue’s, because nothing grows from it."),
        ("g7", ""),
    ];
    for (name, explanation) in explanations {
        app.hover_at(middle_of(&app, name));
        assert_eq!(aside(&app), explanation);
    }
}

#[test]
fn with_owners_hidden_there_is_no_chip_and_no_aside() {
    let mut app = TestApp::humans(TWO_BRANCHES);
    assert_eq!(app.get::<Branches>().len(), 2);
    app.keys("o");
    app.tap("c5");
    assert!(app.get::<Branches>().is_empty());
    assert_eq!(aside(&app), "");
}

#[test]
fn the_tree_view_follows_the_board_and_picks_checkers_on_it() {
    let mut app = TestApp::humans("a1 a2 a3 a4 a5 a6 a7 b7 c7 d7");
    app.resize(360.0, 640.0);
    app.keys("f");
    let is_in_view = |app: &TestApp, gate| app.get::<Layout>().tree.contains_rect(app.button(gate).unwrap().rect());
    assert!(is_in_view(&app, "a1: AND") && !is_in_view(&app, "c7: AND"));
    app.tap("c7");
    assert!(is_in_view(&app, "c7: AND"));
    app.hover_at(Pos2::ZERO);
    app.press("a4: OR");
    assert_eq!(app.get::<Diagram>().explained, Some(square("a4")));
    app.key(Key::Escape);
    app.key(Key::Escape);
    assert!(!app.get::<Layout>().tree.is_positive());
}
