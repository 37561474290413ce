//! How well a puzzle suits a player just now. The one with the least misfit comes next.

use super::strength::{self, Try};
use super::{Puzzle, Task};
use crate::engine::state::mix;
use crate::rules::Colour;

/// A puzzle this far below the player's rating is solved about two times in three.
const EASIER_BY: u16 = 100;
/// The rest are in rating points, as is a misfit. Luck keeps the puzzles from coming in one fixed order.
const LUCK: u64 = 100;
/// For each of the latest few tries that had the same idea.
const SAME_IDEA: u32 = 70;
const LATEST: usize = 8;
/// A newcomer gets small boards with few checkers and the plainest task, and less so with each try.
const NEWCOMER_TRIES: usize = 10;
const OTHER_TASK: u32 = 60;
/// For a side to pick that is not as it was dealt. These outweigh any difference in rating.
const OTHER_WINNER: u32 = 4000;
const OTHER_QUESTION: u32 = 2000;
/// A run begins with the easiest puzzles, and each is this much harder than the last.
const RUN_START: u16 = 500;
const RUN_STEP: u16 = 40;

pub struct Fit<'a> {
    target: u16,
    /// Oldest first.
    tries: &'a [Try],
    seed: u64,
    /// It draws the question and the winner of a side to pick.
    deal: u64,
}

impl<'a> Fit<'a> {
    /// The same tries and the same key of the `last` puzzle always lead to the same one, so it can be shown before it
    /// is opened.
    pub fn after(tries: &'a [Try], last: u32) -> Self {
        let seed = tries.len() as u64;
        let deal = mix(mix(seed) ^ u64::from(last));
        Self { target: strength::overall(tries).saturating_sub(EASIER_BY), tries, seed, deal }
    }

    /// For a run in which so many puzzles have been answered.
    pub const fn in_run(answered: u16, seed: u64) -> Self {
        Self { target: RUN_START.saturating_add(RUN_STEP.saturating_mul(answered)), tries: &[], seed, deal: seed }
    }

    pub fn misfit(&self, puzzle: &Puzzle) -> u32 {
        let luck = puzzle.game.placements().fold(mix(self.seed), |sum, square| mix(sum ^ square.index() as u64)) % LUCK;
        let repeats = self.tries.iter().rev().take(LATEST).filter(|tried| tried.idea == puzzle.idea).count() as u32;
        let newness = NEWCOMER_TRIES.saturating_sub(self.tries.len()) as u32;
        let clutter = puzzle.game.moves().len() as u32 / 2 + OTHER_TASK * u32::from(puzzle.winning_square().is_none());
        let distance = u32::from(puzzle.rating.abs_diff(self.target));
        distance + luck as u32 + SAME_IDEA * repeats + newness * clutter + self.misdeal(puzzle)
    }

    /// Most of the set's sides to pick are Blue's, with Blue to move. Drawing both by lot makes a guess an even bet.
    fn misdeal(&self, puzzle: &Puzzle) -> u32 {
        let Task::Choose(winner) = puzzle.task else { return 0 };
        let question = match (puzzle.game.can_swap(), puzzle.game.position().turn()) {
            (true, _) => 0,
            (false, Colour::Red) => 1,
            (false, Colour::Blue) => 2,
        };
        let dealt_winner = if self.deal.is_multiple_of(2) { Colour::Red } else { Colour::Blue };
        OTHER_WINNER * u32::from(winner != dealt_winner) + OTHER_QUESTION * u32::from(question != self.deal % 3)
    }
}
