//! Which exercises are done.

use std::{collections::BTreeMap, slice};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use crate::{
    app::save::{Release1, Saved},
    teaching::course::{self, Chapter, Exercise},
};

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LessonProgress {
    /// Whether the tutorial has been opened or turned down.
    pub tutorial_answered: bool,
    /// By id. It is a map so that each is saved as an entry of its own.
    done: BTreeMap<String, ()>,
}

/// Of some exercises.
#[derive(Clone, Copy)]
pub struct Count {
    pub done: usize,
    pub all: usize,
}

impl Count {
    pub fn share(self) -> f32 {
        self.done as f32 / self.all as f32
    }

    pub fn is_complete(self) -> bool {
        self.done == self.all
    }
}

impl Saved for LessonProgress {
    const KEY: &str = "lessons";

    /// The tutorial is no time for a question from the browser.
    fn is_worth_keeping(&self) -> bool {
        self.count(course::course()).done > 0
    }

    fn from_release_1(old: &mut Release1) -> Option<Self> {
        #[derive(Deserialize)]
        struct Progress {
            tutorial_answered: bool,
            lessons_done: Vec<String>,
        }
        let Progress { tutorial_answered, lessons_done } = old.read("progress")?;
        let exercises = lessons_done.iter().filter_map(|id| course::chapter(id)).flat_map(|chapter| &chapter.exercises);
        Some(Self { tutorial_answered, done: exercises.map(|exercise| (exercise.id.clone(), ())).collect() })
    }
}

impl LessonProgress {
    pub fn is_done(&self, exercise: &Exercise) -> bool {
        self.done.contains_key(&exercise.id)
    }

    pub fn note_done(&mut self, exercise: &Exercise) {
        self.done.insert(exercise.id.clone(), ());
    }

    pub fn count(&self, chapters: &[Chapter]) -> Count {
        let exercises = chapters.iter().flat_map(|chapter| &chapter.exercises);
        Count { done: exercises.clone().filter(|exercise| self.is_done(exercise)).count(), all: exercises.count() }
    }

    /// The chapter to go on with: the one that was left, or else the next that is not done. The tutorial is passed
    /// over by someone who has turned it down.
    pub fn next_chapter(&self, lesson: &Lesson) -> Option<&'static Chapter> {
        let has_declined = self.tutorial_answered && !lesson.was_opened() && self.count(course::tutorial()).done == 0;
        let chapters = course::tutorial().iter().filter(|_| !has_declined).chain(course::course());
        let left = lesson.chapter();
        let mut onward = chapters.clone().skip_while(|chapter| chapter.id != left.id).chain(chapters);
        onward.find(|&chapter| !self.count(slice::from_ref(chapter)).is_complete())
    }

    /// Where to take a chapter up: where it was left, or else at its first exercise that is not done.
    pub fn start_of(&self, chapter: &'static Chapter, lesson: &Lesson) -> &'static Exercise {
        let left_at = (lesson.chapter().id == chapter.id).then(|| lesson.exercise());
        let mut exercises = left_at.into_iter().chain(&chapter.exercises);
        exercises.find(|exercise| !self.is_done(exercise)).unwrap_or(&chapter.exercises[0])
    }
}
