//! A passing word on what the player has just done. It stays until they do something else.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::{Id, Ui};

use super::{
    accessibility::{Announcement, mark},
    gui::Gui,
    style::Lettering,
    widgets::{Texts, Themed},
};
use crate::{
    app::{frame::Step, platform::PlatformEvent},
    words::Message,
};

/// An empty one clears the last.
#[derive(Event, Clone, Default)]
pub struct Remark(pub Message);

pub fn plugin(app: &mut App) {
    app.add_observer(keep).add_systems(Update, hear_the_platform.in_set(Step::Listen));
}

fn keep(remark: On<Remark>, gui: Res<Gui>, mut redraw: MessageWriter<RequestRedraw>) {
    gui.data_mut(|data| data.insert_temp(Id::NULL, remark.event().clone()));
    redraw.write(RequestRedraw);
}

fn hear_the_platform(mut events: MessageReader<PlatformEvent>, mut commands: Commands) {
    for event in events.read() {
        if let PlatformEvent::Remark(remark) = event {
            commands.trigger(Remark(remark.clone()));
        }
    }
}

pub fn show_remark(ui: &mut Ui) {
    let Remark(message) = ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    if !message.is_empty() {
        let response = ui.write(&message, Lettering::Body, ui.look().theme.accent);
        mark(&response, Announcement::Status);
    }
}
