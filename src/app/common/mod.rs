//! What every screen has: More and the dialogs behind it, the ladder, and the warning when nothing is being saved.

mod ladder;
mod menu;
mod new_game;
mod opening;
mod pages;
mod record;
mod saving;
mod settings;

use bevy::prelude::*;

pub use self::{
    ladder::Ladder,
    menu::{Menu, keys_reminder, more},
    new_game::NewGame,
    opening::OpenRecord,
    record::{RecordDialog, ShownRecord},
    settings::toggle_switch,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        new_game::plugin,
        opening::plugin,
        pages::plugin,
        record::plugin,
        saving::plugin,
        settings::plugin,
    ));
}
