//! Errors as clauses: a command prints one as it is, and a screen shows it as a sentence.

use super::message::Message;
use crate::{rules::IllegalMove, say};

impl Message {
    pub(crate) fn from_clause(clause: Self) -> Self {
        say!("clause-as-sentence", clause = clause)
    }
}

/// Its `Display` does not use these, since the engine's worker would then link Fluent. A test keeps the two alike.
impl IllegalMove {
    #[doc(hidden)]
    pub fn message(self) -> Message {
        Message::from_clause(self.clause())
    }

    pub(crate) fn clause(self) -> Message {
        match self {
            Self::OffBoard(size) => say!("illegal-off-board", size = size),
            Self::Taken => say!("illegal-taken"),
            Self::TouchesNone => say!("illegal-touches-none"),
            Self::TouchesSeveral => say!("illegal-touches-several"),
            Self::SwapNotAllowed => say!("illegal-switch"),
            Self::GameOver => say!("illegal-game-over"),
        }
    }
}
