//! The first minute, several games at once, and the way between screens.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui;
use qbf::{
    app::{
        Launch,
        board::Checker,
        navigation::Screen,
        platform::{NextWake, PlatformEvent, PlatformRequest},
        session::Games,
        theme::Theme,
        ui::{Described, Key},
    },
    rules::Size,
};

use crate::harness::*;

#[test]
fn a_first_visitor_places_a_checker_on_7x7_within_two_taps_and_is_coached_once() {
    let mut app = TestApp::launch(default(), TOUCH);
    app.press("Play Seedling");
    app.says("You win if the root is yours at the end");
    app.tap("b1");
    assert_eq!(app.live().game(), &game(Size::Seven, "b1"));
    app.make_moves("b2");
    app.says("and so claimed it");
    app.make_moves("b3");
    app.make_moves("b4");
    app.says("A bud is a green square");

    app.start("human", "1", "");
    app.tap("b1");
    app.says("Place the root on b1?");
    app.make_moves("b1 b2");
    assert!(!app.status().contains("and so claimed it"));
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
fn a_phone_hides_that_game_and_so_is_never_woken_for_it() {
    let mut app = TestApp::new();
    app.resize(390.0, 844.0);
    let at_first = app.count::<Checker>();
    (0..4).for_each(|_| app.pass(Duration::from_secs(2)));
    assert!(!app.wants_a_frame() && app.get::<NextWake>().0.is_none());
    assert_eq!(app.count::<Checker>(), at_first);
    app.resize(1120.0, 700.0);
    (0..4).for_each(|_| app.pass(Duration::from_secs(2)));
    assert!(app.count::<Checker>() > at_first);
}

#[test]
fn a_portrait_chooses_whom_the_card_shows_and_the_main_button_plays() {
    let mut app = TestApp::new();
    app.press("Opponent: Birch");
    app.shows("Heads for the edge");
    app.press("Play Birch");
    assert_eq!(app.live().players(), players("human", "4"));
    app.keys("q");
    assert!(app.offers("Play Seedling"));
}

#[test]
fn one_tap_goes_to_the_next_theme_and_the_last_leads_to_the_first() {
    let mut app = TestApp::new();
    for theme in Theme::all().iter().cycle().skip(1).take(Theme::all().len()) {
        app.press("Change the theme");
        assert_eq!(app.get::<Theme>().id, theme.id);
    }
}

#[test]
fn new_game_speaks_of_opponents_and_who_starts() {
    let mut app = TestApp::new();
    app.keys("4");
    assert_eq!(app.button("Opponent: Birch").unwrap().is_on, Some(true));
    for choice in ["Opponent: Oak", "First move: Oak starts", "Board: 11×11", "Start"] {
        app.press(choice);
    }
    assert_eq!((app.live().players(), app.live().game().size()), (players("6", "human"), Size::Eleven));
}

#[test]
fn twin_games_have_cards_that_differ_and_tab_reaches_each() {
    let mut app = TestApp::humans("d4 d5");
    app.start("human", "human", "a1 a2");
    for (card, moves) in [("Player 1 v Player 2 · 7×7 · 2 moves", "d4 d5"), ("Player 1 v Player 2 (2)", "a1 a2")] {
        app.keys("q");
        let is_reached = (0..40).any(|_| {
            app.focus_key(egui::Key::Tab);
            app.get::<Described>().focus.starts_with(card)
        });
        assert!(is_reached, "{card}");
        app.focus_key(egui::Key::Enter);
        assert_eq!(app.moves(), moves);
    }
}

#[test]
fn a_games_key_on_home_opens_the_last_game_and_does_nothing_to_it() {
    let mut app = TestApp::seated("human", "3", "d4 d5");
    let before = app.live().clone();
    for key in "uyhwgvfsd".chars().map(Key::Char).chain([Key::Undo, Key::Redo]) {
        app.press("Home");
        app.key(key);
        assert_eq!((app.screen(), app.live(), app.has_dialog()), (Screen::Play, &before, false), "{key:?}");
    }
}

#[test]
fn more_is_short_during_a_game_and_has_the_rest_on_home() {
    let mut app = TestApp::new();
    assert!(["Record", "Rules", "Keys", "Backup", "About", "Analysis"].iter().all(|label| app.offers(label)));
    app.start("human", "human", "d4");
    assert!(app.offers("Rules") && !app.offers("Backup") && !app.offers("About"));
    assert!(!TestApp::launch(default(), TOUCH).offers("Keys"));
}

#[test]
fn several_games_wait_on_the_home_screen_each_with_its_own_undo() {
    let mut app = TestApp::seated("human", "3", "d4 d5");
    app.press("Undo");
    app.press("Undo");
    app.start("human", "human", "a1 a2 a3");
    app.press("Undo");
    app = app.reload();
    app.press("Home");
    app.press("Sapling · 7×7 · 0 moves · Your move");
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
    app.press("Discard the game against Sapling");
    app.press("Cancel");
    assert_eq!(app.get::<Games>().unfinished().count(), 1);
    app.press("Discard the game against Sapling");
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
fn back_wakes_a_still_screen_for_the_frame_in_which_it_changes() {
    let mut app = TestApp::humans("d4 d5");
    (0..6).for_each(|_| app.pass(Duration::from_secs(5)));
    assert!(!app.wants_a_frame());
    app.event(PlatformEvent::Back);
    assert!(app.offers("Play Seedling"));
}

#[test]
fn the_main_button_goes_back_to_an_unfinished_game_against_the_next_opponent() {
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
