//! Find an opponent: asking for a game with a stranger, waiting for one, and watching other people's.

mod arrival;
mod asking;
mod cards;
mod dialog;
mod standing;
mod watching;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((arrival::plugin, asking::plugin, cards::plugin, dialog::plugin, watching::plugin));
}
