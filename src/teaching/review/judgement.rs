//! What a review says about a position and about a move.

use serde::{Deserialize, Serialize};

use crate::engine::{Answer, chance_of};
use crate::rules::{Colour, Move, Seat, Square};
use crate::words::Message;

/// How the colours stand in a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// Red's chance, from 0 to 1.
    pub red_wins: f32,
    /// The winner under perfect play, where that is proven.
    pub proven: Option<Colour>,
}

/// How one player stands, whichever colour the switch leaves them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    /// From 0 to 1, and one of those two if it is proven.
    pub wins: f32,
    pub proven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// One move of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub played: Move,
    /// The move played, unless another is better. In a lost position none is.
    pub best: Move,
    /// The side whose turn it was, which for the switch is Blue.
    pub colour: Colour,
    pub seat: Seat,
    /// Where `before` and `after` are both proven, a blunder if they differ and otherwise good. Elsewhere it compares
    /// two guesses of the search, but a proven loss is at least an inaccuracy while another move may win.
    pub verdict: Verdict,
    /// It turned a proven win into a proven loss.
    pub lost_the_game: bool,
    /// The player's chance with the best move. It is never below `after`.
    pub before: Chance,
    /// The player's chance with the move played.
    pub after: Chance,
    /// Up to five placements from the position before the move, in turn from `colour`'s on: `best` and what follows
    /// it. It is empty if `best` is the switch.
    pub line: Vec<Square>,
    /// The opponent's best answer to the move played.
    pub reply: Option<Square>,
    /// Whether another square was legal.
    pub had_choice: bool,
    /// What the move did, or if it is marked, how it fell short of `best`.
    pub sentence: Message,
}

impl Standing {
    pub const fn of(answer: &Answer) -> Self {
        Self { red_wins: answer.red_wins, proven: answer.proven }
    }

    pub(super) fn won_by(winner: Colour) -> Self {
        Self { red_wins: chance_of(winner, 1.0), proven: Some(winner) }
    }

    pub fn chance(self, colour: Colour) -> Chance {
        Chance { wins: chance_of(colour, self.red_wins), proven: self.proven.is_some() }
    }

    pub fn leader(self) -> Colour {
        if self.red_wins > 0.5 { Colour::Red } else { Colour::Blue }
    }
}

impl Chance {
    pub fn is_won(self) -> bool {
        self.proven && self.wins > 0.5
    }

    pub fn is_lost(self) -> bool {
        self.proven && self.wins < 0.5
    }

    /// A proof ranks beyond even the surest guess.
    pub(super) fn is_above(self, other: Self) -> bool {
        let rank = |chance: Self| chance.wins + f32::from(chance.is_won()) - f32::from(chance.is_lost());
        rank(self) > rank(other)
    }
}

impl Verdict {
    /// For giving up this much chance.
    pub(super) fn of_loss(loss: f32) -> Self {
        match loss {
            0.3.. => Self::Blunder,
            0.2.. => Self::Mistake,
            0.1.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }
}

impl Judgement {
    /// Whether it is marked and gave up a real chance. A proven loss in a position that looked hopeless did not.
    pub fn is_costly(&self) -> bool {
        self.verdict != Verdict::Good && Verdict::of_loss(self.before.wins - self.after.wins) != Verdict::Good
    }

    /// Whether another try in the same position, judged by [`Review::of_retry`](super::Review::of_retry), puts this
    /// move right. The move itself never does, and `best` always does.
    pub fn is_mended_by(&self, retry: &Self) -> bool {
        match retry.played {
            tried if tried == self.played => false,
            tried if tried == self.best => true,
            _ if retry.after.proven => retry.after.is_won(),
            _ if self.before.proven => retry.verdict == Verdict::Good && retry.after.wins > 0.5,
            _ => Verdict::of_loss(self.before.wins - retry.after.wins) == Verdict::Good,
        }
    }
}
