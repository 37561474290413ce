//! A game's tree as a picture to keep.

use bevy::prelude::*;

use crate::rules::{Colour, Game};

/// Saves or sends the game's tree as a PNG.
#[derive(Event, Clone)]
pub struct SharePicture {
    pub game: Game,
    pub winner: Colour,
}
