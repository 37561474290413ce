//! What every screen has: the shared actions and the dialogs behind them, and the warning when nothing is being saved.
//! Also the parts that two screens share.

mod about;
mod archive;
mod backup;
mod backup_loading;
mod career;
mod keys;
mod ladder;
mod language_choice;
mod language_dialog;
mod new_game;
mod opening;
mod pace;
pub mod quiz;
mod record;
mod refusal;
mod relays;
mod rules;
mod saving;
mod settings;
mod setup;
mod shared_actions;
mod stars;

use bevy::prelude::*;

pub use self::{
    archive::Archive,
    career::{Career, Gain, RatingChange},
    ladder::{Rung, ladder, level_key},
    language_choice::AskedLanguage,
    language_dialog::LanguagesDialog,
    new_game::NewGame,
    pace::{Playing, pace_choice},
    record::{RecordDialog, ShownRecord},
    relays::{RelaysDialog, notify_switch},
    settings::{ChangeSetting, SettingsDialog},
    setup::{Begin, Setup},
    stars::star_row,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((backup_loading::plugin, career::plugin, language_choice::plugin, setup::plugin)).add_plugins((
        about::plugin,
        archive::plugin,
        backup::plugin,
        keys::plugin,
        language_dialog::plugin,
        new_game::plugin,
        opening::plugin,
        quiz::plugin,
        record::plugin,
        refusal::plugin,
        relays::plugin,
        rules::plugin,
        saving::plugin,
        settings::plugin,
        shared_actions::plugin,
    ));
}
