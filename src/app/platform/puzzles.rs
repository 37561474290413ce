//! Where the puzzles come from. They are too large to hold up the page's first frame.

use std::sync::Arc;

use bevy::prelude::*;

use super::messages::Mailbox;
use crate::teaching::puzzle::PuzzleSet;

#[derive(Resource)]
pub enum PuzzleSource {
    BuiltIn(fn() -> Arc<PuzzleSet>),
    /// Starts a download, which ends in a [`PlatformEvent::Puzzles`](super::PlatformEvent::Puzzles).
    Fetched(fn(Mailbox)),
}

impl Default for PuzzleSource {
    #[cfg(not(target_arch = "wasm32"))]
    fn default() -> Self {
        Self::BuiltIn(crate::teaching::puzzle::shipped)
    }

    #[cfg(target_arch = "wasm32")]
    fn default() -> Self {
        Self::Fetched(super::web::fetch_puzzles)
    }
}
