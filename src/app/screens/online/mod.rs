//! The ways into a game with a friend on another device.

mod cards;
mod invitation;
mod starting;
mod words;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((cards::plugin, invitation::plugin, starting::plugin));
}
