//! The You tab. In a wide window the trees have the stage, and elsewhere they end the panel.

use std::cell::Cell;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{ScrollArea, Sides, Ui, vec2};

use super::{filter::Filter, plots::Grove, scores, selection::Selection, trees};
use crate::{
    app::{
        common::{Begin, Career, SettingsDialog},
        navigation::{Tabs, YouSections},
        session::Games,
        ui::{Action, GAP, Gui, Icon, Layout, Lettering, TARGET, widgets::*},
    },
    words::{Message, say},
};

#[derive(SystemParam)]
pub struct Trees<'w> {
    grove: Res<'w, Grove>,
    filter: Res<'w, Filter>,
    selection: Option<Res<'w, Selection>>,
}

pub fn draw(
    gui: Res<Gui>,
    layout: Res<Layout>,
    trees: Trees,
    games: Res<Games>,
    career: Res<Career>,
    sections: YouSections,
    tabs: Tabs,
) {
    let is_scrolled_down = Cell::new(false);
    if layout.is_wide() {
        let mut stage = gui.area("grove's stage", layout.stage);
        // The scroll bar lies in the margin.
        stage.set_clip_rect(layout.stage.expand2(vec2(GAP, 0.0)));
        ScrollArea::vertical().auto_shrink(false).show(&mut stage, |ui| {
            is_scrolled_down.set(trees.draw(ui, Lettering::Title));
        });
    }
    let body = |ui: &mut Ui| {
        masthead(ui);
        sections.draw(ui);
        if layout.is_wide() {
            ui.headline(&say!("grove-record"));
            scores::list(ui, &games, &career, None);
        } else {
            ui.card(&scores::summary(&games));
            is_scrolled_down.set(trees.draw(ui, Lettering::Name));
        }
    };
    gui.panel("grove", layout.panel, body, |ui| {
        if let Some(selection) = &trees.selection {
            return selection.draw(ui);
        }
        let next = career.journey.opponent();
        let play = Action::new(say!("grove-play", opponent = next), Begin(career.next_step(next)));
        let tools = if is_scrolled_down.get() { trees.tools().to_vec() } else { Vec::new() };
        ui.horizontal(|ui| {
            let room = vec2(ui.available_width() - tools.len() as f32 * (TARGET + GAP), TARGET);
            ui.allocate_ui(room, |ui| ui.action(&play.icon(Icon::Play).key('c').main()));
            tools.iter().for_each(|tool| ui.icon_button(tool));
        });
        tabs.draw(ui);
        scores::offer_keys(ui);
    });
}

fn masthead(ui: &mut Ui) {
    // From the right.
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.icon_button(&Action::more());
        ui.icon_button(&SettingsDialog::action());
    };
    Sides::new().height(TARGET).shrink_left().show(ui, |ui| ui.title(&say!("grove-tab")), buttons);
}

impl Trees<'_> {
    /// Says whether its tools have been scrolled out of sight. Then the footer offers them.
    fn draw(&self, ui: &mut Ui, title: Lettering) -> bool {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.announce(&say!("grove-title"), title, ui.look().theme.text);
            ui.caption(&self.subtitle());
        });
        if self.grove.games_in_all == 0 {
            trees::bare_ground(ui);
            return false;
        }
        ui.buttons(self.tools());
        let are_tools_hidden = ui.cursor().top() < ui.clip_rect().top();
        if self.grove.plots.is_empty() {
            ui.paragraph(&say!("grove-none-match"));
            ui.action(&Filter::clear());
        } else {
            trees::draw(ui, &self.grove, self.selection.as_deref());
        }
        are_tools_hidden
    }

    fn tools(&self) -> [Action; 2] {
        [self.filter.action(), Selection::action(self.selection.as_deref(), &self.grove)]
    }

    fn subtitle(&self) -> Message {
        let all = self.grove.games_in_all;
        if all == 0 {
            say!("grove-motto")
        } else if *self.filter == Filter::default() {
            say!("grove-count", count = all)
        } else {
            Message::facts([say!("grove-count-of", count = self.grove.plots.len(), all = all), self.filter.describe()])
        }
    }
}
