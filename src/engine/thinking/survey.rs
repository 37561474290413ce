//! [`Goal::Survey`](crate::engine::Goal::Survey): every placement gets its turn, until all are proven.

use std::sync::Arc;

use crate::engine::driver::{Driver, Limits, Workspace};
use crate::engine::{Answer, Candidate, Knowledge, chance_of};
use crate::rules::Game;

const NODES: usize = 150_000;
const TABLE_BYTES: usize = 1 << 24;
/// One placement's turn. Where the solver has a hope, it gets most of the work.
const DESCENTS: u32 = 80;
const EXPANSIONS: u64 = 400;

pub struct Survey {
    driver: Driver,
    /// The edge whose turn it is.
    next: usize,
}

impl Survey {
    /// Starts on a game that has a root and no winner.
    pub fn new(game: &Game, knowledge: &Arc<Knowledge>) -> Self {
        // All the work goes to single moves, and none to the position as a whole.
        let mut driver = Driver::new(game, knowledge, Workspace::new(NODES, TABLE_BYTES, 1), Limits::fixed(0, 0));
        // However short the time, every placement has a value.
        for edge in 0..driver.edges().len() {
            driver.search_move(edge, 1);
            driver.exchange_proofs();
        }
        Self { driver, next: 0 }
    }

    /// Takes one step, and tells whether the survey is over.
    pub fn advance(&mut self) -> bool {
        let mut turns = (self.next..self.driver.edges().len()).chain(0..self.next);
        let Some(edge) = turns.find(|&edge| self.is_open(edge)) else { return true };
        self.driver.search_move(edge, DESCENTS);
        self.driver.exchange_proofs();
        if self.is_open(edge) && self.driver.is_within_reach() {
            self.driver.solve_move(edge, EXPANSIONS);
            self.driver.exchange_proofs();
        }
        self.next = edge + 1;
        false
    }

    pub const fn work(&self) -> u64 {
        self.driver.work.total()
    }

    pub fn answer(&self) -> Answer {
        let Answer { mut candidates, proven, work, .. } = self.driver.answer();
        let chance = |candidate: &Candidate| chance_of(self.driver.state.turn, candidate.red_wins);
        // The sort is stable, so the quickest win stays first and the quickest loss last.
        candidates.sort_by(|a, b| chance(b).total_cmp(&chance(a)));
        Answer::from_candidates(candidates, proven, work)
    }

    fn is_open(&self, edge: usize) -> bool {
        !self.driver.edges()[edge].score().is_proven()
    }
}
