//! Who sits in each seat.

use std::{ops::Index, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{engine::Level, rules::Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Human,
    Computer(Level),
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        text.parse().map(Self::Computer).map_err(|cause| format!("a player is `human` or a level; {cause}"))
    }
}

/// The player who places the root, then the one who may switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players(pub Player, pub Player);

impl Default for Players {
    fn default() -> Self {
        Self(Player::Human, Player::Computer(Level::GENTLEST))
    }
}

impl Index<Seat> for Players {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        match seat {
            Seat::First => &self.0,
            Seat::Second => &self.1,
        }
    }
}

impl Players {
    pub const HUMANS: Self = Self(Player::Human, Player::Human);

    pub fn with(self, seat: Seat, player: Player) -> Self {
        match seat {
            Seat::First => Self(player, self.1),
            Seat::Second => Self(self.0, player),
        }
    }

    pub fn are_computers(self) -> bool {
        self.0 != Player::Human && self.1 != Player::Human
    }

    /// The human's seat and the level faced, when one human plays the computer.
    pub fn solo(self) -> Option<(Seat, Level)> {
        match self {
            Self(Player::Human, Player::Computer(level)) => Some((Seat::First, level)),
            Self(Player::Computer(level), Player::Human) => Some((Seat::Second, level)),
            _ => None,
        }
    }

    /// Whether the screen may call this seat "you".
    pub fn is_you(self, seat: Seat) -> bool {
        self.solo().is_some_and(|(yours, _)| yours == seat)
    }

    pub fn name(self, seat: Seat) -> &'static str {
        match (self[seat], seat) {
            (Player::Computer(level), _) => level.name(),
            _ if self.is_you(seat) => "You",
            (Player::Human, Seat::First) => "Player 1",
            (Player::Human, Seat::Second) => "Player 2",
        }
    }
}
