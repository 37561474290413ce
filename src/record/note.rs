//! What the reader assumed or left out.

use std::fmt;

use crate::rules::{Colour, Size};

/// Something the reader assumed or left out. It prints as one short line that is safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Nothing gave a board size, so the game was read on 9×9.
    SizeAssumed,
    /// A bare number before the first move was taken for the board size.
    SizeGuessed(Size),
    /// Text that might have been meant as moves was not read as moves.
    #[non_exhaustive]
    Skipped {
        /// The start of one such line.
        text: String,
        /// How many such lines there were.
        lines: usize,
    },
    /// What followed this label was read as moves, though the line might be a title.
    Labelled(String),
    /// A link ends in an ellipsis, as one shortened for display does.
    LinkCutShort,
    /// An Abstract Play game stopped on `timeout`, `draw` or `abandoned`, which the rules do not know.
    Stopped(String),
    /// This side resigned an Abstract Play game on the other's turn, which a game cannot hold.
    ResignedOutOfTurn(Colour),
    /// The record names this winner, and its moves do not lead there.
    ResultDiffers(Colour),
    /// An export from Abstract Play's Playground has side lines, which are not read.
    ExplorationLeftOut,
    /// Other games of QBF in the same archive could not be read.
    #[non_exhaustive]
    GamesLeftOut {
        /// How many.
        games: usize,
        /// What was wrong with the first.
        cause: String,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SizeAssumed => write!(f, "no board size was given, so 9×9 is assumed"),
            Self::SizeGuessed(size) => write!(f, "the {size} before the first move was taken for the board size"),
            Self::Skipped { text, lines: 1 } => write!(f, "\"{text}\" was not read as moves"),
            Self::Skipped { text, lines } => write!(f, "{lines} lines, such as \"{text}\", were not read as moves"),
            Self::Labelled(label) => write!(f, "what follows \"{label}\" was read as moves"),
            Self::LinkCutShort => write!(f, "the link ends in \"…\", so its last moves may be missing"),
            Self::Stopped(why) => write!(f, "the game stopped early ({why}), so it is left as it stood"),
            Self::ResignedOutOfTurn(loser) => {
                write!(f, "{loser} resigned on {}'s turn, so the game is left as it stood", !*loser)
            }
            Self::ResultDiffers(winner) => write!(f, "the record says that {winner} wins, but its moves do not"),
            Self::ExplorationLeftOut => write!(f, "only the main line was read, not the Playground's other lines"),
            Self::GamesLeftOut { games: 1, cause } => write!(f, "one game of the archive was left out: {cause}"),
            Self::GamesLeftOut { games, cause } => {
                write!(f, "{games} games of the archive were left out. In the first, {cause}")
            }
        }
    }
}
