//! Which puzzles are solved, and the daily streak.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::attempt::{PuzzleAttempt, Series, Stage};
use crate::{
    app::save::{Release1, Saved},
    teaching::puzzle::Puzzle,
};

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleProgress {
    /// By id. Whichever came first stands: solved stays solved, and a puzzle that was shown can never count.
    puzzles: BTreeMap<String, Fate>,
    days: BTreeMap<u32, Day>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Solved,
    Shown,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Day {
    pub fate: Option<Fate>,
    /// A hint counts as one, if there was no other.
    pub slips: u32,
}

impl Saved for PuzzleProgress {
    const KEY: &str = "puzzles";

    fn is_worth_keeping(&self) -> bool {
        !self.puzzles.is_empty()
    }

    /// What was solved on either device is solved.
    fn merge(&mut self, theirs: Self, _: &World) {
        for (id, fate) in theirs.puzzles {
            let ours = self.puzzles.entry(id).or_insert(fate);
            if fate == Fate::Solved {
                *ours = fate;
            }
        }
        let rank = |day: &Day| (day.fate == Some(Fate::Solved), day.fate.is_some(), day.slips);
        for (number, day) in theirs.days {
            self.days.insert(number, std::cmp::max_by_key(day, self.day(number), rank));
        }
    }

    fn from_release_1(old: &mut Release1) -> Option<Self> {
        #[derive(Deserialize)]
        struct Progress {
            puzzles_solved: Vec<String>,
            daily_solved: Option<u32>,
        }
        let Progress { puzzles_solved, daily_solved } = old.read("progress")?;
        Some(Self {
            puzzles: puzzles_solved.into_iter().map(|id| (id, Fate::Solved)).collect(),
            days: daily_solved.into_iter().map(|day| (day, Day { fate: Some(Fate::Solved), slips: 0 })).collect(),
        })
    }
}

impl PuzzleProgress {
    /// A daily puzzle counts for its day only on that day. A run asks for just the first move, which solves nothing.
    pub fn note(&mut self, attempt: &PuzzleAttempt, today: u32) {
        let solved = (attempt.stage == Stage::Solved && attempt.series != Series::Run).then_some(Fate::Solved);
        let fate = attempt.is_shown().then_some(Fate::Shown).or(solved);
        if let Some(fate) = fate.filter(|_| attempt.series != Series::Mistakes) {
            self.puzzles.entry(attempt.puzzle.id()).or_insert(fate);
        }
        if self.is_day_at_stake(attempt, today) {
            self.days.insert(today, Day { fate, slips: attempt.slips.max(attempt.most_help.is_some().into()) });
        }
    }

    pub fn fate(&self, puzzle: &Puzzle) -> Option<Fate> {
        self.puzzles.get(&puzzle.id()).copied()
    }

    /// Whether it is today's puzzle, and today is still open.
    pub fn is_day_at_stake(&self, attempt: &PuzzleAttempt, today: u32) -> bool {
        attempt.day() == Some(today) && self.day(today).fate.is_none()
    }

    pub fn day(&self, day: u32) -> Day {
        self.days.get(&day).copied().unwrap_or_default()
    }

    /// How many days running have been solved. Today's puzzle does not break the run while it is still open.
    pub fn streak(&self, today: u32) -> usize {
        let days = (0..=today).rev().skip(self.day(today).fate.is_none().into());
        days.take_while(|&day| self.day(day).fate == Some(Fate::Solved)).count()
    }
}
