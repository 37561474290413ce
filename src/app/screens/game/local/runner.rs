//! Only one window plays the computer's moves in a game, and runs its clock: the one that the player last turned to.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use serde::{Deserialize, Serialize};

use crate::app::{
    frame::Finish,
    navigation::{Place, Screen},
    platform::{self, Presence},
    save::{AppSave, SaveStatus, Saved},
    session::{GameId, Games, LiveGame, MovePlayed, Players},
    ui::Gui,
};

/// The window that runs each game, by its shared id. Tabs share it through the store.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
struct Runners {
    games: BTreeMap<GameId, u32>,
}

#[derive(Resource)]
struct ThisWindow {
    name: u32,
    /// The game that it showed in the last frame. There is no such frame at first.
    showed: Option<Option<GameId>>,
    has_moved: bool,
    /// Of its games. Two windows may have different ids for copies that have parted.
    shared_ids: BTreeMap<GameId, GameId>,
}

#[derive(SystemParam)]
pub struct Runner<'w> {
    runners: Res<'w, Runners>,
    this: Res<'w, ThisWindow>,
}

/// What tells of the player turning to this window.
#[derive(SystemParam)]
struct Surroundings<'w> {
    place: Res<'w, Place>,
    presence: Res<'w, Presence>,
    gui: Res<'w, Gui>,
    status: Res<'w, SaveStatus>,
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChooseRunner;

impl Saved for Runners {
    const KEY: &str = "runners";
    const IS_BACKED_UP: bool = false;
}

pub fn plugin(app: &mut App) {
    app.save::<Runners>()
        .insert_resource(ThisWindow {
            name: platform::seed(),
            showed: None,
            has_moved: false,
            shared_ids: BTreeMap::new(),
        })
        .add_observer(|_: On<MovePlayed>, mut this: ResMut<ThisWindow>| this.has_moved = true)
        .add_systems(Last, take_over.in_set(ChooseRunner).in_set(Finish::Follow));
}

impl Runner<'_> {
    pub fn is_this_window(&self, game: GameId) -> bool {
        let game = self.this.shared_ids.get(&game).unwrap_or(&game);
        self.runners.games.get(game).is_none_or(|&runner| runner == self.this.name)
    }
}

impl Surroundings<'_> {
    fn has_come_to_the_front(&self) -> bool {
        let is_in_front = !self.presence.is_hidden && !self.presence.is_unfocused;
        (self.presence.is_changed() && is_in_front) || self.gui.input(|input| input.pointer.any_pressed())
    }
}

fn needs_running(live: &LiveGame) -> bool {
    !live.game().is_over() && (live.players() != Players::HUMANS || live.time_control.is_some())
}

fn take_over(
    surroundings: Surroundings,
    games: Res<Games>,
    mut this: ResMut<ThisWindow>,
    mut runners: ResMut<Runners>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let shown = surroundings.place.game.filter(|_| surroundings.place.screen() == Screen::Play);
    let shown = shown.filter(|id| games.live.get(id).is_some_and(needs_running));
    let has_moved = std::mem::take(&mut this.has_moved);
    let is_turned_to = match this.showed.replace(shown) {
        // A second program cannot tell the first to stop.
        None => !surroundings.status.is_waiting_for_the_store(),
        Some(before) => before != shown || has_moved || surroundings.has_come_to_the_front(),
    };
    this.shared_ids = games.live.keys().map(|&id| (id, games.shared_id(id))).collect();
    let shown = shown.map(|id| games.shared_id(id));
    let exists = |id| this.shared_ids.values().any(|&shared| shared == id);
    // A window lets go of any game that it no longer shows, and takes one that has no runner.
    let mut next = runners.games.clone();
    next.retain(|&id, &mut runner| exists(id) && (runner != this.name || Some(id) == shown));
    if let Some(id) = shown.filter(|id| is_turned_to || !next.contains_key(id)) {
        next.insert(id, this.name);
    }
    if next != runners.games {
        runners.games = next;
        redraw.write(RequestRedraw);
    }
}
