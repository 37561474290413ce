//! What the reader assumed or left out.

use std::fmt;

use super::error::ReadError;
use crate::{
    rules::{Colour, Size},
    words::{Message, say},
};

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
        #[doc(hidden)]
        error: Box<ReadError>,
    },
}

impl Note {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        Message::from_clause(self.clause())
    }

    fn clause(&self) -> Message {
        match self {
            Self::SizeAssumed => say!("reading-size-assumed"),
            Self::SizeGuessed(size) => say!("reading-size-guessed", side = size.side()),
            Self::Skipped { text, lines } => say!("reading-skipped", text = text.as_str(), lines = *lines),
            Self::Labelled(label) => say!("reading-labelled", label = label.as_str()),
            Self::LinkCutShort => say!("reading-link-cut-short"),
            Self::Stopped(why) => say!("reading-stopped", why = why.as_str()),
            Self::ResignedOutOfTurn(loser) => say!("reading-resigned-out-of-turn", loser = *loser, mover = !*loser),
            Self::ResultDiffers(winner) => say!("reading-result-differs", winner = *winner),
            Self::ExplorationLeftOut => say!("reading-exploration-left-out"),
            Self::GamesLeftOut { games, error, .. } => {
                say!("reading-games-left-out", games = *games, cause = error.clause())
            }
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.clause().fmt(f)
    }
}
