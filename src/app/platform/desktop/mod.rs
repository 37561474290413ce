//! Linux, Windows and macOS.

mod attention;
mod chance;
mod dial;
mod display;
mod files;
mod graphics;
mod memory;
mod panics;
mod requests;
mod screen_reader;
mod sockets;
mod speaker;
mod store;
mod terminal;
mod window;

use std::{num::NonZero, thread, time::Duration};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    audio::AudioPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    tasks::{block_on, futures_lite::future},
};
use jiff::{SignedDuration, Zoned, civil};

pub use self::{
    chance::{make_repeatable, now_millis, seed},
    files::take_in,
    memory::SharedMemory,
    requests::public_address,
    store::Store,
    terminal::{join_terminal, refuse},
};
use super::{device::Device, messages::Mailbox};
use crate::{
    engine::{Answer, Engine, Job, Knowledge},
    words::Listed,
};

const EPOCH: civil::Date = civil::date(1970, 1, 1);

pub fn plugin(app: &mut App) {
    app.add_plugins((
        attention::plugin,
        requests::plugin,
        screen_reader::plugin,
        sockets::plugin,
        speaker::plugin,
        window::plugin,
    ));
}

/// Adds Bevy's plugins. If there can be no window, it tells the player why.
pub fn add_bevy(app: &mut App, plugins: PluginGroupBuilder, render: RenderPlugin) -> Result<(), AppExit> {
    let graphics = display::connect(app).and_then(|()| block_on(graphics::find(app)));
    let render_creation = graphics.inspect_err(terminal::give_up).map_err(|_| AppExit::error())?;
    // Rendering is not pipelined, which would leave the last frame unshown when the loop falls asleep.
    app.add_plugins(
        plugins
            .add_before::<TaskPoolPlugin>(LogPlugin { level: Level::ERROR, ..default() })
            .add(TerminalCtrlCHandlerPlugin)
            .add(AudioPlugin::default())
            .set(WindowPlugin { primary_window: Some(window::window()), ..default() })
            .set(RenderPlugin { render_creation, ..render }),
    );
    Ok(())
}

pub fn device() -> Device {
    Device {
        today: (Zoned::now().date() - EPOCH).get_days().max(0) as u32,
        is_apple: cfg!(target_os = "macos"),
        ..default()
    }
}

/// A window has no address: its relays come from the command line.
pub fn relays_in_address() -> Option<String> {
    None
}

pub fn language_in_address() -> Option<String> {
    None
}

pub fn preferred_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub fn translation(tag: &str) -> Option<String> {
    Listed::nearest(tag).map(|language| language.fluent().to_owned())
}

/// A day since 1970, as in 2026-12-26.
pub fn date(day: u32) -> String {
    EPOCH.saturating_add(SignedDuration::from_hours(24 * i64::from(day))).to_string()
}

pub fn wake_after(delay: Duration, mailbox: Mailbox) {
    thread::spawn(move || {
        thread::sleep(delay);
        mailbox.wake();
    });
}

/// There is no worker here: the task searches for itself.
pub async fn ask_worker(_: &Job) -> Option<Answer> {
    None
}

pub async fn new_engine() -> Engine {
    Engine::new(Some(Knowledge::embedded()), thread::available_parallelism().map_or(1, NonZero::get))
}

pub async fn give_way() {
    future::yield_now().await;
}
