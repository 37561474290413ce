//! Why input could not be read.

use super::{plain::excerpt, variations::VariationError};
use crate::rules::{Colour, IllegalMove, ParseMoveError, Size, SizeError};

/// The input holds no readable game. For a bad move, the message gives its number, its text and the cause.
///
/// The message is one short line that is safe to show, whatever the input held.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(Fault);

impl ReadError {
    /// The number of the move at fault, counting the input's moves from 1 in order of play.
    pub fn move_number(&self) -> Option<usize> {
        match self.0 {
            Fault::Move { number, .. } => Some(number),
            _ => None,
        }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("the input is over 1 MB, too large for a record")]
    TooLarge,
    #[error("this is not a text file, so it cannot be a record")]
    NotText,
    #[error("no game found: expected moves such as \"e5 d5\", a link, or Abstract Play JSON")]
    NoGame,
    #[error("there is more than one game here: give one at a time")]
    SeveralGames,
    #[error("this is a record of \"{}\", not of QBF", excerpt(.0))]
    OtherGame(String),
    #[error("size \"{}\": {}", excerpt(.0), SizeError)]
    BadSize(String),
    #[error("the record gives two board sizes, {0} and {1}")]
    TwoSizes(Size, Size),
    #[error("the record's board size is {own}, but size {asked} was asked for")]
    OtherSize { own: Size, asked: Size },
    #[error("the JSON cannot be read: {0}")]
    Json(String),
    #[error("this JSON is not understood: it has no \"moves\", and is not a game's state from Abstract Play")]
    UnknownJson,
    #[error("there is more than one game here: the archive holds {0} games of QBF, so give one at a time")]
    Archive(usize),
    #[error("the archive holds {games} games of QBF, and at most {limit} can be read")]
    ArchiveTooLarge { games: usize, limit: usize },
    #[error("none of the {0} games in this archive is a game of QBF")]
    ArchiveOfOthers(usize),
    #[error("the variations and notes have a \"{0}\" without its pair")]
    Unpaired(char),
    #[error(transparent)]
    Limit(VariationError),
    #[error(
        "move {number} {}, \"{}\": {cause}",
        if *.in_variation { "of a variation" } else { "in order of play" },
        excerpt(.text)
    )]
    Move { number: usize, text: String, cause: Cause, in_variation: bool },
}

/// What is wrong with one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("not a move ({0})")]
    Unreadable(#[from] ParseMoveError),
    #[error("not a move, though more moves follow it")]
    Interruption,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("{0} (no size was given, so 9 was assumed)")]
    OffAssumedBoard(IllegalMove),
    #[error("neither a move nor the next move number")]
    StrayNumber,
    #[error("it is numbered {0}, so a move before it is missing or extra")]
    Misnumbered(usize),
    #[error("only the side to move can resign, and that is {0}")]
    ResignsOutOfTurn(Colour),
    #[error("only the side to move can lose on time, and that is {0}")]
    TimeoutOutOfTurn(Colour),
    #[error("only the game itself can be lost on time")]
    TimeoutInVariation,
    #[error(transparent)]
    Variation(#[from] VariationError),
}
