//! Esc leaves a lesson, once there is nothing else to back out of.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        frame::Step,
        navigation::{Leave, Screen},
        ui::{Action, Draw, Gui, Key, Layout, Priority, widgets::*},
    },
    words::say,
};

/// Whether Tab had reached a button when this frame began. Then Esc only returns to the board.
#[derive(Resource, Default)]
struct HadFocus(bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<HadFocus>()
        .add_systems(Update, note_focus.in_set(Screen::Lessons).in_set(Step::Listen))
        .add_systems(EguiPrimaryContextPass, offer_key.in_set(Draw::Screen).in_set(Screen::Lessons));
}

/// By the time that the key is offered, egui has seen Esc and dropped the focus.
fn note_focus(gui: Res<Gui>, mut had_focus: ResMut<HadFocus>) {
    had_focus.0 = gui.memory(|memory| memory.focused().is_some());
}

fn offer_key(gui: Res<Gui>, layout: Res<Layout>, had_focus: Res<HadFocus>) {
    let leave = Action::new(say!("learn-leave"), Leave).key(Key::Escape).priority(Priority::Low);
    gui.area("leaving", layout.panel).offer_key(leave.enabled_if(!had_focus.0));
}
