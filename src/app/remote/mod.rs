//! Online games: one [`Client`](crate::online::Client) between the sockets, the store and the screens.

mod awake;
mod copies;
mod device_time;
mod games;
mod news;
mod preferences;
mod queue;
mod seeking;
mod traffic;

use bevy::prelude::*;

pub use self::{
    games::{Remote, SharedClient, StoredGames, Watch, as_live_game, fresh_key, lineup},
    news::{Heard, is_shown, name_among_past_games},
    preferences::{OnlinePreferences, Site},
    queue::{Fate, QueuedMove, QueuedMoves, Turn},
    seeking::{Lobby, ReadsLobby, SeekChanged},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        awake::plugin,
        copies::plugin,
        device_time::plugin,
        games::plugin,
        news::plugin,
        preferences::plugin,
        seeking::plugin,
        traffic::plugin,
    ));
}
