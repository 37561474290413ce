//! Online clocks go by the device's time, since they run while QBF is closed. This keeps them still when it is set.

use std::time::Duration;

use bevy::prelude::*;

use super::games::Remote;
use crate::{
    app::{frame::Step, platform::Presence},
    online,
};

/// How far the device's time may stray from Bevy's within one frame without having been set.
const SLACK: Duration = Duration::from_secs(2);

struct LastFrame {
    time: online::Time,
    was_hidden: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow.before(Step::Listen));
}

fn follow(time: Res<Time<Real>>, presence: Res<Presence>, mut remote: Remote, mut last: Local<Option<LastFrame>>) {
    let now = **remote.now;
    let Some(last) = last.replace(LastFrame { time: now, was_hidden: presence.is_hidden }) else { return };
    let expected = last.time + time.delta();
    // Bevy's time can stop while the device sleeps, which looks the same as setting it forward. A window is hidden
    // before its device sleeps, and that time does count.
    let was_set = expected.since(now) > SLACK || now.since(expected) > SLACK && !last.was_hidden;
    if was_set {
        let timed = remote.client.games().filter(|(_, game)| game.running_clock().is_some());
        for id in timed.map(|(id, _)| id).collect::<Vec<_>>() {
            remote.client.follow_set_time(id, expected, now);
            remote.store(id);
        }
    }
}
