//! The exercise in hand.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::save::Saved,
    teaching::course::{Chapter, Exercise, Feedback, Input, course, tutorial},
};

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Lesson {
    /// The exercise's id. One that is not known stands for the first.
    id: String,
    /// Whether its answer has been given away.
    pub is_shown: bool,
    /// On the try that is on the board.
    #[serde(skip)]
    pub feedback: Option<Feedback>,
    /// Whether any try has been wrong.
    #[serde(skip)]
    pub needs_a_nudge: bool,
}

impl Saved for Lesson {
    const KEY: &str = "open-lesson";
    const IS_LOCAL: bool = true;
}

/// The tutorial and then the course, an exercise at a time.
fn syllabus() -> impl Iterator<Item = (&'static Chapter, &'static Exercise)> + Clone {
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

    fn place(&self) -> (&'static Chapter, &'static Exercise) {
        let first = &tutorial()[0];
        syllabus().find(|(_, exercise)| exercise.id == self.id).unwrap_or((first, &first.exercises[0]))
    }

    pub fn was_opened(&self) -> bool {
        !self.id.is_empty()
    }

    pub fn chapter(&self) -> &'static Chapter {
        self.place().0
    }

    pub fn exercise(&self) -> &'static Exercise {
        self.place().1
    }

    pub fn next(&self) -> Option<(&'static Chapter, &'static Exercise)> {
        let current = self.exercise();
        syllabus().skip_while(|(_, exercise)| exercise.id != current.id).nth(1)
    }

    pub fn is_right(&self) -> bool {
        self.feedback.as_ref().is_some_and(|feedback| feedback.is_right)
    }

    /// Whether it awaits a try. A wrong square that was only pointed at needs no taking back.
    pub fn is_open(&self) -> bool {
        self.feedback.is_none() || !self.is_right() && self.exercise().input() == Input::Point
    }
}
