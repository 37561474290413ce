//! What the player can do in a lesson.

use bevy::prelude::*;

use super::{lesson::Lesson, progress::LessonProgress};
use crate::{
    app::{
        audio::{PlaySound, Sound},
        board::SquareTapped,
        navigation::{Go, OpenChapter, Screen},
    },
    rules::Move,
    teaching::course,
};

/// A try at the exercise.
#[derive(Event, Clone)]
pub enum Reply {
    Move(Move),
    StayBlue,
}

#[derive(Event, Clone)]
pub struct TryAgain;

#[derive(Event, Clone)]
pub struct ShowMe;

/// Goes to the next exercise, or to the list after the last.
#[derive(Event, Clone)]
pub struct GoOn;

pub fn plugin(app: &mut App) {
    app.add_observer(open_chapter)
        .add_observer(answer_by_tap.run_if(in_state(Screen::Lessons)))
        .add_observer(judge)
        .add_observer(try_again)
        .add_observer(show_me)
        .add_observer(go_on);
}

fn open_chapter(
    open: On<OpenChapter>,
    mut lesson: ResMut<Lesson>,
    mut progress: ResMut<LessonProgress>,
    mut commands: Commands,
) {
    let Some(chapter) = course::chapter(&open.0) else { return };
    *lesson = Lesson::new(progress.start_of(chapter, &lesson));
    progress.tutorial_answered = true;
    commands.trigger(Go(Screen::Lessons));
}

fn answer_by_tap(tap: On<SquareTapped>, mut commands: Commands) {
    commands.trigger(Reply::Move(Move::Place(tap.0)));
}

fn judge(
    answer: On<Reply>,
    mut lesson: ResMut<Lesson>,
    mut progress: ResMut<LessonProgress>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let exercise = lesson.exercise();
    let feedback = match *answer {
        Reply::Move(played) => exercise.attempt_move(played),
        Reply::StayBlue => exercise.attempt_stay(),
    };
    if feedback.is_right && !lesson.is_shown {
        progress.note_done(exercise);
    }
    // It follows the checker's own knock.
    sounds.write(PlaySound { sound: if feedback.is_right { Sound::Solved } else { Sound::Failed }, delay: 0.25 });
    lesson.needs_a_nudge |= !feedback.is_right;
    lesson.feedback = Some(feedback);
}

fn try_again(_: On<TryAgain>, mut lesson: ResMut<Lesson>) {
    lesson.feedback = None;
}

fn show_me(_: On<ShowMe>, mut lesson: ResMut<Lesson>) {
    lesson.is_shown = true;
    lesson.feedback = None;
}

fn go_on(_: On<GoOn>, mut lesson: ResMut<Lesson>, mut commands: Commands) {
    match lesson.next() {
        Some((_, exercise)) => *lesson = Lesson::new(exercise),
        None => commands.trigger(Go(Screen::Learn)),
    }
}
