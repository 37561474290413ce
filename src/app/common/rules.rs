//! The rules, on one page.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::ui::{Action, Dialog, Draw, GAP, Gui, Lettering, Open, widgets::*},
    words::say,
};

#[derive(Component, Clone)]
#[require(Dialog)]
pub struct RulesDialog;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

fn draw(open: Open<RulesDialog>, gui: Res<Gui>) {
    let (dialog, _) = *open;
    let sections = [
        (say!("rules-goal-heading"), say!("rules-goal")),
        (say!("rules-growing-heading"), say!("rules-growing")),
        (say!("rules-claiming-heading"), say!("rules-claiming")),
        (say!("rules-switch-heading"), say!("rules-switch")),
        (say!("rules-settled-heading"), say!("rules-settled")),
        (say!("rules-end-heading"), say!("rules-end")),
    ];
    gui.dialog(dialog, &say!("rules-title"), &[Action::close(say!("close")).main()], |ui| {
        for (heading, text) in sections {
            ui.write(&heading, Lettering::Strong, ui.look().theme.accent);
            ui.paragraph(&text);
            ui.add_space(GAP / 2.0);
        }
        ui.caption(&say!("rules-credit"));
    });
}
