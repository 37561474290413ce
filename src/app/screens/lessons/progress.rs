//! Which exercises are done.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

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

impl Saved for LessonProgress {
    const KEY: &str = "lessons";

    /// The tutorial is no time for a question from the browser.
    fn is_worth_keeping(&self) -> bool {
        self.count(course::course()).0 > 0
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

    /// Of these chapters' exercises: how many are done, and how many there are.
    pub fn count(&self, chapters: &[Chapter]) -> (usize, usize) {
        let exercises = chapters.iter().flat_map(|chapter| &chapter.exercises);
        (exercises.clone().filter(|exercise| self.is_done(exercise)).count(), exercises.count())
    }

    /// Where to take a chapter up.
    pub fn start_of(&self, chapter: &'static Chapter) -> &'static Exercise {
        chapter.exercises.iter().find(|exercise| !self.is_done(exercise)).unwrap_or(&chapter.exercises[0])
    }
}
