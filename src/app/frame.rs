//! The order of work within `Update` and `Last`.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Gather keys, taps and the platform's events.
    Listen,
    /// Act on them, and on the computer's answers.
    Act,
    /// The screen says what the board is to show.
    Show,
    /// The board's entities follow.
    Arrange,
    Animate,
    /// Sprites get their images, and sounds their samples.
    Paint,
}

/// The end of a frame, when the panels have been drawn and their buttons have acted.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// Whatever follows from those buttons.
    Follow,
    Save,
    /// Nothing leaves the device before it is saved.
    Send,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Step::Listen, Step::Act, Step::Show, Step::Arrange, Step::Animate, Step::Paint).chain(),
    )
    .configure_sets(Last, (Finish::Follow, Finish::Save, Finish::Send).chain());
}
