//! The ways into an online game, and back to one. Nothing connects until the player invites, joins or watches.

mod cards;
mod inviting;
mod joining;
mod seat;
mod sending;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((cards::plugin, inviting::plugin, joining::plugin, seat::plugin, sending::plugin));
}
