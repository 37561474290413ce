//! Searches. Each is a task held by an entity, and despawning the entity stops it.

mod engine;
mod search;

use bevy::prelude::*;

pub use self::search::{Question, Reviewer, Search, Thinker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<engine::SharedEngine>();
}
