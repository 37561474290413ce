//! Watching a game from the lobby. It is kept only while it is on the screen, so that looking round leaves no cards.

use bevy::prelude::*;

use crate::{
    app::{
        frame::Step,
        navigation::{OpenOnlineGame, Place},
        remote::{Remote, is_shown},
    },
    online::{Invitation, OnlineGame, OnlineId},
};

#[derive(Event, Clone)]
pub struct Watch(pub Invitation);

#[derive(Component)]
struct Glimpse(OnlineId);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, forget.run_if(resource_changed::<Place>).after(Step::Arrange).before(Step::Animate))
        .add_observer(watch);
}

fn watch(watch: On<Watch>, mut remote: Remote, mut commands: Commands) {
    let is_new = remote.client.game(watch.0.id()).is_none();
    let id = remote.add(OnlineGame::watch(watch.0.clone()));
    commands.trigger(OpenOnlineGame(id));
    commands.spawn_batch(is_new.then_some(Glimpse(id)));
}

fn forget(glimpses: Query<(Entity, &Glimpse)>, place: Res<Place>, mut remote: Remote, mut commands: Commands) {
    for (entity, &Glimpse(id)) in glimpses.iter().filter(|(_, glimpse)| !is_shown(&place, glimpse.0)) {
        remote.remove(id);
        commands.entity(entity).despawn();
    }
}
