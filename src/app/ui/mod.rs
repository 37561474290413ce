//! Panels and dialogs, drawn with egui. A screen draws its own in [`Draw::Screen`], and asks each button as it goes
//! whether it was pressed: by a finger, by its key or by a screen reader.

mod button;
mod card;
mod dialog;
mod egui_setup;
mod gui;
mod input;
mod keyboard;
mod layout;
mod outline;
mod panel;
mod pictures;
mod prompt;
mod qr_code;
mod status;
mod switches;
mod text;
pub mod theme;
mod waiting;

use bevy::prelude::*;

pub(super) use self::egui_setup::plugin as window_plugin;
pub use self::{
    button::Button,
    card::{Card, CardPress},
    dialog::Dialog,
    gui::{Draw, Gui, Remark},
    input::DOUBLE_TAP,
    keyboard::Key,
    layout::{BUTTON, BoardLayout, Column, GAP, Layout, Room, columns},
    panel::Panel,
    prompt::{TextEntered, TextPrompt},
    status::Words,
    text::sentence,
    waiting::{MakeWay, Waiting},
};
pub use crate::app::platform::Landmark;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_plugins((gui::plugin, dialog::plugin, prompt::plugin, waiting::plugin));
}
