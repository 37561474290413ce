//! A game that is over, and how it counts.

use serde::{Deserialize, Serialize};

use super::{
    lineup::{Lineup, Player},
    live::{LiveGame, Start},
};
use crate::{
    rules::{Ending, Game, Seat, Size},
    words::{Message, say},
};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct PastGame {
    pub game: Game,
    pub lineup: Lineup,
    /// Days since 1970.
    pub day: u32,
    pub counting: Counting,
    #[serde(default)]
    pub start: Start,
}

/// How a game went for the person at this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub opponent: Player,
    pub size: Size,
    /// Theirs. Where neither or both seats were, it is the first.
    pub seat: Seat,
    pub start: Start,
    pub won: bool,
    /// Whether it was against the computer, and had no help.
    pub counts: bool,
    /// Days since 1970.
    pub day: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Counting {
    Counts,
    Helped,
    /// It was not one person against the computer.
    Casual,
    /// It was played in the first release, whose scores were kept apart from its games.
    Earlier,
    /// Another copy of the game ended first.
    #[serde(skip)]
    Repeated,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub won: u32,
    pub lost: u32,
}

impl Score {
    pub fn plus(self, other: Self) -> Self {
        Self { won: self.won.saturating_add(other.won), lost: self.lost.saturating_add(other.lost) }
    }

    pub fn minus(self, other: Self) -> Self {
        Self { won: self.won.saturating_sub(other.won), lost: self.lost.saturating_sub(other.lost) }
    }

    /// The higher of each count.
    pub fn most(self, other: Self) -> Self {
        Self { won: self.won.max(other.won), lost: self.lost.max(other.lost) }
    }
}

impl PastGame {
    pub(super) fn of(live: &LiveGame, day: u32) -> Self {
        let counting = match live.players().solo() {
            None => Counting::Casual,
            Some(_) if live.helped => Counting::Helped,
            Some(_) => Counting::Counts,
        };
        Self { game: live.game.clone(), lineup: live.lineup.clone(), day, counting, start: live.start }
    }

    /// "You beat Sapling".
    pub fn result(&self) -> Message {
        self.lineup.result(&self.game).unwrap_or_default()
    }

    /// "by resignation" or "on time". It is empty for a game that was played out.
    pub fn ending(&self) -> Message {
        match self.game.outcome().map(|outcome| outcome.ending) {
            Some(Ending::Resignation) => say!("result-by-resignation"),
            Some(Ending::Time) => say!("result-on-time"),
            _ => Message::default(),
        }
    }
}
