//! [`Goal::Study`](crate::engine::Goal::Study): the search, then the solver, then the line that follows the best move.

use super::probe::Probe;
use crate::engine::{Answer, Effort, Findings, Knowledge, chance_of};
use crate::rules::{Game, Square};

/// The work of one step, in descents or in expansions.
const SEARCH_STEP: u32 = 100;
const SOLVER_STEP: u32 = 400;
/// The moves in a line, and the most that each gets. The book leaves no winner more to solve than this.
const LINE: usize = 5;
const LINE_DESCENTS: u32 = 100;
const LINE_EXPANSIONS: u32 = 25_000;
const MOST_TABLE_BYTES: usize = 1 << 25;

pub struct Study {
    probe: Probe,
    /// The position in hand: the one asked about, and then those of the line.
    game: Game,
    effort: Effort,
    /// What is left for the position in hand.
    descents: u32,
    expansions: u32,
    findings: Findings,
    /// The answer about the position asked about, once the line has begun.
    verdict: Option<Answer>,
}

impl Study {
    /// Starts on a game that has a root and no winner.
    pub fn new(game: Game, effort: Effort, knowledge: &Knowledge) -> Self {
        let nodes = (effort.descents.min(1 << 16) + LINE as u32 * LINE_DESCENTS) as usize * 2;
        let table_bytes = (effort.expansions as usize).saturating_mul(32).clamp(1 << 12, MOST_TABLE_BYTES);
        let probe = Probe::new(&game, knowledge, nodes, table_bytes);
        if let Some(square) = effort.refuted.filter(|&square| game.position().check(square).is_ok()) {
            probe.rule_out(square, knowledge);
        }
        let expansions = if probe.is_within_reach() { effort.expansions } else { 0 };
        let guess = chance_of(game.position().turn(), probe.score().chance());
        let findings = Findings { guess, line: Vec::new(), solutions: Vec::new() };
        Self { probe, game, effort, descents: effort.descents, expansions, findings, verdict: None }
    }

    /// Takes one step, and tells whether the study is over.
    pub fn advance(&mut self, knowledge: &Knowledge) -> bool {
        if self.probe.score().is_proven() || self.descents == 0 && self.expansions == 0 {
            return !self.follow_line(knowledge);
        }
        if self.descents == 0 {
            self.probe.solve(None, take(&mut self.expansions, SOLVER_STEP), knowledge);
            return false;
        }
        self.probe.search(None, take(&mut self.descents, SEARCH_STEP), knowledge);
        if self.verdict.is_none() && !self.probe.score().is_proven() {
            self.findings.guess = self.probe.answer().red_wins;
        }
        false
    }

    pub const fn work(&self) -> u64 {
        self.probe.work()
    }

    pub fn answer(&self) -> Answer {
        let latest = self.probe.answer();
        Answer { work: latest.work, findings: Some(self.findings.clone()), ..self.verdict.clone().unwrap_or(latest) }
    }

    /// Adds the best move to the line, and tells whether there is more to add. A proven line holds only moves
    /// that keep the win.
    fn follow_line(&mut self, knowledge: &Knowledge) -> bool {
        let (answer, mover) = (self.probe.answer(), self.game.position().turn());
        let winner = self.verdict.get_or_insert_with(|| answer.clone()).proven;
        let is_sound = winner != Some(mover) || answer.proven == winner;
        let line: &mut Vec<Square> = &mut self.findings.line;
        if !is_sound || line.len() >= LINE || self.game.play(answer.best).is_err() {
            return false;
        }
        line.extend(answer.best.square());
        self.descents = LINE_DESCENTS;
        self.expansions = if winner == Some(!mover) { self.effort.expansions.min(LINE_EXPANSIONS) } else { 0 };
        let is_hopeless = line.len() == 1 && winner == Some(!mover);
        line.len() < LINE && !is_hopeless && !self.game.is_over() && self.probe.move_on(&self.game, knowledge)
    }
}

/// Takes up to `most` from what is left.
fn take(left: &mut u32, most: u32) -> u32 {
    let taken = most.min(*left);
    *left -= taken;
    taken
}
