//! The browser.

mod host;
mod page;

use std::sync::Arc;

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    asset::AssetMetaCheck,
    ecs::system::SystemParam,
    platform::time::Instant,
    prelude::*,
};
use bevy_pkv::PkvStore;

use crate::{
    app::{
        Launch,
        model::Device,
        sound::SAMPLE_RATE,
        storage::{Opened, read_all},
    },
    engine::{Answer, Engine, Job, Knowledge},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(page::plugin);
}

impl Launch {
    /// What the page's address asks for. From here on, a panic is shown on the page.
    pub fn from_page() -> Self {
        std::panic::set_hook(Box::new(|panic| host::fail(&panic.to_string())));
        Self { link: host::link(), ..default() }
    }
}

pub fn window() -> Window {
    Window {
        title: "QBF".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Used for a frame at most. The default, times a phone's pixel ratio, can pass WebGL's size limit.
        resolution: (320, 320).into(),
        // The page decides which keys to keep from the browser. This also keeps out egui's hidden text
        // field, which raises a phone's keyboard.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub fn tailor(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    // itch.io answers 403 for a missing `.meta` file, which Bevy takes for a failure.
    plugins.disable::<PanicHandlerPlugin>().set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
}

pub fn device() -> Device {
    let (touch, prefers_reduced_motion) = (host::is_touch(), host::prefers_reduced_motion());
    Device { touch, prefers_reduced_motion, shares: true, today: today(), ..default() }
}

fn today() -> u32 {
    (js_sys::Date::now() as u64 / 1000 / super::SECONDS_PER_DAY) as u32
}

pub fn seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// bevy_pkv panics where storage is denied, and here a panic cannot be caught, so the page looks first.
pub fn open_store(_: &Launch) -> Opened {
    if !host::has_storage() {
        let trouble = "This browser denies storage here, so your game, settings and progress are not saved.";
        return Opened { contents: default(), store: Err(trouble.into()) };
    }
    // Every game on itch.io shares one origin. This gives keys such as `qbf.game`.
    let store = PkvStore::new("qbf", "");
    Opened { contents: read_all(&store), store: Ok(store) }
}

pub async fn ask_worker(job: &Job) -> Option<Answer> {
    let answer = host::settled(host::think(&serde_json::to_string(job).ok()?)).await?;
    serde_json::from_str(&answer.as_string()?).ok()
}

pub fn drop_worker_search() {
    host::drop_search();
}

/// The stand-in for a worker that is gone. It plays on without its knowledge if it must.
pub async fn new_engine() -> Engine {
    let files = host::fetch("weights.bin").await.zip(host::fetch("book.bin").await);
    Engine::new(files.and_then(|(weights, book)| Knowledge::from_bytes(&weights, &book).ok()).map(Arc::new), 1)
}

pub async fn puzzles() -> Option<String> {
    String::from_utf8(host::fetch("puzzles.tsv").await?).ok()
}

pub async fn give_way() {
    host::settled(host::pause(0.0)).await;
}

pub async fn sleep_until(due: Instant) {
    if let Some(rest) = due.checked_duration_since(Instant::now()) {
        host::settled(host::pause(rest.as_secs_f64() * 1000.0)).await;
    }
}

#[derive(SystemParam)]
pub struct Speaker {}

impl Speaker {
    pub fn play(&mut self, samples: &[f32]) {
        host::play_sound(samples, SAMPLE_RATE);
    }
}
