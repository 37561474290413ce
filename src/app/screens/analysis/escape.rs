//! Esc leaves the screen, once it has nothing smaller to back out of.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::retry::{Retry, Stop};
use crate::{
    app::{
        frame::Step,
        navigation::{Leave, Screen},
        ui::{Action, Draw, Gui, Key, Layout, Priority, widgets::*},
    },
    words::say,
};

/// Whether Tab has reached a button. Then Esc only lets go of it, which egui has done by the time a panel is drawn.
#[derive(Resource, Default)]
struct IsOnAButton(bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<IsOnAButton>()
        .add_systems(Update, note_the_focus.in_set(Step::Listen).in_set(Screen::Analysis))
        .add_systems(EguiPrimaryContextPass, offer.in_set(Draw::Shared).in_set(Screen::Analysis));
}

fn note_the_focus(gui: Res<Gui>, mut is_on_a_button: ResMut<IsOnAButton>) {
    is_on_a_button.0 = gui.memory(|memory| memory.focused().is_some());
}

fn offer(gui: Res<Gui>, layout: Res<Layout>, is_on_a_button: Res<IsOnAButton>, retry: Option<Res<Retry>>) {
    let label = say!("analysis-exit");
    let exit = if retry.is_some() { Action::new(label, Stop) } else { Action::new(label, Leave) };
    if !is_on_a_button.0 {
        gui.area("escape", layout.panel).offer_key(exit.key(Key::Escape).priority(Priority::Low));
    }
}
