use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// How the player left the desktop's window.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowSize {
    /// In points, when it is neither maximised nor fullscreen.
    pub width: u16,
    pub height: u16,
    pub is_maximised: bool,
    pub is_fullscreen: bool,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: 1120, height: 700, is_maximised: false, is_fullscreen: false }
    }
}
