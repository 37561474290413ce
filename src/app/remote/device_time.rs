//! Online clocks go by the device's time, since they run while QBF is closed. This tells them when it jumps.

use std::time::Duration;

use bevy::prelude::*;

use super::games::Remote;
use crate::{app::frame::Step, online};

/// How far the device's time may stray from Bevy's within one frame without having been set.
const SLACK: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow.before(Step::Listen));
}

fn follow(time: Res<Time<Real>>, mut remote: Remote, mut last: Local<Option<online::Time>>) {
    let now = **remote.now;
    let Some(expected) = last.replace(now).map(|last| last + time.delta()) else { return };
    if expected.since(now).max(now.since(expected)) > SLACK {
        let live: Vec<_> = remote.client.games().filter(|(_, game)| game.is_live()).map(|(id, _)| id).collect();
        for id in live {
            remote.client.follow_set_time(id, expected, now);
            remote.store(id);
        }
    }
}
