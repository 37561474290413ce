//! [`Goal::Study`](crate::engine::Goal::Study): the search, then the solver, then the line that follows the best move.

use std::sync::Arc;

use crate::engine::driver::{Driver, Limits, Workspace};
use crate::engine::{Answer, Effort, Findings, Knowledge, chance_of};
use crate::rules::Game;

/// The moves in a line, and the most that each gets. A covered root leaves no winner more to solve than this.
const LINE: usize = 5;
const LINE_DESCENTS: u32 = 100;
const LINE_EXPANSIONS: u32 = 25_000;
const MOST_TABLE_BYTES: usize = 1 << 25;

pub struct Study {
    driver: Driver,
    /// The position in hand: the one asked about, and then those of the line.
    game: Game,
    effort: Effort,
    findings: Findings,
    /// The answer about the position asked about, once the line has begun.
    verdict: Option<Answer>,
}

impl Study {
    /// Starts on a game that has a root and no winner.
    pub fn new(game: Game, effort: Effort, knowledge: &Arc<Knowledge>) -> Self {
        let nodes = (effort.descents.min(1 << 16) + LINE as u32 * LINE_DESCENTS) as usize * 2;
        let table_bytes = (effort.expansions as usize).saturating_mul(32).clamp(1 << 12, MOST_TABLE_BYTES);
        let limits = Limits::fixed(effort.descents, effort.expansions);
        let mut driver = Driver::new(&game, knowledge, Workspace::new(nodes, table_bytes, 1), limits);
        if let Some(square) = effort.refuted.filter(|&square| game.position().check(square).is_ok()) {
            driver.rule_out(square);
        }
        if !driver.is_within_reach() {
            driver.limits.expansions = 0;
        }
        let guess = chance_of(game.position().turn(), driver.shown(driver.score()).chance());
        let findings = Findings { guess, line: Vec::new(), solutions: Vec::new() };
        Self { driver, game, effort, findings, verdict: None }
    }

    /// Takes one step, and tells whether the study is over.
    pub fn advance(&mut self) -> bool {
        if self.driver.score().is_proven() || self.driver.limits.are_spent() {
            return !self.follow_line();
        }
        let is_guessing = self.verdict.is_none() && self.driver.limits.descents > 0;
        self.driver.take_turn(u64::MAX);
        if is_guessing && !self.driver.score().is_proven() {
            self.findings.guess = self.driver.answer().red_wins;
        }
        false
    }

    pub const fn work(&self) -> u64 {
        self.driver.work.total()
    }

    pub fn answer(&self) -> Answer {
        let latest = self.driver.answer();
        Answer { work: latest.work, findings: Some(self.findings.clone()), ..self.verdict.clone().unwrap_or(latest) }
    }

    /// Adds the best move to the line, and tells whether there is more to add. A proven line holds only moves
    /// that keep the win.
    fn follow_line(&mut self) -> bool {
        let answer = self.driver.answer();
        let mover = self.game.position().turn();
        let winner = self.verdict.get_or_insert_with(|| answer.clone()).proven;
        let is_sound = winner != Some(mover) || answer.proven == winner;
        let line = &mut self.findings.line;
        if !is_sound || line.len() >= LINE || self.game.play(answer.best).is_err() {
            return false;
        }
        line.extend(answer.best.square());
        let expansions = if winner == Some(!mover) { self.effort.expansions.min(LINE_EXPANSIONS) } else { 0 };
        self.driver.limits = Limits::fixed(LINE_DESCENTS, expansions);
        let is_hopeless = line.len() == 1 && winner == Some(!mover);
        line.len() < LINE && !is_hopeless && !self.game.is_over() && self.driver.move_on(&self.game)
    }
}
