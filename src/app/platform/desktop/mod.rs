//! Linux, Windows and macOS.

mod audio;
mod errands;
mod store;

use std::{
    hash::{BuildHasher, RandomState},
    num::NonZero,
    thread,
    time::{Duration, UNIX_EPOCH},
};

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    platform::time::Instant,
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    tasks::futures_lite::future,
};

pub use self::{audio::Speaker, store::open_store};
use crate::{
    app::model::Device,
    engine::{Answer, Engine, Job, Knowledge},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(errands::plugin).add_systems(First, |mut device: ResMut<Device>| device.today = today());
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

pub fn tailor(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    // Pipelining would leave the last frame unshown when the loop falls asleep.
    plugins.disable::<PipelinedRenderingPlugin>().set(LogPlugin { level: Level::ERROR, ..default() })
}

pub fn device() -> Device {
    Device { today: today(), ..default() }
}

fn today() -> u32 {
    (UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / super::SECONDS_PER_DAY) as u32
}

pub fn seed() -> u64 {
    RandomState::new().hash_one(())
}

/// There is no worker here: the task searches for itself.
pub async fn ask_worker(_: &Job) -> Option<Answer> {
    None
}

pub fn drop_worker_search() {}

pub async fn new_engine() -> Engine {
    Engine::new(Some(Knowledge::embedded()), thread::available_parallelism().map_or(1, NonZero::get))
}

pub async fn puzzles() -> Option<String> {
    Some(include_str!("../../../../assets/engine/puzzles.tsv").to_owned())
}

pub async fn give_way() {
    future::yield_now().await;
}

/// Sleeps in naps, since the pool may have just this one thread.
pub async fn sleep_until(due: Instant) {
    while Instant::now() < due {
        thread::sleep(Duration::from_millis(10));
        give_way().await;
    }
}
