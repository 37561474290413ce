//! What the engine is asked and what it answers. Both travel to and from the web worker as JSON.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::rules::{Colour, Game, Move, Square};

/// One question about a game that is not over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub game: Game,
    pub goal: Goal,
    /// The most time to spend.
    pub millis: u32,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Choose a move as this level would, allowing for the switch.
    Play(Level),
    /// Judge the placements at full strength, as if there were no switch.
    Analyse,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub best: Move,
    /// Red's chance in the position asked about, from 0 to 1.
    pub red_wins: f32,
    /// The winner under perfect play, where that is proven.
    pub proven: Option<Colour>,
    /// The placements that the search judged, best first.
    pub candidates: Vec<Candidate>,
}

/// A placement, and how the game stands after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub square: Square,
    pub red_wins: f32,
    pub proven: Option<Colour>,
}
