//! Keeps the search for an opponent going on every screen. The lobby is read only while someone wants it.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use serde::{Deserialize, Serialize};

use super::{
    games::Remote,
    preferences::{OnlinePreferences, Site},
};
use crate::{
    app::{
        platform::{Alarm, Presence},
        save::{AppSave, Saved},
    },
    online::lobby::{SeekId, SeekNews, Seeks, Wish},
};

/// A browser's timer rings at once if it is set for more than 24 days.
const LONGEST_SLEEP: Duration = Duration::from_hours(24);

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Lobby {
    /// What the player asked for last.
    pub wish: Wish,
    pub seeks: Seeks,
}

/// The lobby is read while any entity has this.
#[derive(Component, Default)]
pub struct ReadsLobby;

#[derive(Event)]
pub struct SeekChanged(pub SeekId, pub SeekNews);

impl Saved for Lobby {
    const KEY: &str = "lobby";
}

pub fn plugin(app: &mut App) {
    app.save::<Lobby>().add_observer(note_new_game);
}

pub fn read_if_wanted(
    readers: Query<(), With<ReadsLobby>>,
    lobby: Res<Lobby>,
    site: Res<Site>,
    preferences: Res<OnlinePreferences>,
    presence: Res<Presence>,
    mut remote: Remote,
) {
    let is_wanted = !readers.is_empty() || lobby.seeks.need_lobby(&remote.client);
    let client = remote.client.bypass_change_detection();
    client.read_lobby(is_wanted.then(|| site.choose_relays(&preferences).ok()).flatten());
    client.set_in_view(!presence.is_hidden);
}

/// The next poll stores and sends whatever this does to a game.
pub fn advance(
    mut lobby: ResMut<Lobby>,
    mut remote: Remote,
    mut alarm: Alarm,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let now = **remote.now;
    let client = remote.client.bypass_change_detection();
    let mut seeks = lobby.seeks.clone();
    for (id, news) in seeks.advance(client, now) {
        commands.trigger(SeekChanged(id, news));
        redraw.write(RequestRedraw);
    }
    if let Some(time) = seeks.wake_at(client, now) {
        alarm.wait_for(time.since(now).min(LONGEST_SLEEP));
    }
    lobby.reborrow().map_unchanged(|lobby| &mut lobby.seeks).set_if_neq(seeks);
}

fn note_new_game(changed: On<SeekChanged>, mut remote: Remote) {
    if let SeekNews::Began(id) = changed.1
        && let Some(game) = remote.client.game(id).cloned()
    {
        remote.add(game);
    }
}
