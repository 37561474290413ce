//! Reads what time alone changes in an online game, and wakes the loop when it next will.

use bevy::prelude::*;

use crate::{
    app::{
        navigation::Place,
        platform::{Alarm, Now, Presence},
        remote::SharedClient,
        screens::game::clocks::{LOW_TIME, ShownClocks},
    },
    online::{Act, Company, Countdown},
    rules::{Seat, clock::until_face_changes},
    words::Message,
};

#[derive(Resource, Default, PartialEq)]
pub struct Timing {
    /// Whether the friend's time has run out, and a relay has just confirmed that they have not moved.
    pub may_win_on_time: bool,
    /// Whether the player's time has run out, and the relays have yet to confirm it.
    pub is_overdue: bool,
    /// Whether the days for this move are up. It can still be made.
    pub is_late: bool,
    pub countdown: Option<Message>,
    pub company: Option<Company>,
}

pub fn read_time(
    place: Res<Place>,
    client: Res<SharedClient>,
    now: Res<Now>,
    presence: Res<Presence>,
    mut timing: ResMut<Timing>,
    mut alarm: Alarm,
) {
    let Some((id, online)) = place.online.and_then(|id| Some((id, client.game(id)?))) else { return };
    let countdown = online.countdown(**now);
    timing.set_if_neq(Timing {
        may_win_on_time: client.check(id, Act::ClaimTime, **now).is_ok(),
        is_overdue: online.is_overdue(**now),
        is_late: countdown.is_some_and(|Countdown(left)| left.is_zero()),
        countdown: countdown.map(Countdown::message),
        company: client.company(id, **now),
    });
    let company_lasts = client.company_changes_at(id, **now).map(|time| time.since(**now));
    let waits = [company_lasts, countdown.and_then(Countdown::steady_for)];
    if let Some(wait) = waits.into_iter().flatten().min().filter(|_| !presence.is_hidden) {
        alarm.wait_for(wait);
    }
}

pub fn show(
    place: Res<Place>,
    client: Res<SharedClient>,
    now: Res<Now>,
    presence: Res<Presence>,
    mut clocks: ResMut<ShownClocks>,
    mut alarm: Alarm,
) {
    let online = place.online.and_then(|id| client.game(id));
    let Some(online) = online.filter(|online| online.terms().has_clock()) else {
        clocks.set_if_neq(ShownClocks(None));
        return;
    };
    let [first, second] = [Seat::First, Seat::Second].map(|seat| online.time_left(seat, **now));
    clocks.set_if_neq(ShownClocks(first.zip(second).map(Into::into)));

    let left = online.running_clock().and_then(|seat| clocks.left(seat)).filter(|left| !left.is_zero());
    let wait = if presence.is_hidden {
        // Nobody sees the face, but the sound of low time can still be heard.
        left.and_then(|left| left.checked_sub(LOW_TIME)).filter(|_| online.is_my_turn())
    } else {
        left.map(until_face_changes)
    };
    if let Some(wait) = wait {
        alarm.wait_for(wait);
    }
}
