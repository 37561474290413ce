//! Every screen, at sizes from a small phone to a large monitor.

use bevy::utils::default;
use bevy_egui::egui::Rect;
use qbf::app::{platform::PlatformEvent, ui::Layout};

use crate::harness::*;

const WINDOWS: [(f32, f32); 8] = [
    (320.0, 568.0),
    (360.0, 640.0),
    (390.0, 844.0),
    (568.0, 320.0),
    (740.0, 340.0),
    (768.0, 1024.0),
    (960.0, 640.0),
    (1920.0, 1080.0),
];

/// The buttons are large enough, in the window, and clear of the board and of each other.
#[track_caller]
fn assert_usable(app: &TestApp, labels: &[&str]) {
    let layout = app.get::<Layout>();
    let rects: Vec<Rect> = labels
        .iter()
        .map(|label| app.button(label).unwrap_or_else(|| panic!("no {label} in {:?}", layout.window)).rect())
        .collect();
    for (index, rect) in rects.iter().enumerate() {
        let place = format!("{} at {rect:?} in {:?}", labels[index], layout.window);
        assert!(rect.size().min_elem() > 43.9 && layout.window.contains_rect(*rect), "{place}");
        let is_over_the_board = layout.shows_board && layout.board.rect().intersects(rect.shrink(0.5));
        assert!(app.has_dialog() || !is_over_the_board, "{place}");
        assert!(!rects[..index].iter().any(|other| other.intersects(rect.shrink(0.5))), "{place}");
    }
}

#[test]
fn each_screens_main_buttons_can_be_pressed_at_every_size() {
    for (width, height) in WINDOWS {
        let mut app = TestApp::launch(default(), TOUCH);
        app.resize(width, height);
        assert_usable(&app, &["Play Seedling", "Learn", "Puzzles", "You", "More"]);
        app.start("human", "1", "f6 e6 e5 d6 e7 g6");
        app.tap("g7");
        assert_usable(&app, &["Confirm", "Cancel", "Home", "Undo", "Hint", "More"]);
        app.press("Confirm");
        assert_usable(&app, &["Play Seedling on 9×9", "Home", "Review", "Rematch", "More"]);
        app.press("Review");
        assert_usable(&app, &["Previous move", "Exit", "More"]);
        app.keys("t1");
        assert_usable(&app, &["Back", "Show me", "Skip", "More"]);
        app.keys("z1");
        assert_usable(&app, &["Back", "Skip", "More"]);
        app.keys("9");
        assert_usable(&app, &["Invite", "Paste", "Cancel"]);
        app.press("Invite");
        assert_usable(&app, &["Copy text", "Done"]);
        app.press("Done");
        assert_usable(&app, &["Show the invitation", "Home", "More"]);
    }
}

#[test]
fn the_record_dialog_keeps_share_and_its_feedback_in_view() {
    for (width, height) in WINDOWS {
        let mut app = TestApp::launch(default(), TOUCH);
        app.resize(width, height);
        app.paste(&format!("#{}", include_str!("../../docs/showcase/game.txt")));
        app.keys("r");
        app.event(PlatformEvent::Remark(qbf::say!("clipboard-filled")));
        assert_usable(&app, &["Share", "Copy", "Paste", "Close"]);
        let remark = app.landmarks().iter().find(|landmark| landmark.label.contains("clipboard")).unwrap().rect();
        assert!(
            app.get::<Layout>().window.contains_rect(remark) && !remark.intersects(app.button("Paste").unwrap().rect())
        );
    }
}

#[test]
fn a_remark_covers_no_button_and_does_not_move_the_board() {
    let mut app = TestApp::humans("d4 d5");
    app.resize(360.0, 640.0);
    let board = app.get::<Layout>().board;
    app.paste("Size: 7\nMy d4 opening\n1. d4 d5");
    app.event(PlatformEvent::Remark(qbf::words::Message::verbatim("A long remark. ".repeat(4))));
    let remark = app.landmarks().iter().find(|landmark| landmark.label.contains("A long remark")).unwrap().rect();
    assert!(!app.landmarks().iter().any(|landmark| landmark.is_button && landmark.rect().intersects(remark)));
    assert_eq!(app.get::<Layout>().board, board);
}
