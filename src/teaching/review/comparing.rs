//! A review's second pass, from the last move to the first, which makes each move's [`Comparison`].

use super::{Comparison, Review};
use crate::engine::Answer;

/// The solver's expansions: for all the wins of a review, and the least and the most for one position.
const FOR_WINS: u32 = 150_000;
const LEAST_TO_COMPARE: u32 = 1000;
const MOST_TO_COMPARE: u32 = 15_000;

impl Review {
    /// How `game.moves()[index]` compares with the other moves, where it kept a proven result.
    pub fn comparison(&self, index: usize) -> Option<&Comparison> {
        self.comparisons.get(self.moves_after(index)?)?.as_ref()
    }

    pub(super) fn compare(&mut self, index: usize, answer: Answer) {
        if self.is_win(index) {
            self.spent_on_wins = self.spent_on_wins.saturating_add(answer.work.try_into().unwrap_or(u32::MAX));
        }
        let solutions = answer.findings.map(|findings| findings.solutions).unwrap_or_default();
        let game = self.game.truncated(index);
        self.comparisons.push(self.judged(index).and_then(|judged| Comparison::of(&game, judged, &solutions)));
    }

    /// The index of the next move to compare.
    pub(super) fn next_to_compare(&self) -> Option<usize> {
        self.to_compare.checked_sub(self.comparisons.len() + 1).filter(|_| self.has_every_verdict())
    }

    fn is_win(&self, index: usize) -> bool {
        self.judged(index).is_some_and(|judged| judged.after.is_won())
    }

    /// The loser has most to learn, and the earliest defences matter most, so a defence is never cut short.
    pub(super) fn effort_to_compare(&self, index: usize) -> u32 {
        let left = FOR_WINS.saturating_sub(self.spent_on_wins);
        if self.is_win(index) { left.clamp(LEAST_TO_COMPARE, MOST_TO_COMPARE) } else { MOST_TO_COMPARE }
    }

    /// Deals with the switch, and passes over the moves that there is nothing to say of.
    pub(super) fn compare_without_engine(&mut self) {
        while let Some(index) = self.next_to_compare()
            && let Some(judged) = self.judged(index)
            && (index < self.given || !Comparison::is_wanted(&self.game.truncated(index), judged))
        {
            self.comparisons.push(Comparison::of_switch(judged));
        }
    }
}
