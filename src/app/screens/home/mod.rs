//! The first screen: a game that grows by itself, one button to play, and whatever other features put here.

mod demonstration;
mod panel;
mod unfinished;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((demonstration::plugin, panel::plugin, unfinished::plugin));
}
