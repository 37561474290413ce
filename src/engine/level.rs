//! The computer's eight strengths, by number and by name, and the strengths between them.

use std::{fmt, str::FromStr};

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Random;

/// A strength is in hundredths of a level.
const STEP: u16 = 100;
const NAMES: [&str; 8] = ["Seedling", "Sprout", "Sapling", "Birch", "Maple", "Oak", "Sequoia", "Master"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 8, or one of {}", NAMES.join(", "))]
pub struct LevelError;

impl Level {
    pub const GENTLEST: Self = Self(1);
    pub const MASTER: Self = Self(8);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::GENTLEST.0..=Self::MASTER.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn name(self) -> &'static str {
        NAMES[self.0 as usize - 1]
    }

    /// The next stronger, if there is one.
    pub fn above(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    /// In hundredths of a level.
    pub const fn strength(self) -> u16 {
        self.0 as u16 * STEP
    }

    pub fn nearest(strength: u16) -> Self {
        Self::at_most(strength.saturating_add(STEP / 2))
    }

    /// One of the two levels on either side of a strength. The nearer is the likelier.
    pub fn drawn(strength: u16, random: &mut Random) -> Self {
        Self::at_most(strength.saturating_add(random.random_range(0..STEP)))
    }

    fn at_most(strength: u16) -> Self {
        Self::all().rfind(|level| level.strength() <= strength).unwrap_or(Self::GENTLEST)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl TryFrom<u8> for Level {
    type Error = LevelError;

    fn try_from(number: u8) -> Result<Self, LevelError> {
        Self::all().find(|level| level.0 == number).ok_or(LevelError)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::all()
            .find(|level| level.name().eq_ignore_ascii_case(text) || text.parse() == Ok(level.0))
            .ok_or(LevelError)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
