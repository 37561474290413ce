//! Why input could not be read.

use super::{plain::excerpt, variations::VariationError};
use crate::{
    rules::{Colour, IllegalMove, ParseMoveError, Size},
    words::{Message, say},
};

/// The input holds no readable game. For a bad move, the message gives its number, its text and the cause.
///
/// The message is one short line that is safe to show, whatever the input held.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.clause())]
pub struct ReadError(Fault);

impl ReadError {
    /// The number of the move at fault, counting the input's moves from 1 in order of play.
    pub fn move_number(&self) -> Option<usize> {
        match self.0 {
            Fault::Move { number, .. } => Some(number),
            _ => None,
        }
    }

    #[doc(hidden)]
    pub fn message(&self) -> Message {
        Message::from_clause(self.clause())
    }

    pub(super) fn clause(&self) -> Message {
        self.0.clause()
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    TooLarge,
    NotText,
    NoGame,
    SeveralGames,
    OtherGame(String),
    BadSize(String),
    UnknownNotation(String),
    TwoSizes(Size, Size),
    OtherSize {
        own: Size,
        asked: Size,
    },
    /// In the parser's own words.
    Json(String),
    StackStartsLate,
    UnknownVariant(String),
    UnclearSwitch(String),
    UnknownJson,
    Archive(usize),
    ArchiveTooLarge {
        games: usize,
        limit: usize,
    },
    ArchiveOfOthers(usize),
    Unpaired(char),
    Limit(VariationError),
    Move {
        number: usize,
        text: String,
        cause: Cause,
        in_variation: bool,
    },
}

/// What is wrong with one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Unreadable,
    Interruption,
    Illegal(IllegalMove),
    OffAssumedBoard,
    StrayNumber,
    Misnumbered(usize),
    ResignsOutOfTurn(Colour),
    TimeoutOutOfTurn(Colour),
    TimeoutInVariation,
    Variation(VariationError),
}

impl Fault {
    fn clause(&self) -> Message {
        match self {
            Self::TooLarge => say!("unread-too-large"),
            Self::NotText => say!("unread-not-text"),
            Self::NoGame => say!("unread-no-game"),
            Self::SeveralGames => say!("unread-several-games"),
            Self::OtherGame(name) => say!("unread-other-game", name = excerpt(name)),
            Self::BadSize(text) => say!("unread-bad-size", text = excerpt(text)),
            Self::UnknownNotation(name) => say!("unread-notation", name = excerpt(name)),
            Self::TwoSizes(first, second) => say!("unread-two-sizes", first = first.side(), second = second.side()),
            Self::OtherSize { own, asked } => say!("unread-other-size", own = own.side(), asked = asked.side()),
            Self::Json(detail) => say!("unread-json", detail = detail.as_str()),
            Self::StackStartsLate => say!("unread-json-stack"),
            Self::UnknownVariant(name) => say!("unread-json-variant", name = excerpt(name)),
            Self::UnclearSwitch(text) => say!("unread-json-switch", text = excerpt(text)),
            Self::UnknownJson => say!("unread-json-unknown"),
            Self::Archive(games) => say!("unread-archive", games = *games),
            Self::ArchiveTooLarge { games, limit } => say!("unread-archive-too-large", games = *games, limit = *limit),
            Self::ArchiveOfOthers(games) => say!("unread-archive-of-others", games = *games),
            Self::Unpaired(mark) => say!("unread-unpaired", mark = mark.to_string()),
            Self::Limit(limit) => limit.clause(),
            Self::Move { number, text, cause, in_variation: false } => {
                say!("unread-move", number = *number, text = excerpt(text), cause = cause.clause())
            }
            Self::Move { number, text, cause, in_variation: true } => {
                say!("unread-move-of-variation", number = *number, text = excerpt(text), cause = cause.clause())
            }
        }
    }
}

impl Cause {
    fn clause(self) -> Message {
        match self {
            Self::Unreadable => say!("bad-move-unreadable"),
            Self::Interruption => say!("bad-move-interruption"),
            Self::Illegal(illegal) => illegal.clause(),
            Self::OffAssumedBoard => say!("bad-move-off-assumed-board"),
            Self::StrayNumber => say!("bad-move-stray-number"),
            // As text, because a message's numbers cannot be as large as the input's.
            Self::Misnumbered(number) => say!("bad-move-misnumbered", number = number.to_string()),
            Self::ResignsOutOfTurn(mover) => say!("bad-move-resigns-out-of-turn", colour = mover),
            Self::TimeoutOutOfTurn(mover) => say!("bad-move-timeout-out-of-turn", colour = mover),
            Self::TimeoutInVariation => say!("bad-move-timeout-in-variation"),
            Self::Variation(error) => error.clause(),
        }
    }
}

impl From<ParseMoveError> for Cause {
    fn from(_: ParseMoveError) -> Self {
        Self::Unreadable
    }
}

impl From<IllegalMove> for Cause {
    fn from(illegal: IllegalMove) -> Self {
        Self::Illegal(illegal)
    }
}

impl From<VariationError> for Cause {
    fn from(error: VariationError) -> Self {
        Self::Variation(error)
    }
}
