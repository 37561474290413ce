//! What the rating and the best run are worked out from.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::save::Saved,
    online::Time,
    teaching::puzzle::{
        Puzzle,
        strength::{self, Mark, Try},
    },
};

/// Each entry has a name of its own, so two tabs or a backup can never count one twice.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleResults {
    /// By the puzzle's key.
    tries: BTreeMap<u32, Try>,
    /// Each day's best score.
    runs: BTreeMap<u32, u16>,
    /// The keys of the puzzles whose answers came out in a run. It is a map so that each is saved as an entry of its own.
    met_in_runs: BTreeMap<u32, ()>,
}

impl Saved for PuzzleResults {
    const KEY: &str = "puzzle-results";

    fn is_worth_keeping(&self) -> bool {
        !self.tries.is_empty()
    }

    /// Of two first tries at one puzzle, the earlier was the first.
    fn merge(&mut self, theirs: Self, _: &World) {
        for (key, tried) in theirs.tries {
            let ours = self.tries.entry(key).or_insert(tried);
            *ours = std::cmp::min_by_key(*ours, tried, |tried| (tried.at, Reverse(tried.mark)));
        }
        theirs.runs.into_iter().for_each(|(day, score)| self.note_run(day, score));
        self.met_in_runs.extend(theirs.met_in_runs);
    }
}

impl PuzzleResults {
    /// The first mark stands, even if another tab made it. Only a try that had a hint can be bettered, by solving it.
    pub fn note(&mut self, puzzle: &Puzzle, mark: Mark, now: Time) {
        // It comes after the others even if the device's clock has been put back.
        let after = self.tries.values().map(|tried| tried.at.saturating_add(1)).max().unwrap_or(0);
        let at = after.max(now.unix_seconds());
        let first =
            self.tries.entry(puzzle.key()).or_insert(Try { at, rating: puzzle.rating, idea: puzzle.idea, mark });
        if mark == Mark::Hinted {
            first.mark = first.mark.max(mark);
        }
    }

    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        let key = puzzle.key();
        self.tries.contains_key(&key) || self.met_in_runs.contains_key(&key)
    }

    pub fn note_met_in_run(&mut self, puzzle: &Puzzle) {
        self.met_in_runs.insert(puzzle.key(), ());
    }

    /// Oldest first.
    pub fn tries(&self) -> Vec<Try> {
        let mut tries: Vec<_> = self.tries.values().copied().collect();
        tries.sort_by_key(|tried| tried.at);
        tries
    }

    pub fn rating(&self) -> u16 {
        strength::overall(&self.tries())
    }

    /// What the rating would be if the try at this puzzle had this mark, or if there had been none.
    pub fn rating_with(&self, puzzle: &Puzzle, mark: Option<Mark>) -> u16 {
        let own = self.tries.get(&puzzle.key());
        let at = own.map_or(u64::MAX, |own| own.at);
        let mut tries: Vec<_> = self.tries.values().filter(|&tried| Some(tried) != own).copied().collect();
        tries.extend(mark.map(|mark| Try { at, rating: puzzle.rating, idea: puzzle.idea, mark }));
        tries.sort_by_key(|tried| tried.at);
        strength::overall(&tries)
    }

    pub fn note_run(&mut self, day: u32, score: u16) {
        let best = self.runs.entry(day).or_default();
        *best = score.max(*best);
    }

    pub fn best_run(&self) -> u16 {
        self.runs.values().copied().max().unwrap_or(0)
    }
}
