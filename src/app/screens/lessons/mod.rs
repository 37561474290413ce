//! The tutorial, which teaches the rules, and the course, which teaches how to win.

mod contents;
mod entries;
mod lesson;
mod panel;
mod progress;

use bevy::prelude::*;

use self::{lesson::Lesson, progress::LessonProgress};
use crate::{
    app::{
        board::{BoardView, SquareTapped, Taps},
        common::ShownRecord,
        frame::Step,
        navigation::Screen,
        save::AppSave,
    },
    record::Record,
    rules::Move,
    teaching::course::Input,
};

pub fn plugin(app: &mut App) {
    app.save::<LessonProgress>()
        .save::<Lesson>()
        .add_plugins((contents::plugin, entries::plugin, panel::plugin))
        .add_systems(Update, (note_success, show).in_set(Step::Show).run_if(in_state(Screen::Lessons)))
        .add_observer(attempt.run_if(in_state(Screen::Lessons)));
}

fn show(lesson: Res<Lesson>, mut view: ResMut<BoardView>, mut record: ResMut<ShownRecord>) {
    let (exercise, attempt) = (lesson.exercise(), lesson.attempt.as_ref());
    let mut game = attempt.map_or(&exercise.game, |attempt| &attempt.game).clone();
    if let Some(reply) = attempt.and_then(|attempt| attempt.reply) {
        _ = game.play(Move::Place(reply));
    }
    let taps = match exercise.input() {
        _ if !lesson.is_open() => Taps::Inspect,
        Input::Point => Taps::Point,
        Input::Place | Input::Switch => Taps::Place,
    };
    view.set_if_neq(BoardView {
        is_quiz: lesson.is_open(),
        is_lost: !lesson.is_right(),
        hint: exercise
            .answer()
            .square()
            .filter(|_| lesson.is_shown && lesson.is_open() && exercise.input() != Input::Switch),
        ..BoardView::new(&game, taps)
    });
    record.set_if_neq(ShownRecord(Some(Record::new(game))));
}

fn attempt(tap: On<SquareTapped>, mut lesson: ResMut<Lesson>) {
    lesson.attempt = Some(lesson.exercise().attempt(tap.0));
}

/// An exercise that was skipped or shown is not done.
fn note_success(lesson: Res<Lesson>, mut progress: ResMut<LessonProgress>) {
    if lesson.is_changed() && lesson.is_right() && !lesson.is_shown {
        progress.note_done(lesson.exercise());
    }
}
