//! Esc leaves a screen that asks for that, once it has nothing smaller to back out of.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::app::{
    frame::Step,
    ui::{Action, Gui, Key, Layout, Priority, widgets::*},
};

/// Whether Tab had reached a button when this frame began. Then Esc only lets go of it.
#[derive(Resource, Default)]
struct HadFocus(bool);

#[derive(SystemParam)]
pub struct WayOut<'w> {
    gui: Res<'w, Gui>,
    layout: Res<'w, Layout>,
    had_focus: Res<'w, HadFocus>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<HadFocus>().add_systems(Update, note_focus.in_set(Step::Listen));
}

/// By the time that a panel is drawn, egui has seen Esc and dropped the focus.
fn note_focus(gui: Res<Gui>, mut had_focus: ResMut<HadFocus>) {
    had_focus.0 = gui.memory(|memory| memory.focused().is_some());
}

impl WayOut<'_> {
    pub fn offer(&self, leave: Action) {
        let leave = leave.key(Key::Escape).priority(Priority::Low).enabled_if(!self.had_focus.0);
        self.gui.area("way out", self.layout.panel).offer_key(leave);
    }
}
