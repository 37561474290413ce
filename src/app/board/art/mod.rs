//! The art, painted by code at the exact size at which it is shown, so it is crisp on every screen.
//!
//! An entity says how it looks with a [`Drawing`]: a list of [`Stamp`]s, each of one [`Shape`]. A shape is painted
//! once, when it is first needed, and each stamp becomes two triangles.

mod atlas;
mod backdrop;
mod bands;
mod brush;
mod buds;
mod gallery;
mod ground;
mod marble;
mod meshes;
mod noise;
mod pixel;
mod shape;
mod signs;
mod stamp;
mod wood;

use bevy::prelude::*;

pub use self::{
    shape::{Piece, Shape, Sign},
    stamp::{Drawing, Layer, Stamp},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((atlas::plugin, backdrop::plugin, meshes::plugin));
}
