//! Find an opponent: asking for a game with a stranger, waiting for one, and watching other people's.

mod arrival;
mod asking;
mod cards;
mod hall;
mod standing;
mod watching;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((arrival::plugin, asking::plugin, cards::plugin, hall::plugin, watching::plugin));
}
