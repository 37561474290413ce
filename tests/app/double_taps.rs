//! The second half of a double tap never presses whatever took the first one's place.

use std::time::Duration;

use qbf::app::ui::{Key, KeysWaiting};

use crate::harness::*;

const GAPS: [u64; 2] = [200, 700];

fn phone() -> TestApp {
    let mut app = TestApp::launch(Default::default(), TOUCH);
    app.resize(360.0, 640.0);
    app
}

/// Double-taps a button, and checks that the second tap changed nothing.
#[track_caller]
fn double_tap(app: &mut TestApp, label: &str, gap: u64) {
    let at = app.button(label).unwrap().rect().center();
    app.pass(Duration::from_secs(1));
    let before = app.landmarks().to_vec();
    app.tap_at(at);
    let after_one = (app.landmarks().to_vec(), app.status().to_owned());
    assert_ne!(before, after_one.0, "the first tap acts");
    app.pass(Duration::from_millis(gap - 64));
    app.tap_at(at + (3.0, -2.0).into());
    assert_eq!((app.landmarks().to_vec(), app.status().to_owned()), after_one);
}

#[test]
fn confirm_on_the_last_move_leaves_the_result_on_screen() {
    for gap in GAPS {
        let mut app = phone();
        app.start("human", "human", "f6 e6 e5 d6 e7 g6");
        app.tap("g7");
        double_tap(&mut app, "Confirm", gap);
        assert!(app.offers("Rematch"));
    }
}

#[test]
fn confirm_on_the_root_does_not_answer_the_switch() {
    for gap in GAPS {
        let mut app = phone();
        app.start("human", "human", "");
        app.tap("d4");
        double_tap(&mut app, "Confirm", gap);
        app.says("Switch to Red, or stay Blue?");
    }
}

#[test]
fn start_does_not_place_the_root() {
    for gap in GAPS {
        let mut app = TestApp::new();
        app.keys("n");
        double_tap(&mut app, "Start", gap);
        assert_eq!(app.moves(), "");
    }
}

#[test]
fn try_again_does_not_show_the_answer() {
    for gap in GAPS {
        let mut app = TestApp::new();
        app.keys("z1");
        crate::puzzles::fail(&mut app);
        double_tap(&mut app, "Try again", gap);
        app.says("to move and win");
    }
}

#[test]
fn a_button_that_stays_takes_both_taps_and_a_new_one_takes_a_later_tap() {
    let mut app = TestApp::humans("d4 d5 d6 d7");
    let undo = app.button("Undo").unwrap().rect().center();
    app.tap_at(undo);
    app.tap_at(undo);
    assert_eq!(app.moves(), "d4 d5");

    app.start("human", "human", "");
    app.keys("k");
    app.tap("d4");
    let confirm = app.button("Confirm").unwrap().rect().center();
    app.tap_at(confirm);
    app.pass(Duration::from_secs(1));
    app.tap_at(confirm);
    assert_eq!(app.moves(), "d4 swap");
}

#[test]
fn enter_twice_on_the_last_move_leaves_the_result_on_screen() {
    let mut app = TestApp::humans("f6 e6 e5 d6 e7 g6");
    app.keys("k");
    app.tap("g7");
    app.key(Key::Enter);
    app.app.world_mut().resource_mut::<KeysWaiting>().push_back(Key::Enter);
    app.settle();
    assert!(app.offers("Rematch"));
}
