//! Finding puzzles in the engine's own games, until the set has enough of every kind.

mod difficulty;
mod finding;
mod games;
mod quota;

use std::{collections::HashSet, sync::Arc};

use rand::SeedableRng;

pub use self::{
    difficulty::rating,
    finding::{likeness, others_lose},
    quota::{is_waiting, table},
};
use self::{finding::Find, quota::Quota};
use super::Idea;
use super::puzzle::{Choice, Puzzle, PuzzleSet, Task};
use crate::engine::tools::Solver;
use crate::engine::{Knowledge, Random, roots};
use crate::rules::{Colour, Game, Move, Size};

/// Positions from one game that are closer than this many moves are too much alike.
const APART: usize = 7;
const TABLE_BYTES: usize = 1 << 18;

pub struct Miner {
    pub set: PuzzleSet,
    knowledge: Arc<Knowledge>,
    quota: Quota,
    seen: HashSet<Option<u64>>,
    random: Random,
}

impl Miner {
    /// Carries on from a set, which may be empty.
    pub fn new(mut set: PuzzleSet, knowledge: Arc<Knowledge>, seed: u64) -> Self {
        if !set.graded.iter().any(|puzzle| matches!(puzzle.task, Task::Choose(_))) {
            set.graded.extend(proven_roots(&knowledge));
        }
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
    pub fn dig(&mut self, mut report: impl FnMut(&Puzzle)) {
        let (game, budget) = games::play(&self.knowledge, &mut self.random);
        let knowledge = Arc::clone(&self.knowledge);
        let mut solver = Solver::new(&knowledge.solver_weights, TABLE_BYTES, 1);
        let mut finds = finding::candidates(&mut solver, &game, budget);
        finds.retain(|find| self.quota.may_want(find));
        // The scarcest idea first, and of those the earliest, which is the deepest.
        finds.sort_by_key(|find| (self.quota.plenty(find), find.game.moves().len()));

        let mut taken: Vec<usize> = Vec::new();
        for find in finds {
            let length = find.game.moves().len();
            let is_apart = taken.iter().all(|other| other.abs_diff(length) >= APART);
            if is_apart && let Some(puzzle) = self.keep(&mut solver, find) {
                report(puzzle);
                taken.push(length);
            }
        }
    }

    fn keep(&mut self, solver: &mut Solver, find: Find) -> Option<&Puzzle> {
        if !find.has_one_answer(solver) || !self.seen.insert(likeness(&find.game)) {
            return None;
        }
        let Find { game, task, idea } = find;
        let rating = rating(&self.knowledge.weights, solver, &game, task)?;
        self.quota.add(&mut self.set, Puzzle { game, task, idea, rating })
    }
}

/// "Switch or stay" for every root whose winner the book proves.
fn proven_roots(knowledge: &Knowledge) -> Vec<Puzzle> {
    let mut solver = Solver::new(&knowledge.solver_weights, TABLE_BYTES, 1);
    let roots = [Size::Seven, Size::Nine].into_iter().flat_map(|size| size.squares().map(move |root| (size, root)));
    let puzzles = roots.filter_map(|(size, root)| {
        let winner = roots::score(size, root).winner(Colour::Red)?;
        let task = Task::Choose(if winner == Colour::Red { Choice::Switch } else { Choice::Stay });
        let game = Game::from_moves(size, [Move::Place(root)]).ok()?;
        let rating = rating(&knowledge.weights, &mut solver, &game, task)?;
        Some(Puzzle { game, task, idea: Idea::RootAndSwitch, rating })
    });
    puzzles.collect()
}
