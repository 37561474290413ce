//! The player's language.

use bevy::prelude::*;

use crate::words::Words;

/// For text that leaves the panels: the window's title, a notification, a file's name.
#[derive(Resource, Clone, Deref)]
pub struct Language(pub Words);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Language(Words::english().clone()));
}
