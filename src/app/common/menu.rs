//! More, and the keys that work on every screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect},
};

use super::{backup::BackupDialog, new_game::NewGame, pages::Page, record::RecordDialog, settings::SettingsDialog};
use crate::app::{
    board::{BoardView, Focus, Taps},
    navigation::{Chosen, Entry},
    old_ui::{Button, Dialog, Draw, Gui, Panel, theme::*},
};

/// Lists every [`Panel::menu_item`].
#[derive(Component)]
#[require(Dialog)]
pub struct Menu;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (offer.in_set(Draw::Shared), draw.in_set(Draw::Dialog)));
}

/// The button that opens the [`Menu`].
pub fn more() -> Button {
    Button::new("More", 'm')
}

pub fn keys_reminder(panel: &Panel, rect: Rect) {
    if !panel.gui.is_touch {
        panel.line(rect, Align2::RIGHT_CENTER, "Press ? for the keys", regular(12.5), FAINT);
    }
}

fn offer(
    mut gui: ResMut<Gui>,
    entries: Query<(Entity, &Entry)>,
    view: Res<BoardView>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let mut panel = gui.panel("menu");
    let tree = if focus.is_tree_open { "Hide the tree" } else { "Tree view" };
    if panel.menu_item(Button::new(tree, 'f').shown_if(view.taps != Taps::Nothing)) {
        focus.is_tree_open ^= true;
    }
    if panel.menu_item(Button::new("New game", 'n')) {
        commands.spawn(NewGame::default());
    }
    if panel.menu_item(Button::new("Record", 'r')) {
        commands.spawn(RecordDialog);
    }
    for (entity, entry) in entries.iter().sort_by_key::<&Entry, _>(|entry| entry.order) {
        if panel.menu_item(Button::new(entry.label, entry.key)) {
            commands.trigger(Chosen(entity));
        }
    }
    if panel.menu_item(Button::new("Settings", 'e')) {
        commands.spawn(SettingsDialog);
    }
    if panel.menu_item(Button::plain("Backup")) {
        commands.spawn(BackupDialog);
    }
    for (page, label, key) in [(Page::Rules, "Rules", 'i'), (Page::Keys, "Keys", '?'), (Page::About, "About", 'b')] {
        if panel.menu_item(Button::new(label, key)) {
            commands.spawn(page);
        }
    }
    if panel.shortcut(&more()) {
        commands.spawn(Menu);
    }
}

fn draw(_: Single<&Menu>, mut gui: ResMut<Gui>) {
    let items = gui.outline.menu.clone();
    gui.dialog("More", [Button::close("Close")], |panel| {
        let across = if panel.ui.ctx().viewport_rect().height() < 420.0 { 3 } else { 2 };
        // The item's owner hears of it once the menu is out of the way.
        if let Some(index) = panel.grid(across, &items) {
            panel.gui.press_later(&items[index].label);
            panel.gui.close_dialog();
        }
    });
}
