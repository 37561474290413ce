//! The panel while the game goes on.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    board::ShownStatus,
    looking_back::{LookAt, LookingBack},
    move_list,
    seats::Seats,
    shown::{Phase, ShownGame},
};
use crate::{
    app::{
        board::{Aside, Branches, Pending, branch_chips},
        ui::{Action, Draw, GAP, Gui, Icon, Layout, TARGET, WindowClass, widgets::*},
    },
    words::say,
};

/// A headline and three lines. With that kept free, what lies below seldom moves.
const STATUS_HEIGHT: f32 = 84.0;

#[derive(SystemParam)]
struct PlayingPanel<'w> {
    shown: Res<'w, ShownGame>,
    status: Res<'w, ShownStatus>,
    aside: Res<'w, Aside>,
    branches: Res<'w, Branches>,
    pending: Res<'w, Pending>,
    looking_back: Res<'w, LookingBack>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Phase::Playing)));
}

/// The opponent sits across the board, or across the moves, from you. Without room for that, the two share a row.
fn draw(gui: Res<Gui>, layout: Res<Layout>, seats: Seats, parts: PlayingPanel) {
    let mut top = gui.area("seats", layout.top);
    if !layout.top.is_positive() {
        // The tree view has taken the row above the panel.
        let body = |ui: &mut Ui| {
            parts.status(ui);
            seats.draw_both(ui);
        };
        gui.panel("game", layout.panel, body, |ui| parts.compact_footer(ui));
    } else if !layout.has_tall_panel() {
        seats.draw_both(&mut top);
        let body = |ui: &mut Ui| {
            parts.status(ui);
            if ui.available_height() >= TARGET {
                branch_chips(ui, &parts.branches);
            }
            parts.latest_moves(ui);
        };
        gui.panel("game", layout.panel, body, |ui| parts.compact_footer(ui));
    } else if layout.class == WindowClass::Phone {
        seats.draw_one(&mut top, !seats.near());
        let body = |ui: &mut Ui| {
            seats.draw_one(ui, seats.near());
            branch_chips(ui, &parts.branches);
            parts.status(ui);
            parts.latest_moves(ui);
        };
        gui.panel("game", layout.panel, body, |ui| parts.compact_footer(ui));
    } else {
        seats.draw_one(&mut top, !seats.near());
        let footer = |ui: &mut Ui| {
            seats.draw_one(ui, seats.near());
            parts.shown.draw_bar(ui);
        };
        gui.panel("game", layout.panel, |ui| parts.card(ui), footer);
    }
}

impl PlayingPanel<'_> {
    /// All that lies between the players' cards on a laptop.
    fn card(&self, ui: &mut Ui) {
        let game = self.shown.live.game();
        let frame = ui.card_frame();
        let height = ui.available_height() - frame.total_margin().sum().y;
        frame.show(ui, |ui| {
            ui.set_max_height(height);
            ui.vertical(|ui| {
                ui.set_min_height(STATUS_HEIGHT);
                self.status(ui);
            });
            if self.looking_back.0.is_none() {
                ui.buttons(self.answers());
            }
            branch_chips(ui, &self.branches);
            let room = (ui.available_height() - GAP - TARGET).max(0.0);
            ui.vertical(|ui| {
                ui.set_height(room);
                let rows = move_list::rows_that_fit(ui);
                move_list::draw(ui, rows, game, self.looking_back.or(game));
            });
            ui.icon_buttons(self.looking_back.arrows(game));
        });
    }

    fn status(&self, ui: &mut Ui) {
        ui.status(&self.aside.within(&self.status));
    }

    fn latest_moves(&self, ui: &mut Ui) {
        let game = self.shown.live.game();
        move_list::draw_at_the_foot(ui, usize::MAX, game, self.looking_back.or(game));
    }

    /// The arrows show only while they are in use, in place of the answers.
    fn compact_footer(&self, ui: &mut Ui) {
        let game = self.shown.live.game();
        let arrows = self.looking_back.arrows(game);
        if self.looking_back.0.is_some() {
            ui.icon_buttons(arrows);
        } else {
            ui.buttons(self.answers());
            arrows.into_iter().for_each(|arrow| ui.offer_key(arrow));
            if let Some(count) = game.moves().len().checked_sub(1) {
                ui.offer_in_more(Action::new(say!("game-look-back"), LookAt(count)).icon(Icon::Previous));
            }
        }
        self.shown.draw_bar(ui);
    }

    fn answers(&self) -> Vec<Action> {
        self.pending.answers_or(self.shown.answers.clone())
    }
}
