//! What a driver takes from the engine's knowledge, which is less for a level below Master.

use std::sync::Arc;

use super::limits::{Limits, Solving};
use super::proofs::Proofs;
use crate::engine::Knowledge;
use crate::engine::net::Weights;
use crate::engine::proof::TranspositionTable;
use crate::engine::score::Score;
use crate::engine::search::{BestPlay, Guide};
use crate::rules::Size;

/// The share of its visits that an edge may have again in one go.
const ALLOWANCE: f32 = 0.06;

pub struct Equipment {
    knowledge: Arc<Knowledge>,
    size: Size,
    /// The levels search just as they did in release 1.1, so that a win over one keeps its meaning.
    is_for_level: bool,
}

impl Equipment {
    pub fn new(knowledge: &Arc<Knowledge>, size: Size, limits: Limits) -> Self {
        Self { knowledge: Arc::clone(knowledge), size, is_for_level: matches!(limits.solving, Solving::Never) }
    }

    pub fn weights(&self) -> &Weights {
        if self.is_for_level { &self.knowledge.level_weights } else { &self.knowledge.weights }
    }

    pub fn solver_weights(&self) -> &Weights {
        &self.knowledge.solver_weights
    }

    pub fn proofs<'a>(&'a self, table: &'a TranspositionTable) -> Proofs<'a> {
        Proofs { book: self.knowledge.book_for(self.size).filter(|_| !self.is_for_level), table }
    }

    /// For a search that stops at whatever is proven.
    pub fn guide<'a>(&'a self, table: &'a TranspositionTable) -> impl Guide {
        let proofs = self.proofs(table);
        let allowance = if self.is_for_level { 0.0 } else { ALLOWANCE };
        BestPlay { weights: self.weights(), known: move |key| proofs.of_key(key), allowance }
    }

    /// One of the search's scores, as an answer gives it. The calibration is not for the levels' weights, and matches
    /// draw their openings by a level's own chances.
    pub fn shown(&self, score: Score) -> Score {
        if self.is_for_level { score } else { score.calibrated() }
    }
}
