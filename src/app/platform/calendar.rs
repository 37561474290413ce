//! The time of day, which goes on while the game is closed.

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
use super::desktop::now_millis;
#[cfg(target_arch = "wasm32")]
use super::web::now_millis;
use crate::online;

/// As it was at the start of the frame.
#[derive(Resource, Deref)]
pub struct Now(pub online::Time);

impl Default for Now {
    fn default() -> Self {
        Self(online::Time::from_unix_millis(now_millis()))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, |mut now: ResMut<Now>| *now = default());
}
