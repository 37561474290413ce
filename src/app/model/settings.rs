//! The player's preferences, and what the device says about itself.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::Size;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The board of the next game.
    pub size: Size,
    pub pace: Pace,
    pub master_time: MasterTime,
    /// The toggles that are on.
    on: Vec<Toggle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Toggle {
    ShowOwners,
    ConfirmMoves,
    Sound,
    ColourBlind,
    ReducedMotion,
    DimDead,
    MarkRootTakers,
    ShowClosing,
}

/// How fast two computers play each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    Steady,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MasterTime {
    Normal,
    Long,
    Longest,
}

/// What the platform knows and the player need not be asked.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Device {
    pub touch: bool,
    pub prefers_reduced_motion: bool,
    /// Whether Share is on offer.
    pub shares: bool,
    /// Whether a link, a record or a flag opened the app.
    pub came_for_a_game: bool,
    /// Days since 1970, in UTC.
    pub today: u32,
}

impl FromWorld for Settings {
    fn from_world(world: &mut World) -> Self {
        let mut on = vec![Toggle::ShowOwners, Toggle::Sound];
        if world.get_resource::<Device>().is_some_and(|device| device.touch) {
            on.push(Toggle::ConfirmMoves);
        }
        Self { size: Size::default(), pace: Pace::Steady, master_time: MasterTime::Normal, on }
    }
}

impl Settings {
    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.on.contains(&toggle)
    }

    pub fn flip(&mut self, toggle: Toggle) {
        if self.is_on(toggle) {
            self.on.retain(|&other| other != toggle);
        } else {
            self.on.push(toggle);
        }
    }
}

impl Toggle {
    pub const fn label(self) -> &'static str {
        match self {
            Self::ShowOwners => "Show owners",
            Self::ConfirmMoves => "Confirm moves",
            Self::Sound => "Sound",
            Self::ColourBlind => "Colour-blind shapes",
            Self::ReducedMotion => "Reduced motion",
            Self::DimDead => "Dim what no longer matters",
            Self::MarkRootTakers => "Star moves that take the root",
            Self::ShowClosing => "Cross out what a move closes",
        }
    }
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Steady, Self::Fast];

    pub const fn label(self) -> &'static str {
        ["Slow", "Steady", "Fast"][self as usize]
    }

    /// The least time that a move takes.
    pub const fn millis(self) -> u32 {
        [1800, 700, 150][self as usize]
    }

    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl MasterTime {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Long, Self::Longest];

    pub const fn label(self) -> &'static str {
        ["2 s", "10 s", "30 s"][self as usize]
    }

    /// A little under the label, to leave time for the answer to reach the screen.
    pub const fn millis(self) -> u32 {
        [1800, 9800, 29_800][self as usize]
    }
}
