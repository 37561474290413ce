//! How near a position is to being proven, which decides the solver's part of the work.

use super::proofs::Proofs;
use crate::engine::net::{Evaluation, Weights};
use crate::engine::state::State;
use crate::rules::{Game, Size};

/// The logarithm of the proof size that the solver may hope to reach: a base, and a gain with that of the work so far.
const REACH: f32 = 2.5;
const REACH_BY_WORK: f32 = 1.1;
/// The solver's part of the work, within its reach and where the book leaves it the rest.
const SOLVER_SHARE: f32 = 0.6;
const SOLVER_SHARE_AFTER_BOOK: f32 = 0.8;

#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// As the solver's weights guess it.
    log_proof_size: f32,
    pub is_booked_loss: bool,
    /// The book promises that whatever it leaves out here is easy to solve.
    is_after_book: bool,
}

impl Outlook {
    /// For a game that has a root and no winner.
    pub fn of(game: &Game, proofs: Proofs, solver_weights: &Weights, evaluation: &mut Evaluation) -> Self {
        let (state, size) = (State::of(game), game.size());
        let before = State::new(size, game.placements().take(game.placements().count() - 1));
        let is_booked_loss = proofs.is_booked_loss(&state);
        let is_after_book = size == Size::Seven || is_booked_loss || proofs.is_booked_loss(&before);

        evaluation.evaluate_real_moves(solver_weights, &state);
        let log_proof_size = evaluation.log_proof_sizes[usize::from(evaluation.log_odds > 0.0)];
        Self { log_proof_size, is_booked_loss, is_after_book }
    }

    pub fn solver_share(self, work: u64) -> f32 {
        let reach = REACH + REACH_BY_WORK * (work as f32 + 1.0).ln();
        match self.log_proof_size {
            _ if self.is_after_book => SOLVER_SHARE_AFTER_BOOK,
            size if size < reach => SOLVER_SHARE,
            _ => 0.0,
        }
    }
}
