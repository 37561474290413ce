//! What the two clocks show, and the sound when time is low.

use std::time::Duration;

use bevy::prelude::*;

use super::shown::{Showing, ShownGame};
use crate::{
    app::audio::{PlaySound, Sound},
    rules::Seat,
};

pub const LOW_TIME: Duration = Duration::from_secs(20);

/// Each seat's time, in a game with clocks. It is apart from the [`ShownGame`] because it changes so often.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct ShownClocks(pub Option<[Duration; 2]>);

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownClocks>()
        .add_systems(Update, warn.run_if(resource_changed::<ShownClocks>).in_set(Showing::Follow));
}

impl ShownClocks {
    pub fn left(self, seat: Seat) -> Option<Duration> {
        self.0.map(|times| times[seat as usize])
    }
}

/// It sounds as the time of a person at this device falls to [`LOW_TIME`].
fn warn(
    clocks: Res<ShownClocks>,
    shown: Res<ShownGame>,
    mut before: Local<ShownClocks>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let seat = shown.live.game().seat_to_move();
    let is_low = |clocks: ShownClocks| clocks.left(seat).is_some_and(|left| left <= LOW_TIME);
    if shown.may_place && is_low(*clocks) && !is_low(*before) {
        sounds.write(PlaySound { sound: Sound::LowTime, delay: 0.0 });
    }
    *before = *clocks;
}
