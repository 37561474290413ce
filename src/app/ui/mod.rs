//! Panels and dialogs, on egui's own widgets. A panel only draws: it reads resources and offers [`Action`]s. When the
//! player picks one, by finger, key or screen reader, its event is triggered, and an observer does the rest.

mod accessibility;
mod action;
mod composing;
mod confirmation;
mod dialog;
mod double_tap;
mod egui_setup;
mod fonts;
mod gui;
mod icon;
mod keyboard;
mod layout;
mod more;
mod offers;
mod panel;
mod press;
mod prompt;
mod remark;
mod resting;
mod style;
pub mod widgets;

use bevy::prelude::*;

pub(super) use self::egui_setup::plugin as window_plugin;
pub use self::{
    accessibility::{Announcement, Described},
    action::{Action, Priority},
    dialog::{Dialog, Dialogs, Open},
    gui::{Draw, Gui},
    icon::Icon,
    keyboard::{Key, KeysWaiting},
    layout::{BoardLayout, Layout, Room, WindowClass},
    offers::{Offer, Offers, Whereabouts},
    prompt::{TextEntered, TextPrompt},
    remark::Remark,
    style::{GAP, Lettering, RADIUS, TARGET},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_plugins((
        gui::plugin,
        fonts::plugin,
        composing::plugin,
        keyboard::plugin,
        offers::plugin,
        press::plugin,
        accessibility::plugin,
        remark::plugin,
        dialog::plugin,
        confirmation::plugin,
        more::plugin,
        prompt::plugin,
    ));
}
