//! More lists the screen's actions that have no button.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    action::Action,
    dialog::{Dialog, Open},
    gui::{Draw, Gui},
    icon::Icon,
    offers::{Offer, Whereabouts},
    widgets::Buttons,
};
use crate::words::say;

#[derive(Component, Clone)]
#[require(Dialog)]
struct More;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

impl Action {
    pub fn more() -> Self {
        Self::open(say!("more"), More).icon(Icon::More).key('m')
    }
}

fn draw(open: Open<More>, gui: Res<Gui>) {
    let (dialog, _) = *open;
    let offers = gui.screen_offers();
    let drawn = offers.iter().filter(|offer| matches!(offer.whereabouts, Whereabouts::Drawn(_)));
    let mut listed: Vec<&str> = drawn.map(|offer| offer.action.id()).collect();
    let mut items = Vec::new();
    for Offer { action, .. } in offers.iter().filter(|offer| offer.whereabouts == Whereabouts::BehindMore) {
        if !listed.contains(&action.id()) {
            listed.push(action.id());
            items.push(action.clone().closing(dialog));
        }
    }
    gui.dialog(dialog, &say!("more"), &[Action::close(say!("close"))], |ui| ui.menu(items));
}
