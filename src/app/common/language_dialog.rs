//! The list of languages.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::language_choice::ChooseLanguage;
use crate::{
    app::{
        language::Language,
        ui::{Action, Dialog, Draw, Gui, Icon, Open, widgets::*},
    },
    words::{Listed, Message, say},
};

#[derive(Component, Clone)]
#[require(Dialog)]
pub struct LanguagesDialog;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

impl LanguagesDialog {
    pub fn action() -> Action {
        Action::open(say!("language"), Self).icon(Icon::Language)
    }
}

/// It stays open, so that a slip is easy to undo in a language that the player cannot read.
fn draw(open: Open<LanguagesDialog>, gui: Res<Gui>, language: Res<Language>) {
    let (dialog, _) = *open;
    let choose = |option: Listed| {
        let action = Action::new(Message::verbatim(option.name), ChooseLanguage(option));
        action.with_id(option.tag).on(option.tag == language.tag())
    };
    gui.dialog(dialog, &say!("language"), &[Action::close(say!("close"))], |ui| {
        ui.caption(&say!("language-model-made"));
        // Two across even if a name must wrap, so that a phone shows them all.
        for row in Listed::ALL.chunks(2) {
            ui.columns(2, |columns| columns.iter_mut().zip(row).for_each(|(ui, &option)| ui.action(&choose(option))));
        }
    });
}
