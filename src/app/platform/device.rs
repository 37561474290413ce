use bevy::prelude::*;

/// What the platform knows, so that the player need not be asked.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Device {
    pub touch: bool,
    pub prefers_reduced_motion: bool,
    /// Whether the game is in a web page, which can share links and has text boxes of its own.
    pub is_web: bool,
    /// Whether this visit is a reload of the page.
    pub is_reload: bool,
    /// Days since 1970, by the player's own calendar.
    pub today: u32,
}
