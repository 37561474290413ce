//! What every screen has: More and the dialogs behind it, the ladder, and the warning when nothing is being saved.
//! Also the parts that two screens share.

mod backup;
pub mod game;
mod ladder;
mod menu;
mod new_game;
mod opening;
mod pages;
mod record;
mod relays;
mod saving;
mod settings;

use bevy::prelude::*;

pub use self::{
    ladder::Ladder,
    menu::{Menu, keys_reminder, more},
    new_game::{NewGame, choose_clock},
    opening::OpenRecord,
    record::{RecordDialog, ShownRecord},
    relays::{RelaysDialog, notify_switch},
    settings::toggle_switch,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        backup::plugin,
        menu::plugin,
        new_game::plugin,
        opening::plugin,
        pages::plugin,
        record::plugin,
        relays::plugin,
        saving::plugin,
        settings::plugin,
    ));
}
