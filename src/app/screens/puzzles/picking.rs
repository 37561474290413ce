//! Which puzzle to open.

use bevy::prelude::*;

use super::{
    attempt::{OpenPuzzle, PuzzleAttempt, Stage},
    progress::PuzzleProgress,
};
use crate::{
    app::{
        navigation::{Go, Screen},
        platform::Device,
    },
    teaching::puzzle::{self, Puzzle},
    words::{Message, say},
};

/// Puzzles that are played one after another.
#[derive(Clone)]
pub enum Series {
    Grade(u8),
    /// By the id of the chapter that teaches it.
    Idea(String),
}

#[derive(Event, Clone)]
pub enum Pick {
    Daily,
    /// See [`up_next`].
    UpNext,
    FirstOf(Series),
    /// The one after the puzzle in hand, in its series.
    Following,
}

pub fn plugin(app: &mut App) {
    app.add_observer(pick);
}

pub fn grade_name(grade: u8) -> Message {
    say!("puzzle-grade", grade = grade)
}

impl Series {
    pub fn puzzles(&self) -> Vec<&'static Puzzle> {
        match self {
            Self::Grade(grade) => puzzle::all().iter().filter(|puzzle| puzzle.grade == *grade).collect(),
            Self::Idea(idea) => puzzle::of_idea(idea).collect(),
        }
    }

    /// Its next puzzle that is still to be solved, or else simply its next.
    fn after(self, current: Option<&Puzzle>, progress: &PuzzleProgress) -> Option<PuzzleAttempt> {
        let mut puzzles = self.puzzles();
        let passed = puzzles.iter().position(|&puzzle| Some(puzzle) == current).map_or(0, |index| index + 1);
        puzzles.rotate_left(passed);
        let puzzle = puzzles.iter().find(|puzzle| progress.fate(puzzle).is_none()).or(puzzles.first())?;
        let mut attempt = PuzzleAttempt::new(puzzle);
        if let Self::Idea(idea) = self {
            attempt.idea = Some(idea);
        }
        Some(attempt)
    }
}

/// The puzzle that was left unsolved, or else the first still to be solved from its grade up.
pub fn up_next(open: &OpenPuzzle, progress: &PuzzleProgress) -> PuzzleAttempt {
    let grade = match open.get().filter(|(attempt, _)| attempt.day.is_none()) {
        Some((attempt, _)) if attempt.stage != Stage::Solved => return attempt.clone(),
        Some((_, puzzle)) => puzzle.grade,
        None => 0,
    };
    let all = puzzle::all();
    let mut onward = all.iter().filter(|puzzle| puzzle.grade >= grade).chain(all);
    PuzzleAttempt::new(onward.find(|puzzle| progress.fate(puzzle).is_none()).unwrap_or(&all[0]))
}

fn pick(
    pick: On<Pick>,
    progress: Res<PuzzleProgress>,
    device: Res<Device>,
    mut open: ResMut<OpenPuzzle>,
    mut commands: Commands,
) {
    let picked = match pick.event() {
        Pick::Daily => {
            let mut attempt = PuzzleAttempt::new(puzzle::daily(puzzle::all(), device.today));
            attempt.day = Some(device.today);
            attempt.slips = progress.day(device.today).slips;
            Some(attempt)
        }
        Pick::UpNext => Some(up_next(&open, &progress)),
        Pick::FirstOf(series) => series.clone().after(None, &progress),
        Pick::Following => open.get().and_then(|(attempt, puzzle)| {
            attempt.idea.clone().map_or(Series::Grade(puzzle.grade), Series::Idea).after(Some(puzzle), &progress)
        }),
    };
    let Some(picked) = picked else { return };
    let is_under_way = open.get().is_some_and(|(attempt, puzzle)| {
        let is_the_same = picked.puzzle() == Some(puzzle) && picked.day == attempt.day && picked.idea == attempt.idea;
        is_the_same && attempt.stage != Stage::Solved
    });
    if !is_under_way {
        *open = picked.into();
    }
    commands.trigger(Go(Screen::Puzzles));
}
