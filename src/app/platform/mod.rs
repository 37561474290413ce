//! Everything that differs between the desktop and the web. Both offer the same few functions.

mod alarm;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod device;
mod messages;
mod redraw;
mod stored;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
use self::desktop as this;
#[cfg(target_arch = "wasm32")]
use self::web as this;
pub use self::{
    alarm::Alarm,
    device::Device,
    messages::{Mailbox, PlatformEvent, PlatformRequest},
    stored::{Cure, Stored, Trouble},
    this::{Store, adapt_plugins, ask_worker, date, device, give_way, new_engine, now_millis, seed, window},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((messages::plugin, alarm::plugin));
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((redraw::plugin, this::plugin));
}
