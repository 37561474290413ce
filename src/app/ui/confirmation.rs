//! The dialog that an [`Action::asking`] opens.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    action::Action,
    dialog::{Dialog, Open},
    gui::{Draw, Gui},
    widgets::Texts,
};
use crate::words::{Message, say};

#[derive(Component)]
#[require(Dialog)]
pub struct Confirmation {
    pub title: Message,
    pub text: Message,
    pub action: Action,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

fn draw(open: Open<Confirmation>, gui: Res<Gui>) {
    let (dialog, question) = *open;
    // The key that asked must not also answer, or holding it down would.
    let mut go_ahead = question.action.clone().with_id("go-ahead");
    go_ahead.keys.clear();
    let answers = [go_ahead.main(), Action::close(say!("cancel"))];
    gui.dialog(dialog, &question.title, &answers, |ui| ui.paragraph(&question.text));
}
