//! Choosing a move, or analysing a position, for as long as the level or the clock allows.

use std::sync::Arc;

use super::strength::Strength;
use crate::engine::driver::{Driver, Limits, Workspace};
use crate::engine::traps::TrapSearch;
use crate::engine::{Answer, Goal, Knowledge, Random, chance_of, job::certainty};
use crate::rules::{Colour, Game, Square};

/// What analysis gives each move that is still open once the position is proven.
const DESCENTS_FOR_A_MOVE: u32 = 200;
const EXPANSIONS_FOR_A_MOVE: u64 = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// A level below Master.
    Casual,
    /// Master, or a hint.
    Winning,
    /// After a proof, it comes back to this many of the root's moves, to say what they are worth.
    Analysis { moves_left: usize },
}

pub struct Decision {
    driver: Driver,
    purpose: Purpose,
    traps: Option<TrapSearch>,
    is_booked_loss: bool,
    /// In a booked loss.
    best_defence: Option<Square>,
}

impl Decision {
    /// Starts on a game that has a root and no winner.
    pub fn new(
        game: &Game,
        goal: Goal,
        strength: Strength,
        traps: Option<TrapSearch>,
        knowledge: &Arc<Knowledge>,
        workspace: Workspace,
        random: &mut Random,
    ) -> Self {
        let limits = match strength.descents {
            Some(descents) => Limits::search_only(descents),
            None => Limits { spreads_visits: goal == Goal::Analyse, ..Limits::open_ended(game, knowledge) },
        };
        let driver = Driver::biased(game, knowledge, workspace, limits, |first| strength.distort(first, game, random));
        let purpose = match strength.descents {
            Some(_) => Purpose::Casual,
            None if goal == Goal::Analyse => Purpose::Analysis { moves_left: driver.edges().len() },
            None => Purpose::Winning,
        };
        let is_booked_loss = driver.is_booked_loss();
        let best_defence = if is_booked_loss { driver.mark_booked_answers() } else { None };
        Self { driver, purpose, traps, is_booked_loss, best_defence }
    }

    pub const fn work(&self) -> u64 {
        self.driver.work.total()
    }

    fn is_done(&self) -> bool {
        let score = self.driver.score();
        match self.purpose {
            Purpose::Casual => self.driver.limits.are_spent(),
            Purpose::Winning if self.best_defence.is_some() && self.traps.is_none() => true,
            Purpose::Winning => {
                score.is_won() || score.is_lost() && self.traps.as_ref().is_none_or(TrapSearch::is_finished)
            }
            Purpose::Analysis { moves_left } => moves_left == 0,
        }
    }

    pub fn answer(&self) -> Answer {
        let trap = self.traps.as_ref().and_then(|traps| traps.best(&self.driver));
        Answer::from_candidates(self.driver.candidates(trap.or(self.best_defence)), self.winner(), self.work())
    }

    /// Red's chance after the best move, before it is calibrated.
    pub fn searched_chance(&self) -> f32 {
        let best = self.driver.ranked()[0].score();
        self.winner().map_or(chance_of(self.driver.state.turn, best.chance()), certainty)
    }

    fn winner(&self) -> Option<Colour> {
        let mover = self.driver.state.turn;
        self.driver.score().winner(mover).or(self.is_booked_loss.then_some(!mover))
    }

    /// Makes room in a full graph, which takes some tens of milliseconds.
    pub fn tidy(&mut self) {
        if self.driver.tidy() {
            self.traps.iter_mut().for_each(TrapSearch::forget_root);
        }
    }

    /// Takes one turn, of at most about `most_work`, and tells whether the decision is made.
    pub fn advance(&mut self, most_work: u64) -> bool {
        if !self.is_done() {
            self.take_turn(most_work);
        }
        self.is_done()
    }

    fn take_turn(&mut self, most_work: u64) {
        if let Some(traps) = self.traps.as_mut().filter(|traps| traps.is_due(&self.driver)) {
            traps.take_turn(&mut self.driver, most_work);
        } else if let Purpose::Analysis { moves_left } = self.purpose
            && self.driver.score().is_proven()
        {
            self.purpose = Purpose::Analysis { moves_left: moves_left - 1 };
            self.judge_move(moves_left - 1);
        } else {
            let before = self.work();
            self.driver.take_turn(most_work);
            // A turn that meets nothing new still counts, so that a limit on work is always reached.
            self.driver.work.searched += u64::from(self.work() == before);
        }
    }

    /// The workspace, if it is Master's.
    pub fn into_workspace(self) -> Option<Workspace> {
        (self.purpose != Purpose::Casual).then_some(self.driver.workspace)
    }

    fn judge_move(&mut self, edge: usize) {
        if !self.driver.edges()[edge].score().is_proven() {
            self.driver.search_move(edge, DESCENTS_FOR_A_MOVE);
            self.driver.solve_move(edge, EXPANSIONS_FOR_A_MOVE);
        }
        self.driver.exchange_proofs();
    }
}
