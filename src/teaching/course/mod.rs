//! The tutorial, which teaches the rules, and the course, which teaches how to win.
//!
//! Their positions and answers are data in `assets/teaching`, and their words are the messages that start `lesson-`.
//! They need no search: the tests have the solver prove the answers, the replies and every fact that the words state.

mod exercise;
mod feedback;
mod file;

use std::sync::LazyLock;

use serde::Deserialize;

pub use self::{
    exercise::{Aim, Exercise, Input, Text},
    feedback::Feedback,
};
use crate::{rules::Size, words::Message};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// Unique across the tutorial and the course. Saved progress names it, so it never changes.
    pub id: String,
    pub exercises: Vec<Exercise>,
}

impl Chapter {
    pub fn title(&self) -> Message {
        Message::new(format!("lesson-{}-title", self.id))
    }

    /// The idea in a sentence or two.
    pub fn summary(&self) -> Message {
        Message::new(format!("lesson-{}-summary", self.id))
    }

    /// The smallest of its exercises' boards.
    pub fn size(&self) -> Size {
        self.exercises.iter().map(|exercise| exercise.game.size()).min().unwrap_or_default()
    }
}

pub fn tutorial() -> &'static [Chapter] {
    static TUTORIAL: LazyLock<Vec<Chapter>> =
        LazyLock::new(|| read(include_str!("../../../assets/teaching/tutorial.json")));
    &TUTORIAL
}

pub fn course() -> &'static [Chapter] {
    static COURSE: LazyLock<Vec<Chapter>> =
        LazyLock::new(|| read(include_str!("../../../assets/teaching/course.json")));
    &COURSE
}

/// A chapter of the tutorial or of the course.
pub fn chapter(id: &str) -> Option<&'static Chapter> {
    tutorial().iter().chain(course()).find(|chapter| chapter.id == id)
}

fn read(json: &str) -> Vec<Chapter> {
    serde_json::from_str(json).expect("the tests read every chapter")
}
