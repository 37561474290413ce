//! The two questions that a search can ask: who wins with best play, and what gives a fallible opponent most to get wrong.

use crate::engine::net::{Evaluation, Networks, Weights, sigmoid};
use crate::engine::score::Score;
use crate::engine::state::{State, mix};
use crate::rules::Colour;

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

/// Against best play all losing moves are equal. So this guide forecasts the opponent's natural replies,
/// and its scores are the chances that one of them throws the game away.
#[derive(Clone, Copy)]
pub struct TrapGuide<'a> {
    pub networks: &'a Networks,
    /// The side that is behind.
    pub trapper: Colour,
}

impl TrapGuide<'_> {
    /// With these log odds against best play a trap has sprung, and the main network takes over.
    const AHEAD: f32 = 0.85;
    /// What the opponent's later mistakes add to the log odds of a side that is ahead.
    const EDGE: f32 = 2.0;

    /// The trapper's chance in practice, if its chance against best play shows that a trap has sprung.
    pub fn sprung(true_chance: f32) -> Option<f32> {
        (true_chance > sigmoid(Self::AHEAD)).then(|| Self::in_practice(true_chance))
    }

    /// What a good chance against best play is worth against a fallible opponent.
    pub fn in_practice(true_chance: f32) -> f32 {
        sigmoid((true_chance / (1.0 - true_chance)).ln() + Self::EDGE)
    }

    fn weights_of(&self, mover: Colour) -> &Weights {
        if mover == self.trapper { &self.networks.trapper } else { &self.networks.opponent }
    }
}

impl Guide for TrapGuide<'_> {
    #[inline(always)]
    fn key(&self, state: &State) -> u64 {
        state.key() ^ mix(u64::from(state.turn == self.trapper))
    }

    /// A proof that the trapper has lost says nothing of what the opponent will find.
    #[inline(always)]
    fn known(&self, _: u64) -> Option<Score> {
        None
    }

    #[inline(always)]
    fn evaluate(&self, state: &State, evaluation: &mut Evaluation) {
        let (weights, sign) = (&self.networks.main, if state.turn == self.trapper { 1.0 } else { -1.0 });
        let mut has_sprung = false;
        evaluation.evaluate_with_choice_of_weights(weights, state, |log_odds| {
            has_sprung = sign * log_odds > Self::AHEAD;
            if has_sprung { weights } else { self.weights_of(state.turn) }
        });
        evaluation.log_odds += if has_sprung { sign * Self::EDGE } else { 0.0 };
        evaluation.is_forecast = !has_sprung && state.turn != self.trapper;
    }

    fn evaluate_real_moves(&self, state: &State, evaluation: &mut Evaluation) {
        evaluation.evaluate_real_moves(self.weights_of(state.turn), state);
        evaluation.is_forecast = state.turn != self.trapper;
    }
}
