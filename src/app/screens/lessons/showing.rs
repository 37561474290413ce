//! The board and the words that follow from the exercise in hand.

use bevy::prelude::*;

use super::lesson::Lesson;
use crate::{
    app::{
        board::{BoardView, Taps},
        common::{
            ShownRecord,
            quiz::{Mark, QuizWords},
        },
        frame::Step,
        navigation::Screen,
    },
    record::Record,
    rules::{Game, Move, Square},
    teaching::course::Input,
    words::{Message, say},
};

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Lesson>.or_eager(state_changed::<Screen>);
    app.add_systems(Update, show.in_set(Screen::Lessons).run_if(has_changed).in_set(Step::Show));
}

fn show(
    lesson: Res<Lesson>,
    mut view: ResMut<BoardView>,
    mut record: ResMut<ShownRecord>,
    mut quiz_words: ResMut<QuizWords>,
) {
    let exercise = lesson.exercise();
    let game = game(&lesson);
    let taps = match exercise.input() {
        _ if !lesson.is_open() => Taps::Inspect,
        Input::Point => Taps::Point,
        Input::Place | Input::Switch => Taps::Place,
    };
    let marks_the_answer = lesson.is_shown && lesson.is_open() && exercise.input() != Input::Switch;
    view.set_if_neq(BoardView {
        confirms: true,
        lit: lit(&lesson),
        // A game that ends here is an answer, so it gets that sound and not the board's own.
        is_quiz: lesson.is_open() || game.is_over(),
        is_lost: !lesson.is_right(),
        hint: marks_the_answer.then(|| exercise.answer()).and_then(Move::square),
        ..BoardView::new(&game, taps)
    });
    record.set_if_neq(ShownRecord(Some(Record::new(game))));
    quiz_words.set_if_neq(words(&lesson));
}

/// With the try, and the reply that shows it up or the sequel that bears it out.
fn game(lesson: &Lesson) -> Game {
    let Some(feedback) = &lesson.feedback else { return lesson.exercise().game.clone() };
    if let Some(sequel) = lesson.exercise().sequel.as_ref().filter(|_| feedback.is_right) {
        return sequel.clone();
    }
    let mut game = feedback.game.clone();
    if let Some(reply) = feedback.reply {
        _ = game.play(Move::Place(reply));
    }
    game
}

fn lit(lesson: &Lesson) -> Vec<Square> {
    let exercise = lesson.exercise();
    match &lesson.feedback {
        Some(feedback) if !lesson.is_open() => feedback.text.lit.clone(),
        _ if lesson.is_shown => Vec::new(),
        _ if lesson.needs_a_nudge => [&exercise.teach.lit[..], &exercise.nudge.lit].concat(),
        _ => exercise.teach.lit.clone(),
    }
}

fn words(lesson: &Lesson) -> QuizWords {
    let exercise = lesson.exercise();
    let task = |detail: &Message| QuizWords {
        nudge: if lesson.needs_a_nudge { exercise.nudge.words.clone() } else { default() },
        ..QuizWords::new(exercise.ask.clone(), detail.clone())
    };
    match &lesson.feedback {
        Some(feedback) if feedback.is_right => {
            let headline = if lesson.is_shown { say!("learn-right-shown") } else { say!("learn-right") };
            QuizWords::new(headline, feedback.text.words.clone()).marked(Mark::Right)
        }
        Some(feedback) if lesson.is_open() => task(&feedback.text.words).marked(Mark::Wrong),
        Some(feedback) => QuizWords::new(say!("learn-wrong"), feedback.text.words.clone()).marked(Mark::Wrong),
        None if lesson.is_shown => {
            let answer = match (exercise.input(), exercise.answer()) {
                (Input::Switch, Move::Swap) => say!("learn-answer-switch"),
                (Input::Switch, _) => say!("learn-answer-stay"),
                (_, square) => say!("quiz-answer-is", square = square),
            };
            QuizWords::new(answer, say!("learn-answer-detail"))
        }
        None => task(&exercise.teach.words),
    }
}
