//! What a driver takes from the engine's knowledge, which is less for a level below Master.

use super::limits::{Limits, Solving};
use super::proofs::Proofs;
use crate::engine::Knowledge;
use crate::engine::net::Weights;
use crate::engine::proof::{Book, TranspositionTable};
use crate::engine::score::Score;
use crate::engine::search::{BestPlay, Guide};
use crate::rules::Size;

/// The share of its visits that an edge may have again in one go.
const ALLOWANCE: f32 = 0.06;

#[derive(Clone, Copy)]
pub struct Equipment<'a> {
    pub weights: &'a Weights,
    book: Option<&'a Book>,
    allowance: f32,
    is_calibrated: bool,
}

impl<'a> Equipment<'a> {
    pub fn new(knowledge: &'a Knowledge, size: Size, limits: Limits) -> Self {
        match limits.solving {
            // The levels search just as they did in release 1.1, so that a win over one keeps its meaning. The
            // calibration is not for their weights, and matches draw their openings by a level's own chances.
            Solving::Never => {
                Self { weights: &knowledge.level_weights, book: None, allowance: 0.0, is_calibrated: false }
            }
            Solving::AfterSearch | Solving::Alongside(_) => Self {
                weights: &knowledge.weights,
                book: knowledge.book_for(size),
                allowance: ALLOWANCE,
                is_calibrated: true,
            },
        }
    }

    pub const fn proofs(self, table: &'a TranspositionTable) -> Proofs<'a> {
        Proofs { book: self.book, table }
    }

    /// For a search that stops at whatever is proven.
    pub fn guide(self, table: &'a TranspositionTable) -> impl Guide {
        let proofs = self.proofs(table);
        BestPlay { weights: self.weights, known: move |key| proofs.of_key(key), allowance: self.allowance }
    }

    /// One of the search's scores, as an answer gives it.
    pub fn shown(self, score: Score) -> Score {
        if self.is_calibrated { score.calibrated() } else { score }
    }
}
