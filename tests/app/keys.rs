//! The keyboard.

use bevy::{input::keyboard::Key as Typed, prelude::*};
use qbf::app::{navigation::Screen, platform::PlatformEvent, ui::Key};

use crate::harness::*;

fn typed(text: &str) -> Typed {
    Typed::Character(text.into())
}

#[test]
fn a_game_can_be_played_from_the_keyboard() {
    let mut app = TestApp::humans("");
    [Key::Up, Key::Enter, Key::Char('d'), Key::Up, Key::Enter, Key::Right, Key::Enter]
        .into_iter()
        .for_each(|key| app.key(key));
    assert_eq!(app.moves(), "d4 d5 e5");
}

#[test]
fn ctrl_is_whichever_key_the_layout_makes_it() {
    let mut app = TestApp::humans("d4 d5 d6");
    app.chord(&[(KeyCode::CapsLock, Typed::Control), (KeyCode::KeyZ, typed("z"))]);
    assert!(app.moves() == "d4 d5" && !app.has_dialog());
    app.chord(&[
        (KeyCode::ControlLeft, Typed::Control),
        (KeyCode::ShiftLeft, Typed::Shift),
        (KeyCode::KeyZ, typed("Z")),
    ]);
    assert_eq!(app.moves(), "d4 d5 d6");
    app.chord(&[(KeyCode::ControlLeft, Typed::CapsLock), (KeyCode::KeyU, typed("u"))]);
    assert_eq!(app.moves(), "d4 d5");
}

#[test]
fn a_key_that_types_no_latin_letter_stands_for_the_one_in_its_place() {
    let mut app = TestApp::humans("d4 d5 d6");
    app.chord(&[(KeyCode::KeyU, typed("θ"))]);
    assert_eq!(app.moves(), "d4 d5");
    // Greek has a semicolon on Q, and AZERTY has A there and its question mark on M.
    app.chord(&[(KeyCode::KeyQ, typed(";"))]);
    assert_eq!(app.screen(), Screen::Home);
    app.chord(&[(KeyCode::KeyM, typed("?"))]);
    app.shows("P · Enter: Play Seedling");
}

#[test]
fn enter_confirms_a_clicked_move_and_presses_the_main_button_at_the_end() {
    let mut app = TestApp::humans("f6 e6 e5 d6 e7 g6");
    app.keys("k");
    app.key(Key::Up);
    app.tap("g7");
    app.key(Key::Enter);
    app.says("Player 1 beat Player 2");
    app.key(Key::Up);
    app.key(Key::Enter);
    assert_eq!(app.moves(), "");
}

#[test]
fn the_shared_keys_work_on_home_and_in_a_game() {
    let dialogs = [
        ("n", "New game"),
        ("r", "Record"),
        ("m", "More"),
        ("e", "Settings"),
        ("i", "How to play"),
        ("b", "About QBF"),
        ("?", "Keys"),
    ];
    for mut app in [TestApp::new(), TestApp::humans("d4 d5")] {
        for (key, title) in dialogs {
            app.keys(key);
            assert!(app.has_dialog() && app.labels()[0] == title, "{key}: {:?}", app.labels());
            app.event(PlatformEvent::Back);
            assert!(!app.has_dialog(), "{key}");
        }
        app.keys("j");
        app.says("Sound is off.");
    }
}

#[test]
fn each_tabs_key_leads_to_it_from_a_game_and_from_another_tab() {
    let mut app = TestApp::humans("d4 d5");
    for (key, screen) in [("t", Screen::Learn), ("z", Screen::PuzzleMenu), ("l", Screen::Grove), ("q", Screen::Home)] {
        app.keys(key);
        assert_eq!(app.screen(), screen);
    }
}
