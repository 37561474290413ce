//! The puzzle in hand.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::save::Saved,
    engine::{Answer, chance_of},
    rules::{Colour, Game, Move, Square},
    teaching::{
        Idea,
        puzzle::{Puzzle, Task, lookahead, strength::Mark},
    },
};

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OpenPuzzle {
    pub current: Option<PuzzleAttempt>,
    /// A daily puzzle that was under way when another was opened.
    pub set_aside: Option<PuzzleAttempt>,
    /// The keys of the latest puzzles that were left for the next one, finished or not. The oldest is first.
    pub skipped: Vec<u32>,
    /// The puzzle that release 1.1 had open. It comes next.
    #[serde(rename = "attempt", skip_serializing)]
    pub left_open: Option<LeftOpen>,
}

#[derive(Deserialize)]
pub struct LeftOpen {
    pub start: Option<Game>,
}

impl Saved for OpenPuzzle {
    const KEY: &str = "open-puzzle";
    const IS_LOCAL: bool = true;
}

impl OpenPuzzle {
    pub fn replace(&mut self, next: Option<PuzzleAttempt>) {
        let next_day = next.as_ref().and_then(PuzzleAttempt::day);
        let is_under_way =
            |left: &PuzzleAttempt| left.day().is_some() && left.day() != next_day && !left.is_answer_out();
        let left = [self.set_aside.take(), std::mem::replace(&mut self.current, next)];
        self.set_aside = left.into_iter().flatten().filter(is_under_way).max_by_key(PuzzleAttempt::day);
    }
}

/// Puzzles that are played one after another.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Series {
    /// Whichever fit the player's rating.
    Any,
    Grade(u8),
    Idea(Idea),
    /// Days since 1970.
    Daily(u32),
    Mistakes,
    Run,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PuzzleAttempt {
    pub puzzle: Puzzle,
    pub series: Series,
    /// The player's rating beforehand, if this is a first try that counts toward it.
    pub rated_from: Option<u16>,
    pub game: Game,
    pub stage: Stage,
    /// The help that is on screen, with the right move that it is about.
    pub help: Option<(Help, Square)>,
    /// The most help that has been asked for, at any step.
    pub most_help: Option<Help>,
    pub slips: u32,
    #[serde(skip)]
    pub epilogue: Epilogue,
    /// For a side to pick: the winning move in each position that the computer has looked at, if it proved one.
    #[serde(skip)]
    pub proven_moves: Vec<Option<Square>>,
    /// How many moves had been made before the solver's last try.
    before_try: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    Hint,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Solving,
    /// The computer is looking for the right move, to help with it.
    Looking(Help),
    /// The computer is looking for its reply to the solver's move.
    Checking,
    /// The move failed, and the board shows why.
    Refuted,
    /// The computer is playing the refutation out, for both sides.
    Demonstrating,
    /// The one try that there was has failed, or has been given up.
    Missed,
    /// A run's clock has stopped it. That counts for nothing, and the answer stays a secret.
    CutShort,
    Solved,
}

/// What is on the board once a puzzle is over.
#[derive(Clone, Default, PartialEq)]
pub enum Epilogue {
    /// The board is as the player left it.
    #[default]
    Verdict,
    /// The first position, with its answer.
    Why(Square),
    /// The position before a win was thrown away, with a move that keeps it.
    BeforeSlip(Box<Game>, Square),
    /// The computer plays both sides.
    Playout(Box<Game>),
}

impl PuzzleAttempt {
    pub fn new(puzzle: &Puzzle, series: Series) -> Self {
        Self {
            puzzle: puzzle.clone(),
            series,
            rated_from: None,
            game: puzzle.game.clone(),
            stage: Stage::Solving,
            help: None,
            most_help: None,
            slips: 0,
            epilogue: Epilogue::Verdict,
            proven_moves: Vec::new(),
            before_try: puzzle.game.moves().len(),
        }
    }

    /// The side that moves first.
    pub const fn colour(&self) -> Colour {
        self.puzzle.game.position().turn()
    }

    /// The side that the player is on, which a switch changes. Whoever only judges a position has none.
    pub fn side(&self) -> Option<Colour> {
        match (self.puzzle.task, self.stage) {
            (Task::Choose(_), _) if !self.game.can_swap() => None,
            (Task::Choose(right), Stage::Solved) => Some(right),
            (Task::Choose(right), Stage::Missed) if self.slips > 0 => Some(!right),
            _ => Some(self.colour()),
        }
    }

    pub const fn day(&self) -> Option<u32> {
        if let Series::Daily(day) = self.series { Some(day) } else { None }
    }

    pub fn is_at_start(&self) -> bool {
        self.game == self.puzzle.game
    }

