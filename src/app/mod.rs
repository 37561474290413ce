//! The game as a Bevy app. Data goes one way:
//!
//! input and the computer → [`model::Action`] → [`model`] → [`view`] → board, panels, sound and storage.

mod board;
mod inbox;
mod launch;
pub mod layout;
pub mod model;
mod panels;
mod platform;
mod redraw;
mod sound;
mod storage;
mod thinking;
pub mod view;

use bevy::{prelude::*, render::RenderPlugin};

pub use launch::Launch;

/// The order of work within a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Input,
    Apply,
    Derive,
    React,
    Draw,
}

/// Opens the window and plays until it closes.
pub fn run(launch: Launch) -> AppExit {
    let mut app = App::new();
    let window = WindowPlugin { primary_window: Some(platform::window()), ..default() };
    // There are only a few small shaders, and compiling them here keeps the computer's thread free.
    let render = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    app.add_plugins(platform::tailor(DefaultPlugins.set(window).set(render)));
    add_logic(&mut app, launch, platform::device());
    app.add_plugins((redraw::plugin, layout::plugin, board::plugin, panels::plugin, sound::plugin, platform::plugin));
    app.run()
}

/// Adds all that works without a window: the model, its view, the computer and storage.
pub fn add_logic(app: &mut App, launch: Launch, device: model::Device) {
    app.configure_sets(Update, (Phase::Input, Phase::Apply, Phase::Derive, Phase::React, Phase::Draw).chain())
        .insert_resource(model::Device { came_for_a_game: launch.names_a_game(), ..device })
        .insert_resource(launch)
        .add_plugins((model::plugin, view::plugin, inbox::plugin, thinking::plugin, storage::plugin, launch::plugin));
}
