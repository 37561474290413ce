//! The player's preferences.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        platform::{Device, WindowSize},
        save::{AppSave, Saved, merge_entries},
    },
    rules::Size,
};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The board of the next game.
    pub size: Size,
    pub pace: Pace,
    pub master_time: MasterTime,
    /// The toggles that are on.
    on: BTreeSet<Toggle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Toggle {
    ShowOwners,
    ConfirmMoves,
    Sound,
    ColourBlind,
    ReducedMotion,
    Coach,
    DimDead,
    MarkRootTakers,
    ShowClosing,
}

/// Each toggle as Settings lists it, with its key if it has one.
pub const TOGGLES: &[(Toggle, &str, Option<char>)] = &[
    (Toggle::ShowOwners, "Show owners", Some('o')),
    (Toggle::ConfirmMoves, "Confirm moves", Some('k')),
    (Toggle::Sound, "Sound", Some('j')),
    (Toggle::ColourBlind, "Colour-blind shapes", None),
    (Toggle::ReducedMotion, "Reduced motion", None),
    (Toggle::Coach, "Coach: offer to take back a lost win", None),
    (Toggle::DimDead, "Dim checkers that no longer matter", None),
    (Toggle::MarkRootTakers, "Star moves that take the root", None),
    (Toggle::ShowClosing, "Cross out what a move closes", None),
];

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

pub(super) fn plugin(app: &mut App) {
    app.save::<Settings>().save::<WindowSize>();
}

impl Saved for WindowSize {
    const KEY: &str = "window";
    const IS_LOCAL: bool = true;
}

impl Saved for Settings {
    const KEY: &str = "settings";

    /// A finger slips more easily than a mouse, so a touch screen starts with the confirm step on.
    fn first(device: &Device) -> Self {
        let mut settings = Self::default();
        settings.on.extend(device.touch.then_some(Toggle::ConfirmMoves));
        settings
    }

    /// The toggles are one entry, but each is a choice of its own.
    fn merge(&mut self, theirs: Self, world: &World) {
        let first = Self::first(world.resource()).on;
        let flipped_here = &self.on ^ &first;
        let flipped_there = &(&theirs.on ^ &Self::default().on) & &(&theirs.on ^ &first);
        merge_entries(self, &theirs, world.resource());
        self.on = &first ^ &(&flipped_here | &flipped_there);
    }
}

impl Default for Settings {
    fn default() -> Self {
        let on = [Toggle::ShowOwners, Toggle::Sound].into();
        Self { size: Size::default(), pace: Pace::Steady, master_time: MasterTime::Normal, on }
    }
}

impl Settings {
    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.on.contains(&toggle)
    }

    pub fn flip(&mut self, toggle: Toggle) {
        if !self.on.remove(&toggle) {
            self.on.insert(toggle);
        }
    }

    pub fn animates(&self, device: &Device) -> bool {
        !self.is_on(Toggle::ReducedMotion) && !device.prefers_reduced_motion
    }
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Steady, Self::Fast];

    pub const fn label(self) -> &'static str {
        ["Slow", "Steady", "Fast"][self as usize]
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

    pub const fn label(self) -> &'static str {
        ["2 s", "10 s", "30 s"][self as usize]
    }

    /// A little under the label, to leave time for the answer to reach the screen.
    pub const fn millis(self) -> u32 {
        [1800, 9800, 29_800][self as usize]
    }
}
