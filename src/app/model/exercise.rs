//! A position to be solved against the computer: a puzzle, or a mistake from a review.

use super::Review;
use crate::{
    engine::{Answer, chance_of, puzzle::Puzzle, review::INACCURACY},
    rules::{Colour, Game, Move, Square},
};

#[derive(Clone, Debug)]
pub struct Exercise {
    pub source: Source,
    pub game: Game,
    /// The solver's side.
    pub colour: Colour,
    pub stage: Stage,
    /// Whether the first move has been given away.
    pub revealed: bool,
    /// The best first move, and the solver's chance after it.
    pub best: Square,
    par: f32,
    /// How many moves had been made at the start, and before the solver's last try.
    start: usize,
    before_try: usize,
}

#[derive(Clone, Debug)]
pub enum Source {
    /// `day` is set for the daily puzzle.
    Puzzle { puzzle: Box<Puzzle>, day: Option<u32> },
    /// One of the review's mistakes.
    Mistake { review: Box<Review>, index: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Solving,
    /// The computer is looking for its answer to the solver's move.
    Checking,
    /// The move failed, and the board shows why.
    Refuted,
    /// The computer is playing the refutation out, for both sides.
    Demonstrating,
    Solved,
}

impl Exercise {
    fn new(source: Source, game: Game, best: Square, par: f32) -> Self {
        let (colour, start) = (game.position().turn(), game.moves().len());
        Self { source, game, colour, stage: Stage::Solving, revealed: false, best, par, start, before_try: start }
    }

    pub fn puzzle(puzzle: Puzzle, day: Option<u32>) -> Self {
        let (game, solution) = (puzzle.game.clone(), puzzle.solution);
        Self::new(Source::Puzzle { puzzle: Box::new(puzzle), day }, game, solution, 1.0)
    }

    pub fn mistake(review: Box<Review>, index: usize) -> Option<Self> {
        let (checkers, judgement) = review.mistakes().nth(index)?;
        let (game, best) = (review.position_with(checkers), judgement.best);
        let par = chance_of(judgement.colour, review.answer_with(checkers)?.red_wins);
        Some(Self::new(Source::Mistake { review, index }, game, best, par))
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.source, Source::Puzzle { .. })
    }

    pub fn is_at_start(&self) -> bool {
        self.game.moves().len() == self.start
    }

    pub fn is_solved_unaided(&self) -> bool {
        self.stage == Stage::Solved && !self.revealed
    }

    pub fn awaits_answer(&self) -> bool {
        matches!(self.stage, Stage::Checking | Stage::Demonstrating)
    }

    /// The solver's last try, and the moves that followed it.
    pub fn line(&self) -> &[Move] {
        &self.game.moves()[self.before_try..]
    }

    pub fn attempt(&mut self, square: Square) {
        self.before_try = self.game.moves().len();
        if self.game.play(Move::Place(square)).is_err() {
            return;
        }
        self.stage = if !self.is_puzzle() && square == self.best { Stage::Solved } else { Stage::Checking };
        self.notice_the_end();
    }

    /// Takes the computer's view of the position after the solver's move, and plays its reply.
    pub fn respond(&mut self, answer: &Answer) {
        if self.stage == Stage::Checking {
            let holds = match self.source {
                Source::Puzzle { .. } if self.before_try == self.start => self.line() == [Move::Place(self.best)],
                Source::Puzzle { .. } => chance_of(self.colour, answer.red_wins) > 0.5,
                Source::Mistake { .. } => {
                    answer.proven != Some(!self.colour)
                        && self.par - chance_of(self.colour, answer.red_wins) < INACCURACY
                }
            };
            self.stage = match (holds, self.is_puzzle()) {
                (true, true) => Stage::Solving,
                (true, false) => Stage::Solved,
                (false, _) => Stage::Refuted,
            };
        }
        if self.stage != Stage::Solved && self.game.play(answer.best).is_ok() {
            self.notice_the_end();
        }
    }

    fn notice_the_end(&mut self) {
        if let Some(outcome) = self.game.outcome() {
            let is_won = outcome.winner == self.colour && !matches!(self.stage, Stage::Refuted | Stage::Demonstrating);
            self.stage = if is_won { Stage::Solved } else { Stage::Refuted };
        }
    }

    pub fn take_back(&mut self) {
        (self.game, self.stage) = (self.game.truncated(self.before_try), Stage::Solving);
    }

    /// Plays a refutation out to the end, or else marks the first move.
    pub fn reveal(&mut self) {
        match self.stage {
            Stage::Refuted if !self.game.is_over() => self.stage = Stage::Demonstrating,
            Stage::Solving if self.is_at_start() => self.revealed = true,
            _ => {}
        }
    }
}
