//! A watched game between strangers is kept only while it is on the screen, so that looking round leaves no cards.

use bevy::prelude::*;

use crate::{
    app::{
        frame::Step,
        navigation::Place,
        remote::{Remote, is_shown},
    },
    online::{OnlineGame, OnlineId, Role},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, forget.after(Step::Arrange).before(Step::Animate));
}

/// It goes by what this window has shown, so it works after a reload, and leaves another tab's game alone.
fn forget(place: Res<Place>, mut remote: Remote, mut watched: Local<Option<OnlineId>>) {
    let is_watched = |game: &OnlineGame| game.terms().between_strangers && game.role() == Role::Watching;
    let shown = place.online.filter(|&id| is_shown(&place, id) && remote.client.game(id).is_some_and(is_watched));
    if let Some(id) = std::mem::replace(&mut *watched, shown).filter(|&id| Some(id) != shown) {
        remote.remove(id);
    }
}
