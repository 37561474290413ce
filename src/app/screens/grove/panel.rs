//! The You tab. In a wide window the trees have the stage, and elsewhere they end the panel.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{ScrollArea, Sides, Ui};

use super::{filter::Filter, plots::Grove, record, selection::Selection, trees};
use crate::{
    app::{
        common::{NewGame, SettingsDialog},
        navigation::{Tabs, YouSections},
        session::Games,
        ui::{Action, Gui, Icon, Layout, Lettering, TARGET, widgets::*},
    },
    words::{Message, say},
};

#[derive(SystemParam)]
pub struct Trees<'w> {
    grove: Res<'w, Grove>,
    filter: Res<'w, Filter>,
    selection: Option<Res<'w, Selection>>,
}

pub fn draw(gui: Res<Gui>, layout: Res<Layout>, trees: Trees, games: Res<Games>, sections: YouSections, tabs: Tabs) {
    if layout.is_wide() {
        ScrollArea::vertical().auto_shrink(false).show(&mut gui.area("grove's stage", layout.stage), |ui| {
            trees.draw(ui, Lettering::Title);
        });
    }
    let body = |ui: &mut Ui| {
        masthead(ui);
        sections.draw(ui);
        if layout.is_wide() {
            ui.headline(&say!("grove-record"));
            record::list(ui, &games, |action| action);
        } else {
            ui.card(&record::summary(&games));
            trees.draw(ui, Lettering::Name);
        }
    };
    gui.panel("grove", layout.panel, body, |ui| {
        if let Some(selection) = &trees.selection {
            return selection.draw(ui);
        }
        let next = games.next_opponent();
        let play = Action::open(say!("grove-play", opponent = next), NewGame::against(next));
        ui.action(&play.icon(Icon::Play).key('c').main());
        tabs.draw(ui);
        record::offer_keys(ui);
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
    fn draw(&self, ui: &mut Ui, title: Lettering) {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.announce(&say!("grove-title"), title, ui.look().theme.text);
            ui.caption(&self.subtitle());
        });
        if self.grove.games_in_all == 0 {
            return trees::bare_ground(ui);
        }
        let selection = self.selection.as_deref();
        ui.buttons([self.filter.action(), Selection::action(selection, &self.grove)]);
        if self.grove.plots.is_empty() {
            ui.paragraph(&say!("grove-none-match"));
            ui.action(&Filter::clear());
        } else {
            trees::draw(ui, &self.grove, selection);
        }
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
