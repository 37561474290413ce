//! The online games, and their copies in the store.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::{TryRng, rngs::SysRng};
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        navigation::OpenOnlineGame,
        platform::Now,
        save::{AppSave, Saved},
        session::{Lineup, LiveGame},
        ui::Remark,
    },
    online::{Act, Client, Invitation, OnlineGame, OnlineId, Refusal, lobby::Alias},
    rules::Seat,
    words::say,
};

/// It makes every change to a game. It counts as changed only when a game or its relays may have.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct SharedClient(Client);

/// What the store holds. It has each game's secret key.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredGames {
    pub games: BTreeMap<OnlineId, OnlineGame>,
    /// The order in which the games came to this device.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    order: Vec<OnlineId>,
}

/// A screen's way to the online games. Whatever it does is saved and sent at the end of the frame.
#[derive(SystemParam)]
pub struct Remote<'w> {
    pub client: ResMut<'w, SharedClient>,
    pub now: Res<'w, Now>,
    pub(super) stored: ResMut<'w, StoredGames>,
}

#[derive(Event, Clone)]
pub struct Watch(pub Invitation);

impl StoredGames {
    pub fn oldest_first(&self) -> Vec<OnlineId> {
        let mut ids: Vec<_> = self.games.keys().copied().collect();
        ids.sort_by_cached_key(|id| self.order.iter().position(|other| other == id));
        ids
    }
}

impl Saved for StoredGames {
    const KEY: &str = "online";
    const VERSION: u64 = 3;

    fn is_worth_keeping(&self) -> bool {
        !self.games.is_empty()
    }

    fn merge(&mut self, theirs: Self, _: &World) {
        self.order.extend(theirs.order.iter().filter(|id| !self.games.contains_key(id)));
        for game in theirs.games.into_values() {
            self.games.entry(game.id()).and_modify(|ours| ours.merge(&game, *Now::default())).or_insert(game);
        }
        self.order.retain(|id| self.games.contains_key(id));
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<SharedClient>().save::<StoredGames>().add_observer(watch);
}

fn watch(watch: On<Watch>, mut remote: Remote, mut commands: Commands) {
    let id = remote.add(OnlineGame::watch(watch.0.clone()));
    commands.trigger(OpenOnlineGame(id));
}

impl Remote<'_> {
    /// A seat that the device has in this game already is kept.
    pub fn add(&mut self, game: OnlineGame) -> OnlineId {
        let id = self.client.add(game, **self.now);
        if !self.stored.games.contains_key(&id) {
            self.stored.order.push(id);
        }
        self.store(id);
        id
    }

    /// Ends the game if it is going on, and removes it once the friend can know.
    pub fn put_away(&mut self, id: OnlineId) {
        self.client.put_away(id, **self.now);
    }

    /// The friend is not told.
    pub fn remove(&mut self, id: OnlineId) {
        self.client.remove(id);
        self.stored.games.remove(&id);
        self.stored.order.retain(|&other| other != id);
    }

    pub fn act(&mut self, id: OnlineId, act: Act) -> Result<(), Refusal> {
        self.client.act(id, act, **self.now)
    }

    pub(super) fn store(&mut self, id: OnlineId) {
        self.stored.games.extend(self.client.game(id).map(|game| (id, game.clone())));
    }
}

/// Takes up what an earlier visit or another tab has stored or removed.
pub fn follow_the_store(stored: Res<StoredGames>, now: Res<Now>, mut client: ResMut<SharedClient>) {
    let removed: Vec<_> = client.games().map(|(id, _)| id).filter(|id| !stored.games.contains_key(id)).collect();
    for id in removed {
        client.remove(id);
    }
    for game in stored.games.values() {
        client.add(game.clone(), **now);
    }
}

/// The random bytes of a new key. If the system has none to give, the player is told.
pub fn fresh_key(commands: &mut Commands) -> Option<[u8; 32]> {
    let mut random = [0; 32];
    if let Err(cause) = SysRng.try_fill_bytes(&mut random) {
        commands.trigger(Remark(say!("online-no-key", cause = cause.to_string())));
        return None;
    }
    Some(random)
}

/// The game in the form that the seat cards, the words and the past games take.
pub fn as_live_game(online: &OnlineGame) -> LiveGame {
    LiveGame::online(online.game(), online.terms().opening.count(), lineup(online))
}

pub fn lineup(online: &OnlineGame) -> Lineup {
    let name = |seat| match online.public_key(seat) {
        Some(key) if online.terms().between_strangers => Some(Alias::of(key).to_string()),
        _ => online.name(seat).map(Into::into),
    };
    Lineup::online([Seat::First, Seat::Second].map(name), online.seat())
}
