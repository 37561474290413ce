//! Watching a game from the lobby. It is kept only while it is on the screen, so that looking round leaves no cards.

use bevy::prelude::*;

use crate::{
    app::{
        frame::Step,
        navigation::{OpenOnlineGame, Place},
        remote::{Remote, is_shown},
    },
    online::{Invitation, OnlineGame, OnlineId, Role},
};

#[derive(Event, Clone)]
pub struct Watch(pub Invitation);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, forget.after(Step::Arrange).before(Step::Animate)).add_observer(watch);
}

fn watch(watch: On<Watch>, mut remote: Remote, mut commands: Commands) {
    let id = remote.add(OnlineGame::watch(watch.0.clone()));
    commands.trigger(OpenOnlineGame(id));
}

/// It goes by what this window has shown, so it works after a reload, and leaves another tab's game alone.
fn forget(place: Res<Place>, mut remote: Remote, mut watched: Local<Option<OnlineId>>) {
    let is_watched = |game: &OnlineGame| game.invitation().terms().between_strangers && game.role() == Role::Watching;
    let shown = place.online.filter(|&id| is_shown(&place, id) && remote.client.game(id).is_some_and(is_watched));
    if let Some(id) = std::mem::replace(&mut *watched, shown).filter(|&id| Some(id) != shown) {
        remote.remove(id);
    }
}
