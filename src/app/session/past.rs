//! A game that is over, and what it adds to the ladder.

use serde::{Deserialize, Serialize};

use super::{
    lineup::{Lineup, Player},
    live::Start,
};
use crate::{
    engine::Level,
    rules::{Ending, Game, Seat, Size},
    words::{Message, say},
};

pub const GAMES_KEPT: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastGame {
    pub game: Game,
    pub lineup: Lineup,
    /// Days since 1970.
    pub day: u32,
    pub counting: Counting,
    /// Names an online game, whose end more than one tab may see.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub online: Option<String>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Counting {
    Counts,
    Helped,
    /// It was not one person against the computer.
    Casual,
    /// It was played in the first release, whose scores were kept apart from its games.
    Earlier,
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

    pub(super) fn is_won_here(&self) -> bool {
        let Some(winner) = self.game.outcome().map(|outcome| self.game.seat_of(outcome.winner)) else { return false };
        if self.lineup.is_online() { self.lineup.is_you(winner) } else { self.lineup.players[winner] == Player::Human }
    }

    pub(super) fn summary(&self) -> GameResult {
        let seat = self.lineup.your_seat().unwrap_or(Seat::First);
        GameResult {
            opponent: self.lineup.players[!seat],
            size: self.game.size(),
            seat,
            start: self.start,
            won: self.game.outcome().is_some_and(|outcome| self.game.seat_of(outcome.winner) == seat),
            counts: self.counting == Counting::Counts,
            day: self.day,
        }
    }

    /// The level faced and the point won or lost, if the game counts.
    pub fn score(&self) -> Option<(Level, Score)> {
        let (seat, computer) = self.lineup.players.solo().filter(|_| self.counting == Counting::Counts)?;
        let has_won = self.game.seat_of(self.game.outcome()?.winner) == seat;
        Some((computer.level()?, Score { won: has_won.into(), lost: (!has_won).into() }))
    }
}
