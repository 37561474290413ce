//! How a feature gets onto home and into More without either knowing of it: it spawns one of these.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::place::{Go, Screen};
use crate::{
    app::ui::{Action, Icon, widgets::*},
    words::Message,
};

/// One of home's tabs. Each is a screen, which draws [`Tabs`] at its foot.
#[derive(Component)]
pub struct Tab {
    pub order: u8,
    pub screen: Screen,
    pub label: Message,
    pub icon: Icon,
    pub key: Option<char>,
}

/// Cards on the Play tab. Their feature renews them when what they show changes.
#[derive(Component, Default)]
pub struct HomeCards {
    pub order: u8,
    pub cards: Vec<Card>,
}

/// A part of the You tab's panel. Its feature replaces it when what it shows changes.
#[derive(Component)]
pub struct YouSection {
    order: u8,
    draw: Box<dyn Fn(&mut Ui) + Send + Sync>,
}

#[derive(SystemParam)]
pub struct YouSections<'w, 's> {
    sections: Query<'w, 's, &'static YouSection>,
}

/// An action that More offers on every tab, and whose key works on every screen.
#[derive(Component)]
pub struct MoreEntry {
    pub order: u8,
    pub action: Action,
}

#[derive(SystemParam)]
pub struct Tabs<'w, 's> {
    tabs: Query<'w, 's, &'static Tab>,
    screen: Res<'w, State<Screen>>,
}

impl Tab {
    pub fn action(&self) -> Action {
        Action::new(self.label.clone(), Go(self.screen)).icon(self.icon).keys(self.key)
    }
}

impl YouSection {
    pub fn new(order: u8, draw: impl Fn(&mut Ui) + Send + Sync + 'static) -> Self {
        Self { order, draw: Box::new(draw) }
    }
}

impl YouSections<'_, '_> {
    pub fn draw(&self, ui: &mut Ui) {
        for section in self.sections.iter().sort_by_key::<&YouSection, _>(|section| section.order) {
            (section.draw)(ui);
        }
    }
}

impl Tabs<'_, '_> {
    pub fn draw(&self, ui: &mut Ui) {
        let tabs = self.tabs.iter().sort_by_key::<&Tab, _>(|tab| tab.order);
        let actions: Vec<_> = tabs.map(|tab| tab.action().on(tab.screen == **self.screen)).collect();
        ui.tabs(&actions);
    }
}
