//! [`Goal::Survey`](crate::engine::Goal::Survey): every placement gets its turn, until all are proven.

use super::probe::Probe;
use crate::engine::{Answer, Candidate, Knowledge, chance_of};
use crate::rules::{Colour, Game};

const NODES: usize = 150_000;
const TABLE_BYTES: usize = 1 << 24;
/// One placement's turn. Where the solver has a hope, it gets most of the work.
const DESCENTS: u32 = 80;
const EXPANSIONS: u32 = 400;

pub struct Survey {
    probe: Probe,
    mover: Colour,
    /// The edge whose turn it is.
    next: usize,
}

impl Survey {
    /// Starts on a game that has a root and no winner.
    pub fn new(game: &Game, knowledge: &Knowledge) -> Self {
        let mut probe = Probe::new(game, knowledge, NODES, TABLE_BYTES);
        // However short the time, every placement has a value.
        (0..probe.edges().len()).for_each(|edge| probe.search(Some(edge), 1, knowledge));
        Self { probe, mover: game.position().turn(), next: 0 }
    }

    /// Takes one step, and tells whether the survey is over.
    pub fn advance(&mut self, knowledge: &Knowledge) -> bool {
        let is_open = |probe: &Probe, edge: usize| !probe.edges()[edge].score().is_proven();
        let mut turns = (self.next..self.probe.edges().len()).chain(0..self.next);
        let Some(edge) = turns.find(|&edge| is_open(&self.probe, edge)) else { return true };
        self.probe.search(Some(edge), DESCENTS, knowledge);
        if is_open(&self.probe, edge) && self.probe.is_within_reach() {
            self.probe.solve(Some(edge), EXPANSIONS, knowledge);
        }
        self.next = edge + 1;
        false
    }

    pub const fn work(&self) -> u64 {
        self.probe.work()
    }

    pub fn answer(&self) -> Answer {
        let Answer { mut candidates, proven, work, .. } = self.probe.answer();
        let chance = |candidate: &Candidate| chance_of(self.mover, candidate.red_wins);
        // The sort is stable, so the quickest win stays first and the quickest loss last.
        candidates.sort_by(|a, b| chance(b).total_cmp(&chance(a)));
        Answer::from_candidates(candidates, proven, work)
    }
}
