//! Keeps the screen on during a game with clocks and the wait for one, since a phone that locks itself stops hearing moves.

use bevy::prelude::*;

use super::{games::SharedClient, news::is_shown};
use crate::{
    app::{
        frame::Step,
        navigation::Place,
        platform::{Device, PlatformRequest},
    },
    online::Role,
};

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<SharedClient>.or_eager(resource_changed::<Place>);
    app.add_systems(Update, ask.run_if(has_changed).in_set(Step::Arrange));
}

fn ask(
    client: Res<SharedClient>,
    place: Res<Place>,
    device: Res<Device>,
    mut requests: MessageWriter<PlatformRequest>,
    mut told: Local<bool>,
) {
    let mut timed = client.games().filter(|(_, game)| game.terms().has_clock());
    let is_needed = timed.any(|(id, game)| match game.role() {
        Role::Playing => game.is_live() || is_shown(&place, id) && !game.is_over(),
        Role::Inviting => device.is_web && game.terms().between_strangers && !game.is_over(),
        Role::Joining | Role::Watching => false,
    });
    if std::mem::replace(&mut *told, is_needed) != is_needed {
        requests.write(PlatformRequest::StayAwake(is_needed));
    }
}