    pub const fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Missed | Stage::CutShort)
    }

    pub fn is_shown(&self) -> bool {
        self.most_help == Some(Help::Answer) || self.stage == Stage::Missed
    }

    /// The idea and the review give the answer away, so they wait for this.
    pub fn is_answer_out(&self) -> bool {
        self.is_over() || self.is_shown()
    }

    /// The help that is on screen. A hint for a side is about no move, and stays.
    pub fn help_shown(&self) -> Option<Help> {
        match self.puzzle.task {
            Task::Choose(_) => self.most_help,
            Task::Win(_) | Task::Hold(_) => self.help.map(|(help, _)| help),
        }
    }

    /// How it has gone, once that is decided.
    pub fn mark(&self) -> Option<Mark> {
        match (self.stage, self.most_help) {
            _ if self.slips > 0 || self.is_shown() => Some(Mark::Failed),
            (Stage::Solved, Some(_)) => Some(Mark::Hinted),
            (Stage::Solved, None) => Some(Mark::Clean),
            _ => None,
        }
    }

    /// The solver's last try, and the moves that followed it.
    pub fn line(&self) -> &[Move] {
        self.game.moves().get(self.before_try..).unwrap_or_default()
    }

    pub fn before_try(&self) -> Game {
        self.game.truncated(self.before_try)
    }

    pub fn after_try(&self) -> Game {
        self.game.truncated(self.before_try.saturating_add(1))
    }

    pub fn try_move(&mut self, square: Square) {
        let before = self.game.moves().len();
        if self.stage != Stage::Solving || self.game.play(Move::Place(square)).is_err() {
            return;
        }
        self.before_try = before;
        self.help = None;
        match self.puzzle.task {
            Task::Win(_) if self.series != Series::Run => {
                self.stage = Stage::Checking;
                self.notice_the_end();
            }
            _ if self.puzzle.square() == Some(square) => self.stage = Stage::Solved,
            Task::Hold(_) => {
                self.slip();
                if let Some(reply) = lookahead::quickest_win(self.game.position(), lookahead::QUICK_LOSS) {
                    _ = self.game.play(Move::Place(reply));
                }
            }
            Task::Win(_) | Task::Choose(_) => {
                self.slip();
                self.give_up();
            }
        }
    }

    pub fn choose(&mut self, side: Colour) {
        if self.puzzle.task == Task::Choose(side) {
            self.stage = Stage::Solved;
        } else {
            self.slip();
            self.give_up();
        }
    }

    /// Ends it, with the answer on the board.
    fn give_up(&mut self) {
        self.game = self.puzzle.game.clone();
        self.help = self.puzzle.square().map(|square| (Help::Answer, square));
        self.stage = Stage::Missed;
    }

    pub fn take_back(&mut self) {
        self.game = self.before_try();
        self.stage = Stage::Solving;
    }

    pub fn ask_for(&mut self, help: Help) {
        self.most_help = self.most_help.max(Some(help));
        if let Task::Choose(_) = self.puzzle.task {
            if help == Help::Answer {
                self.give_up();
            }
            return;
        }
        if self.stage != Stage::Solving {
            self.take_back();
        }
        let known = self.puzzle.square().filter(|_| self.is_at_start()).or(self.help.map(|(_, square)| square));
        self.help = known.map(|square| (help, square));
        self.stage = if known.is_some() { Stage::Solving } else { Stage::Looking(help) };
    }

    /// Takes the computer's view of the position on the board.
    pub fn hear(&mut self, answer: &Answer) {
        match self.stage {
            Stage::Looking(help) => {
                self.stage = Stage::Solving;
                self.help = answer.best.square().map(|square| (help, square));
                return;
            }
            Stage::Solved | Stage::Missed => return self.hear_afterwards(answer),
            // Once the answer has been shown, so is each move that follows it.
            Stage::Checking if self.still_wins(answer) && self.is_shown() => self.stage = Stage::Looking(Help::Answer),
            Stage::Checking if self.still_wins(answer) => self.stage = Stage::Solving,
            Stage::Checking => self.slip(),
            _ => {}
        }
        if self.game.play(answer.best).is_ok() {
            self.notice_the_end();
        }
    }

    /// A position from the player's own game may have more than one winning move, so a proof outranks the answer.
    fn still_wins(&self, answer: &Answer) -> bool {
        match answer.proven {
            Some(winner) => winner == self.colour(),
            None if self.before_try() == self.puzzle.game => self.game.placements().next_back() == self.puzzle.square(),
            None => chance_of(self.colour(), answer.red_wins) > 0.5,
        }
    }

    const fn slip(&mut self) {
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
