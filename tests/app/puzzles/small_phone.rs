//! What a puzzle says can be read on a small phone without scrolling.

use qbf::app::common::quiz::QuizWords;

use super::*;

fn open_on_phone(fits: impl Fn(&Puzzle) -> bool) -> TestApp {
    let mut app = TestApp::new();
    open_one(&mut app, fits);
    app.resize(360.0, 640.0);
    app
}

/// The words end above this button, and nothing else lies partly under it.
#[track_caller]
fn assert_whole_above(app: &TestApp, button: &str) {
    let edge = app.button(button).unwrap().rect().top();
    let detail = app.get::<QuizWords>().detail.to_string();
    let words = app.landmarks().iter().find(|landmark| landmark.label == detail).unwrap();
    assert!(words.rect().bottom() <= edge - 6.0, "{words:?} and {edge}");
    let is_sliced = |top: f32, bottom: f32| top < edge - 1.0 && bottom > edge;
    let sliced = app.landmarks().iter().find(|one| is_sliced(one.rect().top(), one.rect().bottom()));
    assert_eq!(sliced, None);
}

#[test]
fn a_sides_hint_and_reasons_are_whole_and_the_rating_and_the_lesson_are_in_sight() {
    let mut app = open_on_phone(is_reds_slip);
    ask_for(&mut app, "Hint");
    assert_whole_above(&app, "Red wins");
    app.press("Red wins");
    until_a_slip_is_proven(&mut app);
    assert_whole_above(&app, "Next puzzle");
    app.shows("Your rating: ");
    app.says("Your rating is down");
    app.press("Show why");
    assert_whole_above(&app, "Next puzzle");
    app.press("Lesson");
    app.shows("The root and the switch");
    assert!(!app.offers("Next puzzle"));
}

#[test]
fn nothing_is_sliced_after_a_wrong_move_or_under_a_figure() {
    for fits in [is_staircase, is_mirror] {
        let mut app = open_on_phone(fits);
        let answer = on_board(&app).square().unwrap();
        fail(&mut app);
        assert_whole_above(&app, "Try again");
        app.press("Try again");
        solve_from(&mut app, answer);
        assert_whole_above(&app, "Next puzzle");
        app.press("Show why");
        assert_whole_above(&app, "Next puzzle");
    }
}
