//! One position with one thing to do, and the judging of a try.

use std::{collections::BTreeMap, error::Error};

use serde::Deserialize;

use super::words::{self, Claim};
use crate::rules::{Game, Move, Size, Square};
use crate::teaching::{reason, tactics};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Entry")]
pub struct Exercise {
    /// Unique across the tutorial and the course. Saved progress names it, so it never changes.
    pub id: String,
    /// The position, on 7×7.
    pub game: Game,
    /// The idea.
    pub teach: String,
    /// What to do.
    pub ask: String,
    /// Why the answer is right.
    pub praise: String,
    /// A push in the right direction, for after a wrong try.
    pub nudge: String,
    pub aim: Aim,
    /// What the four texts state as fact.
    pub claims: Vec<Claim>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    AnyMove,
    /// Tap one of these squares, placing nothing.
    Point(Vec<Square>),
    ChildOf(Square),
    TakeRoot,
    /// Own the root, and leave no move that takes it back.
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
    /// Place a root from which Red wins, or from which Blue does.
    Root {
        for_red: bool,
    },
    Switch,
    /// Decline the switch. The square is how Blue goes on to win.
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

/// What came of a try.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub right: bool,
    /// Whether a checker was placed. It is not for pointing, for the switch, or for a square that is not open.
    pub placed: bool,
    /// The game after the try, without the reply.
    pub game: Game,
    /// The opponent's answer that shows a wrong move up.
    pub reply: Option<Square>,
    /// The praise, or what went wrong. The nudge is not part of it.
    pub words: String,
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
                let right = self.game.size().squares().filter(|&square| self.attempt(square).right);
                let from_centre = |square: &Square| square.file().abs_diff(3) + square.rank().abs_diff(3);
                right.min_by_key(from_centre).map_or(Move::Resign, Move::Place)
            }
        }
    }

    /// Judges a tap on a square. Where the question is whether to switch, a tap on an open square means to stay.
    pub fn attempt(&self, square: Square) -> Attempt {
        let (before, mut game) = (self.game.position(), self.game.clone());
        let is_pointed_at = matches!(&self.aim, Aim::Point(squares) if squares.contains(&square));
        if self.input() == Input::Point || game.play(Move::Place(square)).is_err() {
            return self.without_checker(is_pointed_at, game, reason::what_is_on(before, square).to_string());
        }
        let (after, mover) = (game.position(), Some(before.turn()));
        let (right, reply) = match &self.aim {
            Aim::AnyMove => (true, None),
            Aim::ChildOf(parent) => (after.parent(square) == Some(*parent), None),
            Aim::TakeRoot => (after.root_owner() == mover, None),
            Aim::GuardRoot => {
                let reply = tactics::root_takers(after).iter().next();
                (after.root_owner() == mover && reply.is_none(), reply)
            }
            Aim::WinNow => (after.winner() == mover, None),
            Aim::WinInTwo => {
                let reply = tactics::defences(after).iter().next();
                (reply.is_none() && after.winner() != Some(after.turn()), reply)
            }
            Aim::Win { answers, replies } => (answers.contains(&square), replies.get(&square).copied()),
            Aim::Root { for_red } => (tactics::is_on_long_diagonal(game.size(), square) == *for_red, None),
            Aim::Point(_) | Aim::Switch | Aim::Stay(_) => return self.attempt_stay(),
        };
        let does = reason::why(&self.game, Move::Place(square)).to_string();
        let words = match (&self.aim, reply) {
            (Aim::Win { answers, .. }, _) if right && answers[0] != square => format!("That wins too. {does}"),
            _ if right => self.praise.clone(),
            (_, Some(reply)) => format!("Then {} answers: {}", after.turn(), reason::why(&game, Move::Place(reply))),
            (Aim::WinNow, _) if !game.is_over() => format!("{does} The game goes on."),
            (Aim::TakeRoot | Aim::GuardRoot, None) => format!("{does} {} owns the root.", after.turn()),
            (_, None) => does,
        };
        Attempt { right, placed: true, game, reply, words }
    }

    /// Judges any move, the switch included.
    pub fn attempt_move(&self, played: Move) -> Attempt {
        let mut game = self.game.clone();
        match played {
            Move::Place(square) => self.attempt(square),
            Move::Swap if self.input() == Input::Switch && game.play(played).is_ok() => self.without_checker(
                self.aim == Aim::Switch,
                game,
                "You switched, so that root is now yours to guard.".into(),
            ),
            _ => self.without_checker(false, game, self.ask.clone()),
        }
    }

    /// Judges the choice to stay Blue.
    pub fn attempt_stay(&self) -> Attempt {
        let right = matches!(self.aim, Aim::Stay(_));
        self.without_checker(right, self.game.clone(), "You stayed Blue, so your opponent keeps that root.".into())
    }

    fn without_checker(&self, right: bool, game: Game, if_wrong: String) -> Attempt {
        Attempt { right, placed: false, game, reply: None, words: if right { self.praise.clone() } else { if_wrong } }
    }
}

/// An exercise as the file has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    moves: String,
    teach: String,
    ask: String,
    praise: String,
    nudge: String,
    aim: Aim,
}

impl TryFrom<Entry> for Exercise {
    type Error = Box<dyn Error>;

    fn try_from(entry: Entry) -> Result<Self, Self::Error> {
        let mut claims = Vec::new();
        Ok(Self {
            id: entry.id,
            game: Game::from_moves(Size::Seven, words::moves(&entry.moves)?)?,
            teach: words::read(&entry.teach, &mut claims)?,
            ask: words::read(&entry.ask, &mut claims)?,
            praise: words::read(&entry.praise, &mut claims)?,
            nudge: words::read(&entry.nudge, &mut claims)?,
            aim: entry.aim,
            claims,
        })
    }
}
