//! The question that a search asks. The usual one is who wins with best play.

use crate::engine::net::{Evaluation, Weights};
use crate::engine::score::Score;
use crate::engine::state::State;

/// What a search believes about the states that it meets.
pub trait Guide {
    /// The name of a simplified state in the graph, which guides share.
    fn key(&self, state: &State) -> u64;

    /// The score of a key that has been proven elsewhere.
    fn known(&self, key: u64) -> Option<Score>;

    /// Judges a simplified state whose choices have been listed.
    fn evaluate(&self, state: &State, evaluation: &mut Evaluation);

    /// Lists and judges the real placements of a state that has not been simplified.
    fn evaluate_real_moves(&self, state: &State, evaluation: &mut Evaluation);
}

pub struct BestPlay<'a, Known> {
    pub weights: &'a Weights,
    pub known: Known,
}

impl<'a> BestPlay<'a, ()> {
    /// With no proofs but the search's own.
    pub fn unaided(weights: &'a Weights) -> impl Guide {
        BestPlay { weights, known: |_| None }
    }
}

impl<Known: Fn(u64) -> Option<Score>> Guide for BestPlay<'_, Known> {
    #[inline(always)]
    fn key(&self, state: &State) -> u64 {
        state.key()
    }

    #[inline(always)]
    fn known(&self, key: u64) -> Option<Score> {
        (self.known)(key)
    }

    #[inline(always)]
    fn evaluate(&self, state: &State, evaluation: &mut Evaluation) {
        evaluation.evaluate(self.weights, state);
    }

    fn evaluate_real_moves(&self, state: &State, evaluation: &mut Evaluation) {
        evaluation.evaluate_real_moves(self.weights, state);
    }
}
