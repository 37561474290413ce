//! The panel: the graph, the verdict, the moves, and the ways to step through them.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{ScrollArea, Ui, vec2};

use super::{
    commentary::Narration, dialogs::MovesDialog, editing::TryMove, evaluation::Evaluation, graph, graph_key,
    moment::Moment, move_list::MoveList, offers, shown::Shown, summary::Summary,
};
use crate::{
    app::{
        board::{Branches, branch_chips},
        navigation::{Leave, WayOut},
        ui::{Action, GAP, Gui, Icon, Layout, Lettering, TARGET, WindowClass, widgets::*},
    },
    rules::Move,
    words::say,
};

/// A laptop keeps this much for the verdict, so that the moves stay put under the pointer.
const VERDICT_HEIGHT: f32 = 110.0;

#[derive(SystemParam)]
pub struct AnalysisPanel<'w> {
    layout: Res<'w, Layout>,
    shown: Res<'w, Shown>,
    evaluation: Res<'w, Evaluation>,
    moment: Res<'w, Moment>,
    summary: Res<'w, Summary>,
    narration: Narration<'w>,
    moves: Res<'w, MoveList>,
    branches: Res<'w, Branches>,
}

pub fn offer_way_out(way_out: WayOut) {
    way_out.offer(Action::new(say!("analysis-exit"), Leave));
}

pub fn draw(gui: Res<Gui>, panel: AnalysisPanel) {
    if panel.layout.top.is_positive() {
        gui.area("analysis heading", panel.layout.top).horizontal_centered(|ui| panel.heading(ui));
    }
    gui.panel("analysis", panel.layout.panel, |ui| panel.body(ui), |ui| panel.footer(ui));
}

impl AnalysisPanel<'_> {
    fn is_laptop(&self) -> bool {
        self.layout.class == WindowClass::Laptop
    }

    /// In a small window, a review's graph takes the title's place.
    fn heading(&self, ui: &mut Ui) {
        let is_review = self.shown.analysis.is_review();
        if is_review && !self.is_laptop() {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                ui.add_space(GAP / 2.0);
                graph_key::draw_colours(ui);
            });
            graph::draw(ui, TARGET, &self.shown, &self.evaluation);
        } else {
            let title = if is_review { say!("analysis-review") } else { say!("analysis") };
            let lettering = if self.is_laptop() { Lettering::Title } else { Lettering::Name };
            ui.write(&title, lettering, ui.look().theme.text);
        }
    }

    fn body(&self, ui: &mut Ui) {
        if self.shown.analysis.is_review() && self.is_laptop() {
            if self.layout.has_tall_panel() {
                self.summary.draw_sides(ui, None);
            }
            graph::draw(ui, graph::HEIGHT, &self.shown, &self.evaluation);
            graph_key::draw(ui);
        }
        ui.vertical(|ui| self.verdict(ui));
        branch_chips(ui, &self.branches);
        if self.shown.game.can_swap() {
            ui.action(&Action::new(say!("analysis-switch"), TryMove(Move::Swap)).icon(Icon::Switch).key('s'));
        }
        let card = ui.card_frame().inner_margin(2.0);
        if ui.available_height() >= TARGET + card.total_margin().sum().y {
            let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
            card.show(ui, |ui| list.show(ui, |ui| self.moves.draw(ui, None)));
        } else {
            ui.offer_in_more(Action::open(say!("analysis-moves"), MovesDialog).icon(Icon::List));
        }
    }

    fn verdict(&self, ui: &mut Ui) {
        ui.set_min_height(if self.is_laptop() { VERDICT_HEIGHT } else { 0.0 });
        ui.status(&self.narration.status());
        let note = self.shown.analysis.tree.note(self.shown.node);
        if !note.is_empty() {
            ui.announce(&say!("analysis-note-shown", note = note), Lettering::Body, ui.look().theme.text);
        }
    }

    fn footer(&self, ui: &mut Ui) {
        let arrows = offers::arrows(&self.shown);
        if self.shown.analysis.is_review() {
            between_arrows(ui, offers::next_step(&self.shown, &self.evaluation, &self.moment).main(), arrows);
        } else {
            ui.icon_buttons(arrows);
        }
        ui.bar(offers::tools(&self.shown, &self.evaluation));
        for action in offers::in_more(&self.shown, &self.evaluation) {
            ui.offer_in_more(action);
        }
    }
}

fn between_arrows(ui: &mut Ui, main: Action, arrows: [Action; 4]) {
    let [first, previous, next, last] = arrows;
    ui.horizontal_top(|ui| {
        let gap = GAP / 2.0;
        ui.spacing_mut().item_spacing.x = gap;
        let pair = vec2(2.0 * TARGET + gap, TARGET);
        let middle = vec2(ui.available_width() - 2.0 * (pair.x + gap), TARGET);
        ui.allocate_ui(pair, |ui| ui.icon_buttons([first, previous]));
        ui.allocate_ui(middle, |ui| ui.buttons([main]));
        ui.allocate_ui(pair, |ui| ui.icon_buttons([next, last]));
    });
}
