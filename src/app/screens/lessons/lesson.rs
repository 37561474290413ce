//! The exercise in hand.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::save::Saved,
    teaching::course::{Attempt, Chapter, Exercise, Input, course, tutorial},
};

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Lesson {
    /// The exercise's id. One that is not known stands for the first.
    id: String,
    /// Whether its answer has been given away.
    pub is_shown: bool,
    #[serde(skip)]
    pub attempt: Option<Attempt>,
}

impl Saved for Lesson {
    const KEY: &str = "open-lesson";
    const IS_LOCAL: bool = true;
}

/// The tutorial and then the course, an exercise at a time.
pub fn syllabus() -> impl Iterator<Item = (&'static Chapter, &'static Exercise)> + Clone {
    tutorial()
        .iter()
        .chain(course())
        .flat_map(|chapter| chapter.exercises.iter().map(move |exercise| (chapter, exercise)))
}

pub fn is_in_tutorial(chapter: &Chapter) -> bool {
    tutorial().iter().any(|lesson| lesson.id == chapter.id)
}

impl Lesson {
    pub fn new(exercise: &Exercise) -> Self {
        Self { id: exercise.id.clone(), ..default() }
    }

    pub fn place(&self) -> (&'static Chapter, &'static Exercise) {
        let first = &tutorial()[0];
        syllabus().find(|(_, exercise)| exercise.id == self.id).unwrap_or((first, &first.exercises[0]))
    }

    pub fn was_opened(&self) -> bool {
        !self.id.is_empty()
    }

    pub fn exercise(&self) -> &'static Exercise {
        self.place().1
    }

    pub fn next(&self) -> Option<(&'static Chapter, &'static Exercise)> {
        syllabus().skip_while(|(_, exercise)| exercise.id != self.exercise().id).nth(1)
    }

    pub fn is_right(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.right)
    }

    /// Whether it awaits a try. A wrong square that was only pointed at needs no taking back.
    pub fn is_open(&self) -> bool {
        self.attempt.is_none() || !self.is_right() && self.exercise().input() == Input::Point
    }
}
