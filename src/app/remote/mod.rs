//! Online games: one [`Client`](crate::online::Client) between the sockets, the store and the screens.

mod device_time;
mod games;
mod news;
mod preferences;
mod traffic;

use bevy::prelude::*;

pub use self::{
    games::{Remote, SharedClient, StoredGames, as_live_game, lineup},
    news::Heard,
    preferences::{OnlinePreferences, Site},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((device_time::plugin, games::plugin, news::plugin, preferences::plugin, traffic::plugin));
}
