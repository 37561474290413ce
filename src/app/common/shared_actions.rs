//! The actions that every screen has. They give way to a screen's own keys.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    about::AboutDialog, backup::BackupDialog, keys::KeysDialog, new_game::NewGame, record::RecordDialog,
    rules::RulesDialog, settings::SettingsDialog,
};
use crate::{
    app::{
        navigation::{MoreEntry, Screen, Tab},
        platform::Device,
        ui::{Action, Draw, Gui, Icon, Layout, Priority, widgets::*},
    },
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, offer.in_set(Draw::Shared));
}

/// More stays short during a game. The rest is listed on home's tabs, and its keys work everywhere.
fn offer(
    gui: Res<Gui>,
    layout: Res<Layout>,
    device: Res<Device>,
    screen: Res<State<Screen>>,
    tabs: Query<&Tab>,
    entries: Query<&MoreEntry>,
) {
    let ui = gui.area("shared actions", layout.window);
    let in_more = |action: Action| ui.offer_in_more(action.priority(Priority::Low));
    let by_key = |action: Action| ui.offer_key(action.priority(Priority::Low));
    let in_more_if = |is_listed: bool, action: Action| if is_listed { in_more(action) } else { by_key(action) };
    let is_on_a_tab = tabs.iter().any(|tab| tab.screen == **screen);

    for entry in entries.iter().sort_by_key::<&MoreEntry, _>(|entry| entry.order) {
        in_more_if(is_on_a_tab, entry.action.clone());
    }
    in_more(RecordDialog::action());
    in_more(NewGame::action());
    in_more(SettingsDialog::action());
    in_more(Action::open(say!("rules"), RulesDialog).icon(Icon::Rules).key('i'));
    in_more_if(!device.touch, Action::open(say!("keys"), KeysDialog).icon(Icon::Keys).key('?'));
    in_more_if(is_on_a_tab, BackupDialog::action());
    in_more_if(is_on_a_tab, Action::open(say!("about"), AboutDialog).icon(Icon::About).key('b'));
    by_key(Action::more());
    for tab in &tabs {
        by_key(tab.action());
    }
}
