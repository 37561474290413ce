//! Your mistakes: positions that went wrong come back, and each time one is solved it stays away for longer.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::results::PuzzleResults;
use crate::{
    app::{
        navigation::MadeMistake,
        platform::Device,
        save::{AppSave, Saved},
    },
    engine::roots,
    teaching::{
        Idea,
        puzzle::{Puzzle, Task, strength::Mark},
    },
};

/// The days until it comes back, by how many times running it has been solved. After the last it has been learned.
const INTERVALS: [u32; 5] = [1, 3, 7, 16, 35];
/// Beyond this many, the one that has waited longest makes way.
const MOST_OPEN: usize = 100;

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Mistakes {
    /// By the puzzle's key.
    all: BTreeMap<u32, Mistake>,
    /// The keys of the latest games that have been searched for mistakes.
    pub searched: BTreeSet<u32>,
}

#[derive(Serialize, Deserialize)]
struct Mistake {
    /// It is dropped once learned. The entry stays, so that neither a backup nor a review brings it back.
    puzzle: Option<Puzzle>,
    is_from_game: bool,
    /// Days since 1970.
    due: u32,
    solved_running: usize,
    /// Of two copies, the one with more is the later.
    retries: u32,
}

impl Saved for Mistakes {
    const KEY: &str = "mistakes";

    fn merge(&mut self, theirs: Self, _: &World) {
        let rank = |mistake: &Mistake| (mistake.retries, mistake.puzzle.is_none(), mistake.due);
        for (key, mistake) in theirs.all {
            if self.all.get(&key).is_none_or(|ours| rank(ours) < rank(&mistake)) {
                self.all.insert(key, mistake);
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    app.save::<Mistakes>().add_observer(add_from_game);
}

fn add_from_game(
    made: On<MadeMistake>,
    results: Res<PuzzleResults>,
    device: Res<Device>,
    mut mistakes: ResMut<Mistakes>,
) {
    let position = made.before.position();
    // A bare root can take the computer too long to prove, and is a matter of the switch.
    if position.checkers().len() < 2 || made.before.is_over() || position.check(made.winning).is_err() {
        return;
    }
    // The computer could not tell whether the player's later moves keep the win.
    if roots::may_outrun_the_book(&made.before) {
        return;
    }
    let idea = Idea::of(position, made.winning);
    let puzzle = Puzzle { game: made.before.clone(), task: Task::Win(made.winning), idea, rating: results.rating() };
    if !mistakes.all.contains_key(&puzzle.key()) {
        mistakes.add(puzzle.key(), Mistake { is_from_game: true, ..Mistake::new(puzzle, device.today) });
    }
}

impl Mistake {
    const fn new(puzzle: Puzzle, due: u32) -> Self {
        Self { puzzle: Some(puzzle), is_from_game: false, due, solved_running: 0, retries: 0 }
    }
}

impl Mistakes {
    pub fn add_failed(&mut self, puzzle: &Puzzle, today: u32) {
        let retries = self.all.get(&puzzle.key()).map_or(0, |earlier| earlier.retries.saturating_add(1));
        self.add(puzzle.key(), Mistake { retries, ..Mistake::new(puzzle.clone(), today.saturating_add(INTERVALS[0])) });
    }

    fn add(&mut self, key: u32, mistake: Mistake) {
        self.all.remove(&key);
        if self.open().count() >= MOST_OPEN
            && let Some(oldest) = self.all.values_mut().filter(|own| own.puzzle.is_some()).min_by_key(|own| own.due)
        {
            oldest.puzzle = None;
        }
        self.all.insert(key, mistake);
    }

    /// Only a try that is due counts, so solving it in two tabs is one step.
    pub fn note_retry(&mut self, puzzle: &Puzzle, mark: Mark, today: u32) {
        let Some(mistake) = self.all.get_mut(&puzzle.key()).filter(|mistake| mistake.due <= today) else { return };
        mistake.retries = mistake.retries.saturating_add(1);
        mistake.solved_running = match mark {
            Mark::Clean => mistake.solved_running.saturating_add(1),
            Mark::Hinted => mistake.solved_running,
            Mark::Failed => 0,
        };
        match INTERVALS.get(mistake.solved_running) {
            Some(&days) => mistake.due = today.saturating_add(days),
            None => mistake.puzzle = None,
        }
    }

    fn open(&self) -> impl Iterator<Item = (&Mistake, &Puzzle)> {
        self.all.values().filter_map(|mistake| Some((mistake, mistake.puzzle.as_ref()?)))
    }

    /// Those that have waited longest first.
    pub fn due(&self, today: u32) -> Vec<&Puzzle> {
        let mut due: Vec<_> = self.open().filter(|(mistake, _)| mistake.due <= today).collect();
        due.sort_by_key(|(mistake, _)| mistake.due);
        due.into_iter().map(|(_, puzzle)| puzzle).collect()
    }

    /// The first day on which any is due.
    pub fn next_day(&self) -> Option<u32> {
        self.open().map(|(mistake, _)| mistake.due).min()
    }

    /// The day on which this one comes back, unless it has been learned.
    pub fn day_of(&self, puzzle: &Puzzle) -> Option<u32> {
        self.all.get(&puzzle.key()).filter(|mistake| mistake.puzzle.is_some()).map(|mistake| mistake.due)
    }

    /// For each chance to use an idea that was missed in a game and has not been found since, the rating at the time.
    pub fn missed_in_games(&self, idea: Idea) -> Vec<u16> {
        let is_missed = |mistake: &Mistake| mistake.is_from_game && mistake.solved_running == 0;
        let missed = self.open().filter(|&(mistake, puzzle)| is_missed(mistake) && puzzle.idea == Some(idea));
        missed.map(|(_, puzzle)| puzzle.rating).collect()
    }
}
