//! Runs the mover's clock, for as long as they could move. It goes by Bevy's time, which setting the device's own
//! clock does not move.

use std::time::Duration;

use bevy::{
    ecs::{message::MessageUpdateSystems, system::SystemParam},
    prelude::*,
    time::TimeSystems,
};

use super::{
    coach::Coach,
    runner::{ChooseRunner, Runner},
};
use crate::{
    app::{
        frame::Finish,
        navigation::{Place, Screen},
        platform::{Alarm, Presence},
        screens::game::clocks::ShownClocks,
        session::{GameId, Games, LiveGame, LoseOnTime},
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
    runner: Runner<'w>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Running>()
        .add_systems(First, count.after(TimeSystems).after(MessageUpdateSystems))
        .add_systems(Last, start_or_stop.after(ChooseRunner).in_set(Finish::Follow));
}

impl Attention<'_> {
    fn game_in_play(&self) -> Option<GameId> {
        let is_held_up = self.presence.may_be_hidden || self.dialogs.is_open() || self.coach.holds_play();
        let is_on_screen = self.place.screen() == Screen::Play;
        self.place.game.filter(|&id| is_on_screen && !is_held_up && self.runner.is_this_window(id))
    }
}

pub fn show(place: Res<Place>, games: Res<Games>, mut shown: ResMut<ShownClocks>) {
    let timing = place.game.and_then(|id| games.live.get(&id)?.timing());
    shown.set_if_neq(ShownClocks(timing.map(|timing| timing.both_left())));
}

fn count(running: Res<Running>, time: Res<Time<Real>>, mut games: ResMut<Games>, mut commands: Commands) {
    let Some((id, seat)) = running.0.filter(|_| time.delta() <= LONGEST_GAP) else { return };
    let Some(timing) = games.bypass_change_detection().live.get_mut(&id).and_then(LiveGame::timing_mut) else { return };
    let before = timing.left(seat);
    let thinking = &mut timing.thinking[seat as usize];
    *thinking = thinking.saturating_add(time.delta());
    let left = timing.left(seat);
    if left.as_secs() / SECONDS_BETWEEN_SAVES != before.as_secs() / SECONDS_BETWEEN_SAVES {
        games.set_changed();
    }
    if left.is_zero() {
        commands.trigger(LoseOnTime(id));
    }
}

fn start_or_stop(attention: Attention, mut games: ResMut<Games>, mut running: ResMut<Running>, mut alarm: Alarm) {
    let before = running.0.take();
    if let Some(id) = attention.game_in_play()
        && let Some(live) = games.live.get(&id)
        && !(live.paused && live.players().are_computers())
        && let Some((seat, timing)) = live.timed_seat().zip(live.timing())
    {
        running.0 = Some((id, seat));
        alarm.wait_for(until_face_changes(timing.left(seat)));
    }
    if let Some((id, seat)) = before.filter(|_| running.0 != before) {
        // Whenever a clock stops, it is saved.
        games.set_changed();
        games.live.entry(id).and_modify(|live| refund_the_computer(live, seat));
    }
}

/// A clock that stops while the computer is thinking has dropped its search, so it does not pay for that.
fn refund_the_computer(live: &mut LiveGame, seat: Seat) {
    if live.timed_seat() == Some(seat)
        && !live.awaits_human()
        && let Some(timing) = live.timing_mut()
    {
        timing.thinking[seat as usize] = Duration::ZERO;
    }
}
