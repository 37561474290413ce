//! The learned guess at who wins a state and which move to try. One network serves every board.

mod features;
mod float_weights;
pub mod layout;
mod model;
mod patterns;
mod product;
mod roles;
mod vector;
mod weights;

pub use float_weights::FloatWeights;
pub use layout::Shape;
pub use model::{Arithmetic, Model};
pub use vector::{Vector, WIDTH, exp, sigmoid};
pub use weights::Weights;

use self::{product::Lanes, weights::Integers};
use super::cpu::{self, Avx2};
use super::state::{Play, State};

/// How far below the best logit lies a real move that simplifying shows to be needless.
const NEEDLESS: f32 = 4.0;

/// What one of the network's outputs for the size of a proof stands for.
#[inline(always)]
pub fn log_proof_size(output: f32) -> f32 {
    3.0 + 2.0 * output
}

/// The network's evaluation of the last state it was shown.
#[derive(Default)]
pub struct Evaluation {
    /// The mover's log odds of winning.
    pub log_odds: f32,
    /// The logarithm of the proof's size if the mover loses, and if the mover wins. Only the solver's weights say.
    pub log_proof_sizes: [f32; 2],
    pub choices: Vec<Play>,
    /// For each choice, its logit: the logarithm of its prior, less that of the favourite's. So none is above 0.
    pub policy: Vec<f32>,
    outputs: Vec<f32>,
    model: Model<Lanes>,
}

impl Evaluation {
    /// Judges a simplified state whose `choices` have been listed.
    pub fn evaluate(&mut self, weights: &Weights, state: &State) {
        cpu::fastest(
            #[inline(always)]
            || self.run(weights, state, Avx2::detect()),
        );
    }

    /// For when only the value and the sizes are wanted. A light network needs no choices for those.
    pub fn evaluate_value(&mut self, weights: &Weights, state: &State) {
        match weights.shape {
            Shape::Light => self.choices.clear(),
            Shape::Full => state.list_choices(&mut self.choices),
        }
        self.evaluate(weights, state);
    }

    /// As [`Self::evaluate`], with the instructions that every processor has.
    pub fn evaluate_portably(&mut self, weights: &Weights, state: &State) {
        self.run(weights, state, None);
    }

    #[inline(always)]
    fn run(&mut self, weights: &Weights, state: &State, avx2: Option<Avx2>) {
        self.outputs.clear();
        let mut math = Integers { weights, outputs: &mut self.outputs, avx2 };
        self.model.run(&mut math, weights.shape, state, &self.choices);
        self.log_odds = self.outputs[0];
        self.log_proof_sizes = [self.outputs[1], self.outputs[2]].map(log_proof_size);
        self.policy.clear();
        self.policy.extend_from_slice(&self.outputs[3..]);
        self.policy.resize(self.choices.len(), 0.0);
        let best = self.policy.iter().fold(f32::MIN, |best, &logit| if logit > best { logit } else { best });
        self.policy.iter_mut().for_each(|logit| *logit -= best);
    }

    /// Lists and judges the real placements of a state that has not been simplified.
    pub fn evaluate_real_moves(&mut self, weights: &Weights, state: &State) {
        let mut simple = state.clone();
        if let Some(winner) = simple.simplify() {
            self.log_odds = if winner == state.turn { NEEDLESS } else { -NEEDLESS };
            self.log_proof_sizes = [0.0; 2];
            self.choices.clear();
        } else {
            simple.list_choices(&mut self.choices);
            self.evaluate(weights, &simple);
        }
        let logit = |play: Play| {
            let is_waiting = !simple.space.open.contains(play.0);
            let at = self.choices.iter().position(|&choice| choice == play || is_waiting && choice.is_waiting());
            at.map_or(-NEEDLESS, |at| self.policy[at])
        };
        (self.choices, self.policy) = state.distinct_placements().map(|play| (play, logit(play))).unzip();
    }
}
