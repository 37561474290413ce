use bevy::prelude::*;

/// What the platform knows, so that the player need not be asked.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Device {
    pub touch: bool,
    pub prefers_reduced_motion: bool,
    /// Whether its shortcuts use Cmd in place of Ctrl.
    pub is_apple: bool,
    /// Whether the game is in a web page, which can share links and has text boxes of its own.
    pub is_web: bool,
    /// Whether this visit is a reload of the page.
    pub is_reload: bool,
    /// When the browser will throw away what is saved, if it is one that does.
    pub forgets: Option<Forgets>,
    /// Days since 1970, by the player's own calendar.
    pub today: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forgets {
    OnClosing,
    AfterAWeek,
}

/// Whether a notification could reach the player. It cannot from the desktop, a frame, or a page on iOS.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct CanNotify(pub bool);
