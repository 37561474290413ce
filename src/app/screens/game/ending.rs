//! The panel once the game is over: who won and why, over the natural next step.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Ui, vec2},
};

use super::{
    board::ShownStatus,
    gain,
    looking_back::LookingBack,
    move_list,
    seats::Seats,
    shown::{Phase, ShownGame},
};
use crate::{
    app::{
        board::{Aside, Finale},
        common::Career,
        ui::{Draw, GAP, Gui, Icon, Layout, Lettering, WindowClass, widgets::*},
    },
    words::say,
};

#[derive(SystemParam)]
struct EndingPanel<'w> {
    layout: Res<'w, Layout>,
    shown: Res<'w, ShownGame>,
    status: Res<'w, ShownStatus>,
    aside: Res<'w, Aside>,
    looking_back: Res<'w, LookingBack>,
    career: Res<'w, Career>,
    finale: Res<'w, Finale>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Phase::Over)));
}

fn draw(gui: Res<Gui>, seats: Seats, panel: EndingPanel) {
    if panel.layout.top.is_positive() {
        seats.draw_both(&mut gui.area("seats", panel.layout.top));
    }
    gui.panel("ending", panel.layout.panel, |ui| panel.body(ui), |ui| panel.footer(ui));
}

impl EndingPanel<'_> {
    fn body(&self, ui: &mut Ui) {
        let game = self.shown.live.game();
        if self.looking_back.0.is_some() {
            ui.status(&self.aside.within(&self.status));
        } else {
            ui.vertical_centered(|ui| self.result(ui));
            if let Some(gain) = self.career.gain_from(&self.shown.live).filter(|_| self.layout.has_tall_panel()) {
                gain::draw_tiles(ui, gain, &self.career.journey);
            }
        }
        // The result comes first here, so the moves leave it some air.
        let rows = if self.layout.class == WindowClass::Laptop { 5 } else { 2 };
        move_list::draw_at_the_foot(ui, rows, game, self.looking_back.or(game));
    }

    fn footer(&self, ui: &mut Ui) {
        let shown = &self.shown;
        let arrows = self.looking_back.arrows(shown.live.game());
        if self.looking_back.0.is_some() {
            ui.icon_buttons(arrows);
        } else {
            // A second row of buttons would leave a small panel no room for the result.
            let has_room = self.layout.has_tall_panel() || shown.live.players().solo().is_none();
            let (drawn, rest): (Vec<_>, _) =
                shown.answers.iter().cloned().partition(|answer| has_room || answer.is_main);
            ui.buttons(drawn);
            rest.into_iter().for_each(|answer| ui.offer_in_more(answer));
            arrows.into_iter().for_each(|arrow| ui.offer_key(arrow));
        }
        shown.draw_bar(ui);
    }

    /// A win is in the accent colour, under a trophy. A loss is plain, under a fallen leaf.
    fn result(&self, ui: &mut Ui) {
        let theme = &ui.look().theme;
        let live = &self.shown.live;
        let is_tall = self.layout.has_tall_panel();
        let gain = self.career.gain_from(live);
        let is_lost = live.lineup().have_you_lost(live.game());
        let (icon, ink) = if is_lost { (Icon::Leaf, theme.muted) } else { (Icon::Trophy, theme.accent) };
        ui.spacing_mut().item_spacing.y = 2.0;
        // On a phone the tiles take the icon's room.
        if is_tall && (self.layout.is_wide() || gain.is_none()) {
            ui.add_space(3.0 * GAP);
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 4.0 * GAP));
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon.glyph(), Lettering::Title.font(), *ink);
        }
        let headline = &self.status.headline;
        let fits = ui.width_of(headline, Lettering::Title) <= ui.available_width();
        let lettering = if fits || is_tall { Lettering::Title } else { Lettering::Name };
        ui.announce(headline, lettering, if is_lost { theme.text } else { theme.accent });
        if let Some(gain) = gain.filter(|_| !is_tall) {
            gain::draw_line(ui, gain);
        }
        ui.announce(&self.status.detail, Lettering::Body, theme.muted);
        ui.announce(&self.aside.or(default()), Lettering::Body, theme.text);
        if is_tall && self.finale.shows_tree() {
            ui.caption(&say!("game-tree-tap"));
        }
    }
}
