//! Choosing games in the grove, to save them as one file or to delete them.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::plots::Grove;
use crate::{
    app::{
        common::Archive,
        navigation::Screen,
        platform::{self, Device, MOST_FILE_BYTES, PlatformRequest},
        session::{EndingId, GameEnding, Games},
        ui::{Action, Icon, Key, Lettering, Remark, widgets::*},
    },
    words::say,
};

/// It exists while the player is choosing.
#[derive(Resource, Default, Deref)]
pub struct Selection(BTreeSet<EndingId>);

#[derive(Event, Clone)]
pub struct ToggleOne(pub EndingId);

#[derive(Event, Clone)]
struct StartSelecting;

#[derive(Event, Clone)]
struct StopSelecting;

/// Selects all that the filter lets through, or none if they all are selected.
#[derive(Event, Clone)]
struct ToggleAll;

#[derive(Event, Clone)]
struct Save;

#[derive(Event, Clone)]
struct Delete;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<StartSelecting>, mut commands: Commands| commands.init_resource::<Selection>())
        .add_observer(|_: On<StopSelecting>, mut commands: Commands| commands.remove_resource::<Selection>())
        .add_systems(OnExit(Screen::Grove), |mut commands: Commands| commands.remove_resource::<Selection>())
        .add_observer(toggle)
        .add_observer(toggle_all)
        .add_observer(save)
        .add_observer(delete);
}

/// Nothing that is out of sight stays selected.
pub fn keep_to_the_grove(grove: Res<Grove>, selection: Option<ResMut<Selection>>) {
    let Some(mut selection) = selection else { return };
    let listed = grove.plots.iter().map(|plot| plot.ending.id());
    selection.0 = listed.filter(|id| selection.contains(id)).collect();
}

impl Selection {
    pub fn action(current: Option<&Self>, grove: &Grove) -> Action {
        let action = match current {
            None => Action::new(say!("grove-select"), StartSelecting).key('s'),
            Some(chosen) if chosen.len() == grove.plots.len() => {
                Action::new(say!("grove-select-none"), ToggleAll).key('a')
            }
            Some(_) => Action::new(say!("grove-select-all"), ToggleAll).key('a'),
        };
        action.icon(Icon::Check).enabled_if(!grove.plots.is_empty())
    }

    /// In place of the footer.
    pub fn draw(&self, ui: &mut Ui) {
        let count = self.len();
        ui.announce(&say!("grove-selected", count = count), Lettering::Strong, ui.look().theme.text);
        let delete = Action::new(say!("grove-delete"), Delete)
            .destroying(say!("grove-delete-title", count = count), say!("grove-delete-text", count = count));
        ui.bar([
            Action::new(say!("grove-select-done"), StopSelecting).icon(Icon::Close).key(Key::Escape),
            Action::new(say!("grove-save"), Save).icon(Icon::Save).key('s').enabled_if(count > 0),
            delete.icon(Icon::Delete).key('d').enabled_if(count > 0),
        ]);
    }
}

fn toggle(toggled: On<ToggleOne>, selection: Option<ResMut<Selection>>) {
    if let Some(mut selection) = selection
        && !selection.0.remove(&toggled.0)
    {
        selection.0.insert(toggled.0);
    }
}

fn toggle_all(_: On<ToggleAll>, grove: Res<Grove>, selection: Option<ResMut<Selection>>) {
    let Some(mut selection) = selection else { return };
    let all = grove.plots.iter().map(|plot| plot.ending.id()).collect();
    selection.0 = if selection.0 == all { BTreeSet::new() } else { all };
}

fn save(
    _: On<Save>,
    selection: Option<Res<Selection>>,
    games: Res<Games>,
    device: Res<Device>,
    mut commands: Commands,
) {
    let Some(selection) = selection else { return };
    let chosen = games.endings().filter(|ending| selection.contains(&ending.id())).filter_map(GameEnding::unpack);
    match Archive::write(chosen.map(|past| past.lineup.record(&past.game))) {
        Some(text) => {
            let name = format!("qbf-games-{}.txt", platform::date(device.today));
            commands.write_message(PlatformRequest::SaveFile { name, text });
        }
        None => commands.trigger(Remark(say!("grove-too-many-to-save", megabytes = MOST_FILE_BYTES / 1_000_000))),
    }
}

fn delete(_: On<Delete>, selection: Option<Res<Selection>>, mut games: ResMut<Games>, mut commands: Commands) {
    let Some(selection) = selection else { return };
    games.delete(selection.iter().copied());
    commands.remove_resource::<Selection>();
    commands.trigger(Remark(say!("grove-deleted", count = selection.len())));
}
