//! The puzzle in hand.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::save::Saved,
    engine::{Answer, chance_of},
    rules::{Colour, Game, Move, Square},
    teaching::puzzle::{self, Puzzle},
};

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OpenPuzzle {
    attempt: Option<PuzzleAttempt>,
}

impl Saved for OpenPuzzle {
    const KEY: &str = "open-puzzle";
    const IS_LOCAL: bool = true;
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PuzzleAttempt {
    start: Game,
    /// For the daily puzzle.
    pub day: Option<u32>,
    /// For a puzzle that was picked by its idea, so that the next is too.
    pub idea: Option<String>,
    pub game: Game,
    pub stage: Stage,
    /// The winning move here, once it has been shown.
    pub answer: Option<Square>,
    /// Whether an answer has been asked for, at any step.
    pub is_shown: bool,
    pub slips: u32,
    /// How many moves had been made before the solver's last try.
    before_try: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Solving,
    /// The computer is looking for the answer to show.
    Looking,
    /// The computer is looking for its reply to the solver's move.
    Checking,
    /// The move failed, and the board shows why.
    Refuted,
    /// The computer is playing the refutation out, for both sides.
    Demonstrating,
    Solved,
}

impl From<PuzzleAttempt> for OpenPuzzle {
    fn from(attempt: PuzzleAttempt) -> Self {
        Self { attempt: Some(attempt) }
    }
}

impl OpenPuzzle {
    /// There is none if its puzzle is no longer shipped.
    pub fn get(&self) -> Option<(&PuzzleAttempt, &'static Puzzle)> {
        self.attempt.as_ref().and_then(|attempt| Some((attempt, attempt.puzzle()?)))
    }

    pub fn attempt_mut(&mut self) -> Option<&mut PuzzleAttempt> {
        self.attempt.as_mut()
    }
}

impl PuzzleAttempt {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            start: puzzle.game.clone(),
            day: None,
            idea: None,
            game: puzzle.game.clone(),
            stage: Stage::Solving,
            answer: None,
            is_shown: false,
            slips: 0,
            before_try: puzzle.game.moves().len(),
        }
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        puzzle::all().iter().find(|puzzle| puzzle.game == self.start)
    }

    /// The solver's side.
    pub fn colour(&self) -> Colour {
        self.start.position().turn()
    }

    pub fn is_at_start(&self) -> bool {
        self.game == self.start
    }

    /// The idea and the review give the answer away, so they wait for this.
    pub fn is_answer_out(&self) -> bool {
        self.stage == Stage::Solved || self.is_shown
    }

    /// The solver's last try, and the moves that followed it.
    pub fn line(&self) -> &[Move] {
        self.game.moves().get(self.before_try..).unwrap_or_default()
    }

    /// The game as the solver's last try left it.
    pub fn after_try(&self) -> Game {
        self.game.truncated(self.before_try.saturating_add(1))
    }

    pub fn try_move(&mut self, square: Square) {
        let before = self.game.moves().len();
        if self.game.play(Move::Place(square)).is_ok() {
            self.before_try = before;
            self.stage = Stage::Checking;
            self.answer = None;
            self.notice_the_end();
        }
    }

    pub fn take_back(&mut self) {
        self.game = self.game.truncated(self.before_try);
        self.stage = Stage::Solving;
    }

    pub fn show_answer(&mut self) {
        if self.stage != Stage::Solving {
            self.take_back();
        }
        self.answer = self.puzzle().map(|puzzle| puzzle.solution).filter(|_| self.is_at_start());
        self.is_shown = true;
        self.stage = if self.answer.is_some() { Stage::Solving } else { Stage::Looking };
    }

    /// Takes the computer's view of the position on the board.
    pub fn hear(&mut self, answer: &Answer) {
        match self.stage {
            Stage::Looking => {
                self.stage = Stage::Solving;
                self.answer = answer.best.square();
                return;
            }
            Stage::Checking if self.still_wins(answer) => self.stage = Stage::Solving,
            Stage::Checking => self.slip(),
            _ => {}
        }
        if self.game.play(answer.best).is_ok() {
            self.notice_the_end();
        }
    }

    fn still_wins(&self, answer: &Answer) -> bool {
        match self.puzzle().filter(|_| self.before_try == self.start.moves().len()) {
            Some(puzzle) => self.line() == [Move::Place(puzzle.solution)],
            None => chance_of(self.colour(), answer.red_wins) > 0.5,
        }
    }

    fn slip(&mut self) {
        self.stage = Stage::Refuted;
        self.slips = self.slips.saturating_add(1);
    }

    fn notice_the_end(&mut self) {
        match (self.game.outcome(), self.stage) {
            (None, _) => {}
            (_, Stage::Refuted | Stage::Demonstrating) => self.stage = Stage::Refuted,
            (Some(outcome), _) if outcome.winner == self.colour() => self.stage = Stage::Solved,
            _ => self.slip(),
        }
    }
}
