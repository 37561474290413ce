//! The toolkit that [`ui`](super::ui) replaces, for the screens that have yet to move. A screen draws its own in [`Draw::Screen`], and asks each button as it goes
//! whether it was pressed: by a finger, by its key or by a screen reader.

mod button;
mod card;
mod dialog;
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

pub use self::outline::Landmark;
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

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((gui::plugin, dialog::plugin, prompt::plugin, waiting::plugin));
}
