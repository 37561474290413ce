//! Reads an online game's clocks, and wakes the loop when they next change.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        navigation::Place,
        platform::{Alarm, Now, Presence},
        remote::SharedClient,
        screens::game::clocks::{LOW_TIME, ShownClocks},
    },
    rules::{Seat, clock::until_face_changes},
};

/// Whether the friend's time has run out, and their device has not said so.
#[derive(Resource, Default, PartialEq)]
pub struct MayWinOnTime(pub bool);

pub fn show(
    place: Res<Place>,
    client: Res<SharedClient>,
    now: Res<Now>,
    presence: Res<Presence>,
    mut clocks: ResMut<ShownClocks>,
    mut may_win: ResMut<MayWinOnTime>,
    mut alarm: Alarm,
) {
    let online = place.online.and_then(|id| client.game(id));
    let Some(online) = online.filter(|online| online.invitation().terms().clock.is_some()) else {
        clocks.set_if_neq(ShownClocks(None));
        may_win.set_if_neq(MayWinOnTime(false));
        return;
    };
    let [first, second] = [Seat::First, Seat::Second].map(|seat| online.time_left(seat, **now));
    clocks.set_if_neq(ShownClocks(first.zip(second).map(Into::into)));
    let until_the_win = online.claimable_at().map(|time| time.since(**now));
    may_win.set_if_neq(MayWinOnTime(until_the_win == Some(Duration::ZERO)));

    let left = online.running_clock().and_then(|seat| clocks.left(seat)).filter(|left| !left.is_zero());
    let wait = if presence.is_hidden {
        // Nobody sees the face, but the sound of low time can still be heard.
        left.and_then(|left| left.checked_sub(LOW_TIME)).filter(|_| online.is_my_turn())
    } else {
        left.map(until_face_changes).or(until_the_win)
    };
    if let Some(wait) = wait {
        alarm.wait_until(alarm.now() + wait);
    }
}
