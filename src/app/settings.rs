//! The player's preferences.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        platform::{Device, WindowSize},
        save::{AppSave, Saved},
    },
    rules::Size,
    words::{Message, say},
};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredSettings")]
pub struct Settings {
    /// The board that was last chosen in New game.
    pub size: Size,
    pub pace: Pace,
    pub master_time: MasterTime,
    /// A file's name in `assets/themes`. With none, it is the first theme.
    pub theme: Option<String>,
    /// The toggles that the player has set. The others are as they start.
    toggles: BTreeMap<Toggle, bool>,
}

/// [`Settings`] as any version stored them.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredSettings {
    size: Size,
    pace: Pace,
    master_time: MasterTime,
    theme: Option<String>,
    toggles: BTreeMap<Toggle, bool>,
    /// Until version 3, the toggles that were on.
    on: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Toggle {
    ShowOwners,
    ShowSettled,
    ConfirmMoves,
    Sound,
    ColourBlind,
    ReducedMotion,
    Coach,
    MarkRootTakers,
    ShowClosing,
}

/// How fast two computers play each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    #[default]
    Steady,
    Fast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MasterTime {
    #[default]
    Normal,
    Long,
    Longest,
}

pub(super) fn plugin(app: &mut App) {
    app.save::<Settings>().save::<WindowSize>();
}

impl Saved for WindowSize {
    const KEY: &str = "window";
    const IS_LOCAL: bool = true;
}

impl Saved for Settings {
    const KEY: &str = "settings";
    const VERSION: u64 = 3;

    /// A finger slips more easily than a mouse, so a touch screen starts with the confirm step on.
    fn first(device: &Device) -> Self {
        let mut settings = Self::default();
        settings.toggles.extend(device.touch.then_some((Toggle::ConfirmMoves, true)));
        settings
    }
}

/// Each toggle as version 2 named it.
const VERSION_2_TOGGLES: [(Toggle, &str); 8] = [
    (Toggle::ShowOwners, "show_owners"),
    (Toggle::ConfirmMoves, "confirm_moves"),
    (Toggle::Sound, "sound"),
    (Toggle::ColourBlind, "colour_blind"),
    (Toggle::ReducedMotion, "reduced_motion"),
    (Toggle::Coach, "coach"),
    (Toggle::MarkRootTakers, "mark_root_takers"),
    (Toggle::ShowClosing, "show_closing"),
];

impl From<StoredSettings> for Settings {
    fn from(stored: StoredSettings) -> Self {
        let StoredSettings { size, pace, master_time, theme, mut toggles, on } = stored;
        if let Some(on) = on {
            for (toggle, name) in VERSION_2_TOGGLES {
                let was_on = on.iter().any(|listed| listed == name);
                if was_on != toggle.starts_on() {
                    toggles.entry(toggle).or_insert(was_on);
                }
            }
        }
        Self { size, pace, master_time, theme, toggles }
    }
}

impl Toggle {
    /// In the order that Settings lists them.
    pub const ALL: [Self; 9] = [
        Self::ShowOwners,
        Self::ShowSettled,
        Self::ConfirmMoves,
        Self::Sound,
        Self::ColourBlind,
        Self::ReducedMotion,
        Self::Coach,
        Self::MarkRootTakers,
        Self::ShowClosing,
    ];

    pub const fn starts_on(self) -> bool {
        matches!(self, Self::ShowOwners | Self::ShowSettled | Self::Sound)
    }

    pub const fn key(self) -> Option<char> {
        match self {
            Self::ShowOwners => Some('o'),
            Self::ConfirmMoves => Some('k'),
            Self::Sound => Some('j'),
            _ => None,
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::ShowOwners => say!("toggle-show-owners"),
            Self::ShowSettled => say!("toggle-show-settled"),
            Self::ConfirmMoves => say!("toggle-confirm-moves"),
            Self::Sound => say!("toggle-sound"),
            Self::ColourBlind => say!("toggle-colour-blind"),
            Self::ReducedMotion => say!("toggle-reduced-motion"),
            Self::Coach => say!("toggle-coach"),
            Self::MarkRootTakers => say!("toggle-mark-root-takers"),
            Self::ShowClosing => say!("toggle-show-closing"),
        }
    }
}

impl Settings {
    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.toggles.get(&toggle).copied().unwrap_or(toggle.starts_on())
    }

    pub fn flip(&mut self, toggle: Toggle) {
        self.toggles.insert(toggle, !self.is_on(toggle));
    }

    pub fn animates(&self, device: &Device) -> bool {
        !self.is_on(Toggle::ReducedMotion) && !device.prefers_reduced_motion
    }
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Steady, Self::Fast];

    pub fn label(self) -> Message {
        match self {
            Self::Slow => say!("pace-slow"),
            Self::Steady => say!("pace-steady"),
            Self::Fast => say!("pace-fast"),
        }
    }

    /// The least time that a move takes.
    pub const fn pause(self) -> Duration {
        Duration::from_millis([1800, 700, 150][self as usize])
    }

    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl MasterTime {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Long, Self::Longest];

    pub fn label(self) -> Message {
        say!("seconds-short", seconds = self.millis().div_ceil(1000))
    }

    /// A little under the label, to leave time for the answer to reach the screen.
    pub const fn millis(self) -> u32 {
        [1800, 9800, 29_800][self as usize]
    }
}
