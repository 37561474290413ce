//! The ways into an online game, and back to one. Nothing connects until the player invites, joins or watches.

mod cards;
mod clock_strip;
mod continuing;
mod inviting;
mod joining;
mod parcel;
mod seat;
mod sending;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        cards::plugin,
        clock_strip::plugin,
        continuing::plugin,
        inviting::plugin,
        joining::plugin,
        seat::plugin,
        sending::plugin,
    ));
}
