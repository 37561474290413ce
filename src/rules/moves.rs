use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Size, Square};

/// What a player does on a turn. It prints, parses and serialises as `e5`, `swap` or `resign`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Move {
    /// Places a checker, or the root.
    Place(Square),
    /// The pie rule: the second player takes Red instead of placing a first checker.
    Swap,
    /// The side to move gives up.
    Resign,
}

/// The text names no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is a square such as e5, or swap, or resign")]
#[non_exhaustive]
pub struct ParseMoveError;

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square lies beyond the board's edge.
    #[error("the square is off the {0}×{0} board")]
    OffBoard(Size),
    /// A checker stands on the square.
    #[error("the square is taken")]
    Taken,
    /// No checker is beside the square.
    #[error("the square touches no checker")]
    TouchesNone,
    /// Two or more checkers are beside the square.
    #[error("the square touches more than one checker")]
    TouchesSeveral,
    /// A switch at any time but Blue's first turn.
    #[error("the switch is allowed only straight after the root")]
    SwapNotAllowed,
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
}

impl Move {
    /// The square of a placement.
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) => Some(square),
            Self::Swap | Self::Resign => None,
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        if text.eq_ignore_ascii_case("swap") {
            Ok(Self::Swap)
        } else if text.eq_ignore_ascii_case("resign") {
            Ok(Self::Resign)
        } else {
            text.parse().map(Self::Place).map_err(|_| ParseMoveError)
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Swap => f.pad("swap"),
            Self::Resign => f.pad("resign"),
        }
    }
}

impl From<Move> for String {
    fn from(played: Move) -> Self {
        played.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = ParseMoveError;

    fn try_from(text: String) -> Result<Self, ParseMoveError> {
        text.parse()
    }
}
