//! The panel once the game is over: who won and why, over the natural next step.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Ui, vec2},
};

use super::{
    board::ShownStatus,
    looking_back::LookingBack,
    move_list,
    seats::Seats,
    shown::{Phase, ShownGame},
};
use crate::app::{
    board::Aside,
    session::LiveGame,
    ui::{Draw, GAP, Gui, Icon, Layout, Lettering, WindowClass, widgets::*},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Phase::Over)));
}

fn draw(
    gui: Res<Gui>,
    layout: Res<Layout>,
    shown: Res<ShownGame>,
    status: Res<ShownStatus>,
    aside: Res<Aside>,
    looking_back: Res<LookingBack>,
    seats: Seats,
) {
    let game = shown.live.game();
    if layout.top.is_positive() {
        seats.draw_both(&mut gui.area("seats", layout.top));
    }
    let body = |ui: &mut Ui| {
        let status = Status::new(status.headline.clone(), aside.or(status.detail.clone()));
        if looking_back.0.is_some() {
            ui.status(&status);
        } else {
            result(ui, &layout, &shown.live, &status);
        }
        // The result comes first here, so the moves leave it some air.
        let rows = if layout.class == WindowClass::Laptop { 5 } else { 2 };
        move_list::draw_at_the_foot(ui, rows, game, looking_back.or(game));
    };
    let footer = |ui: &mut Ui| {
        let arrows = looking_back.arrows(game);
        if looking_back.0.is_some() {
            ui.icon_buttons(arrows);
        } else {
            ui.buttons(shown.answers.clone());
            arrows.into_iter().for_each(|arrow| ui.offer_key(arrow));
        }
        ui.bar(shown.tools.clone());
        shown.in_more.iter().for_each(|action| ui.offer_in_more(action.clone()));
    };
    gui.panel("ending", layout.panel, body, footer);
}

/// A win is in the accent colour, under a trophy. A loss is plain, under a fallen leaf.
fn result(ui: &mut Ui, layout: &Layout, live: &LiveGame, status: &Status) {
    let theme = &ui.look().theme;
    let is_lost = live.lineup().have_you_lost(live.game());
    let (icon, ink) = if is_lost { (Icon::Leaf, theme.muted) } else { (Icon::Trophy, theme.accent) };
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if layout.has_tall_panel() {
            ui.add_space(if layout.is_wide() { 8.0 * GAP } else { 3.0 * GAP });
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 4.0 * GAP));
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon.glyph(), Lettering::Title.font(), *ink);
        }
        let fits = ui.width_of(&status.headline, Lettering::Title) <= ui.available_width();
        let lettering = if fits || layout.has_tall_panel() { Lettering::Title } else { Lettering::Name };
        ui.announce(&status.headline, lettering, if is_lost { theme.text } else { theme.accent });
        ui.announce(&status.detail, Lettering::Body, theme.muted);
    });
}
