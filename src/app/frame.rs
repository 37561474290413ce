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
    /// The art gets its brush, and sounds their samples.
    Paint,
}

/// The end of a frame, when the panels have been drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// Note what they offer, and describe them to screen readers.
    Gather,
    /// Carry out the action that the player picked.
    Press,
    /// Whatever follows from it.
    Follow,
    Save,
    /// Nothing leaves the device before it is saved.
    Send,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Step::Listen, Step::Act, Step::Show, Step::Arrange, Step::Animate, Step::Paint).chain(),
    )
    .configure_sets(Last, (Finish::Gather, Finish::Press, Finish::Follow, Finish::Save, Finish::Send).chain());
}
