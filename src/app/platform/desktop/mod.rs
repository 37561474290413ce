//! Linux, Windows and macOS.

mod attention;
mod files;
mod requests;
mod sockets;
mod speaker;
mod store;

use std::{num::NonZero, thread, time::Duration};

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    tasks::futures_lite::future,
};
use jiff::{SignedDuration, Timestamp, Zoned, civil};

pub use self::store::Store;
use super::{device::Device, messages::Mailbox};
use crate::engine::{Answer, Engine, Job, Knowledge};

const EPOCH: civil::Date = civil::date(1970, 1, 1);

pub fn plugin(app: &mut App) {
    app.add_plugins((attention::plugin, requests::plugin, sockets::plugin, speaker::plugin))
        .add_systems(First, |mut known: ResMut<Device>| _ = known.set_if_neq(device()));
}

pub fn window() -> Window {
    Window {
        title: "QBF".into(),
        name: Some("qbf".into()),
        resolution: (1120, 700).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        ..default()
    }
}

pub fn adapt_plugins(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    // Pipelining would leave the last frame unshown when the loop falls asleep.
    plugins.disable::<PipelinedRenderingPlugin>().set(LogPlugin { level: Level::ERROR, ..default() })
}

pub fn device() -> Device {
    Device { today: (Zoned::now().date() - EPOCH).get_days().max(0) as u32, ..default() }
}

/// Where the game is on the web, if the build was told.
pub fn public_address() -> Option<String> {
    option_env!("QBF_ADDRESS").filter(|address| !address.is_empty()).map(Into::into)
}

/// A window has no address: its relays come from the command line.
pub fn relays_in_address() -> Option<String> {
    None
}

/// A day since 1970, as in 2026-12-26.
pub fn date(day: u32) -> String {
    EPOCH.saturating_add(SignedDuration::from_hours(24 * i64::from(day))).to_string()
}

/// Milliseconds since 1970.
pub fn now_millis() -> u64 {
    Timestamp::now().as_millisecond().max(0) as u64
}

pub fn seed() -> u32 {
    rand::random()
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
