//! Runs the mover's clock, for as long as they could move. It goes by Bevy's time, which setting the device's own
//! clock does not move.

use std::time::Duration;

use bevy::{ecs::message::MessageUpdateSystems, ecs::system::SystemParam, prelude::*, time::TimeSystems};

use super::coach::Coach;
use crate::{
    app::{
        frame::Finish,
        navigation::{Place, Screen},
        platform::{Alarm, Presence},
        screens::game::clocks::ShownClocks,
        session::{Clocks, GameId, Games, LoseOnTime},
        ui::Dialogs,
    },
    rules::{Seat, clock::until_face_changes},
};

/// A running clock wakes the game each second. So after a longer gap than this, the device was asleep.
const LONGEST_GAP: Duration = Duration::from_secs(3);
const SECONDS_BETWEEN_SAVES: u64 = 5;

/// Whose clock runs from the end of one frame to the start of the next.
#[derive(Resource, Default)]
struct Running(Option<(GameId, Seat)>);

/// What can keep the player from the game.
#[derive(SystemParam)]
struct Attention<'w> {
    place: Res<'w, Place>,
    presence: Res<'w, Presence>,
    dialogs: Res<'w, Dialogs>,
    coach: Res<'w, Coach>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Running>()
        .add_systems(First, count.after(TimeSystems).after(MessageUpdateSystems))
        .add_systems(Last, start_or_stop.in_set(Finish::Follow));
}

impl Attention<'_> {
    fn game_in_play(&self) -> Option<GameId> {
        let is_held_up = self.presence.is_hidden || self.dialogs.is_open() || self.coach.holds_play();
        self.place.game.filter(|_| self.place.screen() == Screen::Play && !is_held_up)
    }
}

pub fn show(place: Res<Place>, games: Res<Games>, clocks: Res<Clocks>, mut shown: ResMut<ShownClocks>) {
    let timing = place.game.and_then(|id| clocks.get(id, games.live.get(&id)?));
    shown.set_if_neq(ShownClocks(timing.map(|timing| timing.both_left())));
}

fn count(
    running: Res<Running>,
    time: Res<Time<Real>>,
    games: Res<Games>,
    mut clocks: ResMut<Clocks>,
    mut commands: Commands,
) {
    let Some((id, seat)) = running.0.filter(|_| time.delta() <= LONGEST_GAP) else { return };
    let Some(timing) = games.live.get(&id).and_then(|live| clocks.bypass_change_detection().get_mut(id, live)) else {
        return;
    };
    let before = timing.left(seat);
    timing.thinking[seat as usize] += time.delta();
    let left = timing.left(seat);
    if left.as_secs() / SECONDS_BETWEEN_SAVES != before.as_secs() / SECONDS_BETWEEN_SAVES {
        clocks.set_changed();
    }
    if left.is_zero() {
        commands.trigger(LoseOnTime(id));
    }
}

fn start_or_stop(
    attention: Attention,
    games: Res<Games>,
    mut running: ResMut<Running>,
    mut clocks: ResMut<Clocks>,
    mut alarm: Alarm,
) {
    let live = attention.game_in_play().and_then(|id| Some((id, games.live.get(&id)?)));
    let live = live.filter(|(_, live)| !(live.paused && live.players().are_computers()));
    let next = live.and_then(|(id, live)| Some((id, live.timed_seat()?)));
    if let Some((id, seat)) = std::mem::replace(&mut running.0, next).filter(|&last| Some(last) != next)
        && let Some(live) = games.live.get(&id)
        && let Some(timing) = clocks.get_mut(id, live)
        && live.timed_seat() == Some(seat)
        && !live.awaits_human()
    {
        // The computer's search was dropped, so it does not pay for it.
        timing.thinking[seat as usize] = Duration::ZERO;
    }
    if let Some(left) = live.and_then(|(id, live)| Some(clocks.get(id, live)?.left(live.timed_seat()?))) {
        alarm.wait_until(alarm.now() + until_face_changes(left));
    }
}
