//! The tutorial and the course on screen. Their content is proven in `tests/teaching`.

use qbf::{
    app::{navigation::Screen, old_ui::Key},
    rules::Move,
    teaching::course::{Exercise, Input, course, tutorial},
};

use crate::harness::*;

fn answer(app: &mut TestApp, exercise: &Exercise) {
    match (exercise.input(), exercise.answer()) {
        (Input::Switch, Move::Swap) => app.press("Switch to Red"),
        (Input::Switch, _) => app.press("Stay Blue"),
        (_, square) => app.tap(&square.to_string()),
    }
}

#[test]
fn the_tutorial_stays_on_offer_until_it_is_taken_or_turned_down() {
    for reply in ["New to QBF?", "No thanks"] {
        let mut app = TestApp::seated("human", "1", SHORT_GAME).restart_with(Default::default(), Default::default());
        app.press(reply);
        app = app.reload();
        if app.screen() == Screen::Lessons {
            app.press("Exit");
        }
        assert!(!app.offers("New to QBF?"));
        app.shows(&if reply == "No thanks" {
            format!("Learn to win. Next: {}", course()[0].title)
        } else {
            "Learn the rules".into()
        });
    }
}

#[test]
fn every_exercise_can_be_played_through_on_a_small_phone() {
    let mut app = TestApp::launch(Default::default(), TOUCH);
    app.resize(320.0, 568.0);
    app.press("New to QBF?");
    for exercise in tutorial().iter().chain(course()).flat_map(|chapter| &chapter.exercises) {
        app.says(&exercise.ask);
        answer(&mut app, exercise);
        app.says("That’s it.");
        app.keys("n");
    }
    assert!(app.has_dialog() && !app.offers("Continue"));
    app.key(Key::Escape);
    app.press("Exit");
    let all = course().iter().map(|chapter| chapter.exercises.len()).sum::<usize>();
    app.shows(&format!("{all} of {all} exercises done"));
}

#[test]
fn an_exercise_that_was_skipped_or_shown_is_not_done() {
    let (mut app, exercises) = (TestApp::new(), &tutorial()[0].exercises);
    app.keys("t1");
    app.press("Skip");
    app.press("Show me");
    answer(&mut app, &exercises[1]);
    app.press("Next");
    exercises[2..].iter().for_each(|exercise| answer(&mut app, exercise));
    app.keys("t");
    assert!(!app.labels().iter().any(|label| label.contains('✓')));
    app.keys("1");
    for exercise in &exercises[..2] {
        answer(&mut app, exercise);
        app.press("Next");
    }
    app.keys("t");
    app.shows(&format!("1. {} ✓", tutorial()[0].title));
}

#[test]
fn a_lesson_is_resumed_after_leaving_and_after_a_reload_and_the_game_waits() {
    let (mut app, second) = (TestApp::humans("d4 d5"), &course()[0].exercises[1]);
    app.keys("t");
    app.press(&course()[0].title);
    app.press("Skip");
    app = app.reload();
    app.says(&second.ask);
    app.press("Exit");
    assert_eq!(app.moves(), "d4 d5");
    app.press("Home");
    app.press("Learn to win");
    app.shows(&format!("{}. 2 of", course()[0].title));
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_can_be_tried_again() {
    let exercise = course()[0].exercises.iter().find(|exercise| exercise.input() == Input::Place).unwrap();
    let tries = exercise.game.position().legal_squares().iter().map(|square| (square, exercise.attempt(square)));
    let (wrong, attempt) =
        tries.filter(|(_, attempt)| !attempt.right).max_by_key(|(_, attempt)| attempt.reply.is_some()).unwrap();
    let mut app = TestApp::new();
    app.keys("t");
    app.press(&course()[0].title);
    course()[0].exercises.iter().take_while(|other| other.id != exercise.id).for_each(|_| app.press("Skip"));
    app.tap(&wrong.to_string());
    app.says(&attempt.words);
    assert!(app.moves().ends_with(&attempt.reply.unwrap_or(wrong).to_string()));
    app.press("Try again");
    app.says(&exercise.ask);
}
