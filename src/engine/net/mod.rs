//! The learned guess at who wins a state and which move to try. One network serves every board.

mod features;
pub mod layout;
mod model;
mod patterns;
mod roles;
mod vector;
mod weights;

pub use model::{Arithmetic, Model};
pub use vector::{Vector, WIDTH, exp, sigmoid};
pub use weights::{Networks, Weights};

use super::cpu;
use super::state::{Play, State};

/// How far below the best score lies a real move that simplifying shows to be needless.
const NEEDLESS: f32 = 4.0;

/// The network's evaluation of the last state it was shown.
#[derive(Default)]
pub struct Evaluation {
    /// The mover's log odds of winning.
    pub log_odds: f32,
    pub choices: Vec<Play>,
    /// For each choice, the logarithm of how much less likely it is to be best than the favourite.
    pub penalties: Vec<f32>,
    /// The penalties foretell what the mover will play, instead of advising it.
    pub is_forecast: bool,
    model: Model<Vector>,
}

impl Evaluation {
    /// Judges a simplified state whose `choices` have been listed.
    pub fn evaluate(&mut self, weights: &Weights, state: &State) {
        cpu::fastest(
            #[inline(always)]
            || self.evaluate_portably(weights, state),
        );
    }

    /// The same, with the instructions that every processor has.
    #[inline(always)]
    pub fn evaluate_portably(&mut self, weights: &Weights, state: &State) {
        self.model.read(state);
        self.run(weights, state);
    }

    /// Takes the main network's log odds first, and lets them decide which weights form the evaluation.
    pub fn evaluate_with_choice_of_weights<'a>(
        &mut self,
        weights: &Weights,
        state: &State,
        advise: impl FnOnce(f32) -> &'a Weights,
    ) {
        cpu::fastest(
            #[inline(always)]
            || {
                self.model.read(state);
                self.penalties.clear();
                self.model.run(&mut Direct { rows: &weights.0, outputs: &mut self.penalties }, state, &[]);
                self.run(advise(self.penalties[0]), state);
            },
        );
    }

    #[inline(always)]
    fn run(&mut self, weights: &Weights, state: &State) {
        self.is_forecast = false;
        self.penalties.clear();
        self.model.run(&mut Direct { rows: &weights.0, outputs: &mut self.penalties }, state, &self.choices);
        self.log_odds = self.penalties.remove(0);
        self.penalties.resize(self.choices.len(), 0.0);
        let best = self.penalties.iter().fold(f32::MIN, |best, &score| if score > best { score } else { best });
        self.penalties.iter_mut().for_each(|score| *score = best - *score);
    }

    /// Lists and judges the real placements of a state that has not been simplified.
    pub fn evaluate_real_moves(&mut self, weights: &Weights, state: &State) {
        let mut simple = state.clone();
        if let Some(winner) = simple.simplify() {
            self.log_odds = if winner == state.turn { NEEDLESS } else { -NEEDLESS };
            self.is_forecast = false;
            self.choices.clear();
        } else {
            simple.list_choices(&mut self.choices);
            self.evaluate(weights, &simple);
        }
        let penalty = |play: Play| {
            let is_waiting = !simple.space.open.contains(play.0);
            let at = self.choices.iter().position(|&choice| choice == play || is_waiting && choice.is_waiting());
            at.map_or(NEEDLESS, |at| self.penalties[at])
        };
        (self.choices, self.penalties) = state.distinct_placements().map(|play| (play, penalty(play))).unzip();
    }
}

struct Direct<'a> {
    rows: &'a [Vector],
    outputs: &'a mut Vec<f32>,
}

impl Arithmetic for Direct<'_> {
    type Vector = Vector;

    #[inline(always)]
    fn zero(&mut self) -> Vector {
        Vector::ZERO
    }

    #[inline(always)]
    fn plus(&mut self, mut sum: Vector, other: &Vector) -> Vector {
        sum.add(other);
        sum
    }

    #[inline(always)]
    fn plus_rows(&mut self, mut sum: Vector, rows: &[u16]) -> Vector {
        for &row in rows {
            sum.add(&self.rows[usize::from(row)]);
        }
        sum
    }

    #[inline(always)]
    fn plus_product(&mut self, mut sum: Vector, matrix: u16, input: &Vector) -> Vector {
        sum.add_product(&self.rows[usize::from(matrix)..], input);
        sum
    }

    #[inline(always)]
    fn rectified(&mut self, mut vector: Vector) -> Vector {
        vector.rectify();
        vector
    }

    #[inline(always)]
    fn output(&mut self, vector: &Vector, row: u16) {
        self.outputs.push(vector.dot(&self.rows[usize::from(row)]));
    }
}
