//! The Play tab: a game that grows by itself, one button to play, and whatever other features put here.

mod demonstration;
mod opponent;
mod panel;
mod rating;
mod unfinished;

use bevy::prelude::*;

use crate::{
    app::{
        navigation::{Screen, Tab},
        ui::Icon,
    },
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((demonstration::plugin, opponent::plugin, panel::plugin, rating::plugin, unfinished::plugin))
        .add_systems(Startup, add_tab);
}

fn add_tab(mut commands: Commands) {
    commands.spawn(Tab { order: 0, screen: Screen::Home, label: say!("home-tab"), icon: Icon::Sprout, key: Some('q') });
}
