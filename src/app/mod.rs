//! The game as a Bevy app. Each module uses only those listed before it in [`plugin`].

pub mod audio;
pub mod board;
pub mod common;
pub mod computer;
pub mod frame;
pub mod language;
pub mod launch;
pub mod navigation;
pub mod platform;
pub mod remote;
pub mod save;
pub mod screens;
pub mod session;
pub mod settings;
pub mod theme;
pub mod ui;

use bevy::{
    a11y::AccessibilityPlugin, app::PluginGroupBuilder, camera::CameraPlugin, diagnostic::FrameCountPlugin,
    input::InputPlugin, mesh::MeshPlugin, prelude::*, render::RenderPlugin, state::app::StatesPlugin, time::TimePlugin,
};

pub use launch::Launch;

/// Opens the window and plays until it closes.
pub fn run(launch: Launch) -> AppExit {
    let mut app = App::new();
    // There are only a few small shaders, and compiling them here keeps the computer's thread free.
    let render = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    if let Err(exit) = platform::add_bevy(&mut app, bevy_plugins(), render) {
        return exit;
    }
    app.insert_resource(platform::device())
        .insert_resource(platform::PreferredLanguages(platform::preferred_languages()))
        .insert_resource(platform::Store::open(launch.data_dir.as_deref()))
        .insert_resource(launch)
        .add_plugins(plugin)
        .add_plugins((platform::window_plugin, ui::window_plugin, board::window_plugin))
        .run()
}

/// Those of `DefaultPlugins` that every platform needs. What is never named is left out of the program.
fn bevy_plugins() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(WindowPlugin::default())
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(StatesPlugin)
}

/// The whole game, less what needs a real window. The tests run this.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        language::plugin,
        platform::plugin,
        save::plugin,
        settings::plugin,
        theme::plugin,
        audio::plugin,
    ))
    .add_plugins((
        ui::plugin,
        session::plugin,
        navigation::plugin,
        board::plugin,
        computer::plugin,
        remote::plugin,
        common::plugin,
        screens::plugin,
        launch::plugin,
    ));
}
