//! What the player can do in an online game.

use bevy::prelude::*;

use crate::{
    app::{
        board::SquareTapped,
        navigation::{Place, Screen},
        remote::{QueuedMoves, Remote, SharedClient, Turn},
        ui::Remark,
    },
    online::{Act, OnlineGame, OnlineId},
    rules::Move,
};

/// Does something in the game on the screen.
#[derive(Event, Clone)]
pub struct Perform(pub Act);

#[derive(Event, Clone)]
pub struct StayBlue;

#[derive(Event, Clone)]
pub struct TryAgain;

#[derive(Event, Clone)]
pub struct CancelQueued;

/// The turn on which the player chose to stay Blue. The friend sees nothing of it until a checker is placed.
#[derive(Resource, Default)]
pub struct Stayed(Option<(OnlineId, Turn)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Stayed>()
        .add_observer(place.run_if(in_state(Screen::Online)))
        .add_observer(cancel_queued)
        .add_observer(perform)
        .add_observer(stay_blue)
        .add_observer(|_: On<TryAgain>, mut client: ResMut<SharedClient>| client.refresh());
}

impl Stayed {
    pub fn is_for(&self, online: &OnlineGame) -> bool {
        self.0 == Some((online.id(), Turn::of(online)))
    }
}

fn place(
    tap: On<SquareTapped>,
    place: Res<Place>,
    client: Res<SharedClient>,
    mut queue: ResMut<QueuedMoves>,
    mut commands: Commands,
) {
    match place.online.and_then(|id| client.game(id)).filter(|online| QueuedMoves::can_take(online)) {
        Some(online) => queue.add(online, tap.0),
        None => commands.trigger(Perform(Act::Play(Move::Place(tap.0)))),
    }
}

fn cancel_queued(_: On<CancelQueued>, place: Res<Place>, mut queue: ResMut<QueuedMoves>) {
    if let Some(id) = place.online {
        queue.cancel(id);
    }
}

fn perform(request: On<Perform>, place: Res<Place>, mut remote: Remote, mut commands: Commands) {
    if let Some(Err(refusal)) = place.online.map(|id| remote.act(id, request.0)) {
        commands.trigger(Remark(refusal.message()));
    }
}

fn stay_blue(_: On<StayBlue>, place: Res<Place>, client: Res<SharedClient>, mut stayed: ResMut<Stayed>) {
    stayed.0 = place.online.and_then(|id| client.game(id)).map(|online| (online.id(), Turn::of(online)));
}
