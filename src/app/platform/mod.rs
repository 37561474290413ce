//! Everything that differs between the desktop and the web. Both offer the same few functions.

mod alarm;
mod calendar;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod device;
mod font_pieces;
mod languages;
mod messages;
mod mirror;
mod presence;
mod puzzles;
mod redraw;
mod rendering;
mod stored;
#[cfg(target_arch = "wasm32")]
mod web;
mod window_size;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
use self::desktop as this;
#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::{SharedMemory, join_terminal, make_repeatable, refuse, take_in};
#[cfg(target_arch = "wasm32")]
use self::web as this;
pub use self::{
    alarm::{Alarm, NextWake},
    calendar::Now,
    device::{CanNotify, Device, Forgets},
    font_pieces::FontPieces,
    languages::{PreferredLanguages, Translations},
    messages::{MOST_FILE_BYTES, Mailbox, PlatformEvent, PlatformRequest, SocketEvent},
    mirror::{Announcement, Landmark, Mirror},
    presence::{Minimised, Presence},
    puzzles::PuzzleSource,
    stored::{Remedy, Stored, Trouble, stored_size},
    this::{
        Store, add_bevy, ask_worker, date, device, give_way, language_in_address, new_engine, now_millis,
        preferred_languages, public_address, relays_in_address, seed,
    },
    window_size::WindowSize,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PuzzleSource>()
        .init_resource::<FontPieces>()
        .init_resource::<CanNotify>()
        .init_resource::<Now>()
        .init_resource::<PreferredLanguages>()
        .insert_resource(Translations(this::translation))
        .insert_resource(alarm::WakeAfter(this::wake_after))
        .add_plugins((messages::plugin, alarm::plugin, presence::plugin));
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((calendar::plugin, redraw::plugin, rendering::plugin, this::plugin))
        .add_systems(First, follow_the_device);
}

/// The day turns, and a player may ask the system for less motion at any time.
fn follow_the_device(mut known: ResMut<Device>) {
    known.set_if_neq(device());
}
