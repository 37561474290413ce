//! One position with one thing to do.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::file::Entry;
use crate::rules::{Colour, Game, Move, Square};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Entry")]
pub struct Exercise {
    /// Unique across the tutorial and the course. Saved progress names it, so it never changes.
    pub id: String,
    pub game: Game,
    /// What to do.
    pub ask: Message,
    /// The idea.
    pub teach: Text,
    /// Why the answer is right.
    pub praise: Text,
    /// A push in the right direction, for after a wrong try.
    pub nudge: Text,
    pub aim: Aim,
    /// One way for the game to go on, which the board shows with the praise.
    pub sequel: Option<Game>,
    /// For each fact that the words mark, by its id: the moves that lead to the position it is about.
    pub facts: BTreeMap<u8, Vec<Move>>,
}

/// Words, and the squares that are lit while they show.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub words: Message,
    pub lit: Vec<Square>,
}

impl From<Message> for Text {
    /// It lights the squares that it names.
    fn from(words: Message) -> Self {
        Self { lit: words.squares(), words }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    AnyMove,
    /// Tap one of these squares, placing nothing.
    Point(Vec<Square>),
    /// Play on this square, which the task describes. Other moves may be as good.
    Place(Square),
    ChildOf(Square),
    TakeRoot,
    /// Leave the root yours, with no move that claims it back.
    GuardRoot,
    /// End the game with a win.
    WinNow,
    /// Leave no reply that stops a win on the next move.
    WinInTwo,
    /// Keep a won game won, as if there were no switch.
    Win {
        /// Every winning square. The words are about the first.
        answers: Vec<Square>,
        /// For each other square, a reply that wins for the opponent, unless it ends the game.
        replies: BTreeMap<Square, Square>,
    },
    /// Place a root from which this side is proven to win, or with `None`, one that is unsolved.
    Root {
        winner: Option<Colour>,
    },
    Switch,
    /// Decline the switch. The square is Blue's first move, which wins.
    Stay(Square),
}

/// What the player is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A checker on an open square: [`Exercise::attempt`].
    Place,
    /// A tap on any square: [`Exercise::attempt`].
    Point,
    /// One of two buttons: [`Exercise::attempt_move`] with [`Move::Swap`], or [`Exercise::attempt_stay`].
    Switch,
}

impl Exercise {
    pub const fn input(&self) -> Input {
        match self.aim {
            Aim::Point(_) => Input::Point,
            Aim::Switch | Aim::Stay(_) => Input::Switch,
            _ => Input::Place,
        }
    }

    /// The move that the praise is about, for "Show me". [`Self::attempt_move`] finds it right. Where the task is to
    /// point, it holds the square to point at.
    pub fn answer(&self) -> Move {
        match &self.aim {
            Aim::Win { answers, .. } | Aim::Point(answers) if !answers.is_empty() => Move::Place(answers[0]),
            Aim::Switch => Move::Swap,
            Aim::Stay(square) => Move::Place(*square),
            _ => {
                let right = self.game.size().squares().filter(|&square| self.attempt(square).is_right);
                let centre = self.game.size().side() / 2;
                let from_centre = |square: &Square| square.file().abs_diff(centre) + square.rank().abs_diff(centre);
                right.min_by_key(from_centre).map_or(Move::Resign, Move::Place)
            }
        }
    }
}
