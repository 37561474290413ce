//! The browser.

mod host;
mod page;
mod store;

use std::{sync::Arc, time::Duration};

use bevy::{app::PluginGroupBuilder, asset::AssetMetaCheck, prelude::*, render::RenderPlugin, winit::WinitPlugin};

pub use self::{
    host::{language_in_address, preferred_languages, public_address, relays_in_address, translation},
    page::plugin,
    store::Store,
};
use super::{
    device::{Device, Forgets},
    messages::{Mailbox, PlatformEvent},
};
use crate::engine::{Answer, Engine, Job, Knowledge};

fn window() -> Window {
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

/// Adds Bevy's plugins. From here on, a panic is shown on the page.
pub fn add_bevy(app: &mut App, plugins: PluginGroupBuilder, render: RenderPlugin) -> Result<(), AppExit> {
    std::panic::set_hook(Box::new(|panic| host::fail(&panic.to_string())));
    app.add_plugins(
        plugins
            .add_before::<RenderPlugin>(WinitPlugin::default())
            .set(WindowPlugin { primary_window: Some(window()), ..default() })
            .set(render)
            // itch.io answers 403 for a missing `.meta` file, which Bevy takes for a failure.
            .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() }),
    );
    Ok(())
}

/// A day since 1970, as in 2026-12-26. The page cannot write one that is past the year 9999.
pub fn date(day: u32) -> String {
    host::date(day.min(2_932_896))
}

pub fn device() -> Device {
    Device {
        touch: host::is_touch(),
        prefers_reduced_motion: host::prefers_reduced_motion(),
        is_apple: host::is_apple(),
        forgets: host::days_kept().map(|days| if days == 0 { Forgets::OnClosing } else { Forgets::AfterAWeek }),
        is_web: true,
        is_reload: host::is_reload(),
        today: host::today(),
    }
}

/// Milliseconds since 1970.
pub fn now_millis() -> u64 {
    js_sys::Date::now() as u64
}

pub fn seed() -> u32 {
    getrandom::u32().unwrap_or_default()
}

pub fn wake_after(delay: Duration, mailbox: Mailbox) {
    wasm_bindgen_futures::spawn_local(async move {
        host::settled(host::pause(delay.as_secs_f64() * 1000.0)).await;
        mailbox.wake();
    });
}

/// Dropping the future stops the worker's search.
pub async fn ask_worker(job: &Job) -> Option<Answer> {
    struct StopOnDrop;
    impl Drop for StopOnDrop {
        fn drop(&mut self) {
            host::drop_search();
        }
    }
    let _stop = StopOnDrop;
    let answer = host::settled(host::think(&serde_json::to_string(job).ok()?)).await?;
    serde_json::from_str(&answer.as_string()?).ok()
}

/// The stand-in for a worker that is gone. It plays on without its knowledge if it must.
pub async fn new_engine() -> Engine {
    let weights = host::fetch("weights.bin").await;
    let book = host::fetch("book.bin").await.unwrap_or_default();
    let read = |weights: Vec<u8>| Knowledge::from_bytes(&weights, &book).or_else(|_| Knowledge::without_book(&weights));
    Engine::new(weights.and_then(|weights| read(weights).ok()).map(Arc::new), 1)
}

pub fn fetch_puzzles(mailbox: Mailbox) {
    wasm_bindgen_futures::spawn_local(async move {
        mailbox.send(PlatformEvent::Puzzles(host::fetch("puzzles.tsv").await));
    });
}

pub async fn give_way() {
    host::settled(host::pause(0.0)).await;
}
