//! The first minute, several games at once, and the way between screens.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use qbf::{
    app::{
        Launch,
        board::Checker,
        navigation::Screen,
        platform::{PlatformEvent, PlatformRequest},
        session::Games,
    },
    rules::Size,
};

use crate::harness::*;

#[test]
fn a_first_visitor_places_a_checker_on_7x7_within_two_taps_and_is_coached_once() {
    let mut app = TestApp::launch(default(), TOUCH);
    app.press("Play Seedling");
    app.says("Whoever owns the root at the end wins");
    app.tap("b1");
    assert_eq!(app.live().game(), &game(Size::Seven, "b1"));
    app.make_moves("b2");
    app.says("Green squares touch exactly one checker");
    app.make_moves("b3 b4");
    app.says("The disc in each checker shows who owns it");

    app.start("human", "1", "");
    app.tap("b1");
    app.says("Place the root on b1?");
    app.make_moves("b1 b2");
    assert!(!app.status().contains("Green squares"));
}

#[test]
fn the_game_on_the_home_screen_grows_in_silence_and_then_rests() {
    let mut app = TestApp::new();
    let at_first = app.count::<Checker>();
    (0..60).for_each(|_| app.pass(Duration::from_secs(2)));
    let grown = app.count::<Checker>();
    (0..6).for_each(|_| app.pass(Duration::from_secs(2)));
    assert!(0 < at_first && at_first < grown && grown == app.count::<Checker>() && app.heard().sounds.is_empty());
}

#[test]
fn new_game_speaks_of_opponents_and_who_starts() {
    let mut app = TestApp::new();
    for choice in ["Challenge Birch", "Opponent: Oak", "First move: Oak starts", "Board: 11×11", "Start"] {
        app.press(choice);
    }
    assert_eq!((app.live().players(), app.live().game().size()), (players("6", "human"), Size::Eleven));
}

#[test]
fn several_games_wait_on_the_home_screen_each_with_its_own_undo() {
    let mut app = TestApp::seated("human", "3", "d4 d5");
    app.press("Undo");
    app.start("human", "human", "a1 a2 a3");
    app.press("Undo");
    app = app.reload();
    app.press("Home");
    app.press("Sapling. 7×7, 0 moves. Your move");
    app.press("Redo");
    assert_eq!(app.moves(), "d4 d5");
    app.press("Home");
    app.press("Player 1 v Player 2");
    app.press("Redo");
    assert_eq!(app.moves(), "a1 a2 a3");
}

#[test]
fn no_number_of_new_games_pushes_an_unfinished_one_out_and_discarding_asks_first() {
    let mut app = TestApp::seated("human", "3", "d4 d5");
    (0..12).for_each(|_| app.start("human", "human", ""));
    assert!(app.get::<Games>().live.len() < 8);
    app.press("Home");
    app.press("Discard Sapling");
    app.press("Keep it");
    app.press("Discard Sapling");
    app.press("Discard");
    assert_eq!(app.get::<Games>().unfinished().count(), 0);
}

#[test]
fn a_new_visit_opens_an_unfinished_game_and_a_reload_stays_where_it_was() {
    let mut app = TestApp::humans("d4 d5");
    app.press("Home");
    app = app.reload();
    assert_eq!(app.screen(), Screen::Home);
    app = app.restart_with(default(), default());
    assert_eq!(app.moves(), "d4 d5");
    app.start("human", "human", SHORT_GAME);
    assert_eq!(app.restart_with(default(), default()).screen(), Screen::Home);
}

#[test]
fn flags_start_a_game_beside_the_unfinished_one() {
    let launch = Launch { size: Some(Size::Eleven), blue: "oak".parse().ok(), ..default() };
    let app = TestApp::humans("d4 d5").restart_with(launch, default());
    assert_eq!((app.live().players(), app.live().game().size()), (players("human", "6"), Size::Eleven));
    assert_eq!(app.get::<Games>().unfinished().count(), 1);
}

#[test]
fn back_asks_for_the_frame_in_which_the_screen_changes() {
    let mut app = TestApp::humans("d4 d5");
    (0..3).for_each(|_| app.pass(Duration::from_secs(5)));
    let mut cursor = app.get::<Messages<RequestRedraw>>().get_cursor_current();
    app.pass(Duration::from_secs(5));
    assert_eq!(cursor.read(app.get::<Messages<RequestRedraw>>()).count(), 0, "a still screen asks for none");
    app.app.world_mut().write_message(PlatformEvent::Back);
    app.pass(Duration::from_secs(5));
    assert!(cursor.read(app.get::<Messages<RequestRedraw>>()).count() > 0);
}

#[test]
fn the_gold_button_goes_back_to_an_unfinished_game_against_the_next_opponent() {
    let mut app = TestApp::seated("human", "1", "d4 d5");
    app.press("Home");
    app.press("Continue against Seedling");
    assert_eq!((app.moves(), app.get::<Games>().live.len()), ("d4 d5", 1));
}

#[test]
fn back_closes_a_dialog_and_leaves_each_screen_before_it_leaves_the_site() {
    let mut app = TestApp::humans("d4 d5");
    app.keys("ve");
    for (steps, screen, has_dialog) in
        [(3, Screen::Analysis, true), (2, Screen::Analysis, false), (1, Screen::Play, false), (0, Screen::Home, false)]
    {
        assert!(app.heard().requests.contains(&PlatformRequest::BackSteps(steps)));
        assert_eq!((app.screen(), app.has_dialog()), (screen, has_dialog));
        app.event(PlatformEvent::Back);
    }
}
