//! The keyboard.

use bevy::{input::keyboard::Key as Typed, prelude::*};
use qbf::app::{navigation::Screen, old_ui::Key};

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
    app.shows("P: Play Seedling");
}

#[test]
fn enter_confirms_a_clicked_move_and_presses_the_gold_button_at_the_end() {
    let mut app = TestApp::humans("f6 e6 e5 d6 e7 g6");
    app.keys("k");
    app.key(Key::Up);
    app.tap("g7");
    app.key(Key::Enter);
    app.says("wins as Red");
    app.key(Key::Up);
    app.key(Key::Enter);
    assert_eq!(app.moves(), "");
}

#[test]
fn the_released_keys_work_from_home() {
    let mut app = TestApp::humans("d4 d5 d6");
    let dialogs =
        [("n", "New game"), ("r", "Record"), ("m", "More"), ("t", "Lessons"), ("z", "Puzzles"), ("e", "Settings")];
    let others = [
        ("i", "How to play"),
        ("b", "About QBF"),
        ("?", "Keys"),
        ("l", "Past games"),
        ("w", "Players"),
        ("g", "Resign?"),
        ("v", "Review"),
    ];
    for (key, title) in dialogs.into_iter().chain(others) {
        while app.screen() != Screen::Home || app.has_dialog() {
            app.event(qbf::app::platform::PlatformEvent::Back);
        }
        app.keys(key);
        assert!(
            app.labels().iter().any(|label| label.starts_with(title))
                && (app.has_dialog() || app.screen() != Screen::Home),
            "{key}"
        );
    }
    app.keys("qqu");
    assert_eq!((app.screen(), app.moves()), (Screen::Play, "d4 d5"));
}
