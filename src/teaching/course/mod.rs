//! The tutorial, which teaches the rules, and the course, which teaches how to win.
//!
//! Both are data in `assets/teaching`, and need no engine: the tests have the solver prove the answers, the replies
//! and every [`Claim`].

mod exercise;
mod words;

use std::sync::LazyLock;

use serde::Deserialize;

pub use self::exercise::{Aim, Attempt, Exercise, Input};
pub use self::words::Claim;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Chapter {
    /// Unique across the tutorial and the course. Saved progress names it, so it never changes.
    pub id: String,
    pub title: String,
    /// The idea in one sentence.
    pub summary: String,
    pub exercises: Vec<Exercise>,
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
