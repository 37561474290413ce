//! Finding puzzles in the engine's own games, until the set has enough of every kind.

mod difficulty;
mod finding;
mod games;
mod quota;
mod sides;

use std::{collections::HashSet, sync::Arc};

use rand::SeedableRng;

pub use self::{
    difficulty::rating,
    finding::{likeness, others_lose},
    quota::{is_waiting, table},
};
use self::{finding::Find, games::Source, quota::Quota};
use super::Idea;
use super::puzzle::{Puzzle, PuzzleSet};
use crate::engine::tools::Solver;
use crate::engine::{Knowledge, Random};
use crate::rules::Size;

/// Positions from one game that are closer than this many moves are too much alike.
const APART: usize = 7;
const TABLE_BYTES: usize = 1 << 18;
const BYTES_PER_EXPANSION: usize = 128;

pub struct Miner {
    pub set: PuzzleSet,
    knowledge: Arc<Knowledge>,
    quota: Quota,
    seen: HashSet<Option<u64>>,
    random: Random,
}

impl Miner {
    /// Carries on from a set, which may be empty.
    pub fn new(set: PuzzleSet, knowledge: Arc<Knowledge>, seed: u64) -> Self {
        Self {
            quota: Quota::of(&set),
            seen: set.all().map(|puzzle| likeness(&puzzle.game)).collect(),
            set,
            knowledge,
            random: Random::seed_from_u64(seed),
        }
    }

    pub fn is_done(&self) -> bool {
        self.quota.is_met()
    }

    /// Plays one game, and keeps those of its puzzles that the set still needs.
    pub fn dig(&mut self, report: impl FnMut(&Puzzle)) {
        match sides::BOARDS.into_iter().find(|&size| self.quota.lacks(Idea::of_roots(size))) {
            Some(size) => self.dig_for_sides(size, report),
            None => self.dig_for_moves(report),
        }
    }

    fn dig_for_sides(&mut self, size: Size, mut report: impl FnMut(&Puzzle)) {
        let knowledge = Arc::clone(&self.knowledge);
        let mut solver = new_solver(&knowledge, sides::BUDGET);
        let mut finds = sides::bare_roots(size, &mut self.random);
        finds.extend(sides::openings(&knowledge, &mut solver, size, &mut self.random));
        for find in finds {
            self.keep(&mut solver, find, sides::BUDGET).into_iter().for_each(&mut report);
        }
    }

    fn dig_for_moves(&mut self, mut report: impl FnMut(&Puzzle)) {
        let source = Source::choose(|idea| self.quota.lacks(idea), &mut self.random);
        let game = source.play(&self.knowledge, &mut self.random);
        let knowledge = Arc::clone(&self.knowledge);
        let mut solver = new_solver(&knowledge, source.budget);
        let squares: Vec<_> = game.placements().collect();
        let positions = (2..squares.len()).rev().map(|count| game.truncated(count)).filter(|before| {
            source.aim.is_none_or(|aim| Idea::of(before.position(), squares[before.moves().len()]) == Some(aim))
        });
        let mut finds = finding::candidates(&mut solver, positions, source.budget);
        finds.retain(|find| source.aim.is_none_or(|aim| aim == find.idea));
        // The scarcest idea first, and of those the earliest, which is the deepest.
        finds.sort_by_key(|find| (self.quota.plenty(find), find.game.moves().len()));

        let mut taken: Vec<usize> = Vec::new();
        for find in finds {
            let length = find.game.moves().len();
            let is_apart = taken.iter().all(|other| other.abs_diff(length) >= APART);
            if is_apart && let Some(puzzle) = self.keep(&mut solver, find, source.budget) {
                report(puzzle);
                taken.push(length);
            }
        }
    }

    fn keep(&mut self, solver: &mut Solver, find: Find, budget: u64) -> Option<&Puzzle> {
        if !self.quota.may_want(&find)
            || !find.has_one_answer(solver, budget)
            || !self.seen.insert(likeness(&find.game))
        {
            return None;
        }
        let Find { game, task, idea } = find;
        let rating = rating(&self.knowledge.level_weights, solver, &game, task)?;
        self.quota.add(&mut self.set, Puzzle { game, task, idea: Some(idea), rating })
    }
}

fn new_solver(knowledge: &Knowledge, budget: u64) -> Solver<'_> {
    Solver::new(&knowledge.solver_weights, TABLE_BYTES.max(BYTES_PER_EXPANSION * budget as usize), 1)
}
