//! A game's tree: the same branches, off the grid and in blossom. It ends a game, stands in the grove, and is shared.

mod finale;
mod geometry;
mod ground;
mod mesh;
mod palette;
mod share;

use bevy::prelude::*;

pub use self::{
    finale::{Finale, TurnOver, draw, offer},
    mesh::TreePicture,
    share::SharePicture,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((finale::plugin, share::plugin));
}
