//! Everything that differs between the desktop and the web. Both offer the same few functions.

mod alarm;
mod calendar;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod device;
mod messages;
mod presence;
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
    alarm::{Alarm, NextWake},
    calendar::Now,
    device::Device,
    messages::{Mailbox, PlatformEvent, PlatformRequest, SocketEvent},
    presence::Presence,
    stored::{Cure, Stored, Trouble},
    this::{
        Store, adapt_plugins, ask_worker, date, device, give_way, new_engine, now_millis, public_address,
        relays_in_address, seed, window,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Now>().add_plugins((messages::plugin, alarm::plugin, presence::plugin));
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((calendar::plugin, redraw::plugin, this::plugin));
}
