//! Whether the player can see the game.

use bevy::{
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Presence {
    /// The tab is in the background, or the window is minimised or covered.
    pub is_hidden: bool,
    pub is_unfocused: bool,
    /// It is hidden, or else out of focus on a system that never says whether it is minimised.
    pub may_be_hidden: bool,
}

/// The system's answer to whether the window is minimised. Windows and X11 do not count that as being covered, and
/// Wayland gives no answer.
#[derive(Resource)]
pub struct Minimised(pub Option<bool>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presence>()
        .insert_resource(Minimised(Some(false)))
        .add_message::<WindowOccluded>()
        .add_message::<WindowFocused>()
        .add_systems(PreUpdate, follow);
}

fn follow(
    mut covers: MessageReader<WindowOccluded>,
    mut focuses: MessageReader<WindowFocused>,
    minimised: Res<Minimised>,
    mut is_covered: Local<bool>,
    mut presence: ResMut<Presence>,
) {
    *is_covered = covers.read().last().map_or(*is_covered, |cover| cover.occluded);
    let is_unfocused = focuses.read().last().map_or(presence.is_unfocused, |focus| !focus.focused);
    presence.set_if_neq(Presence {
        is_hidden: *is_covered || minimised.0 == Some(true),
        is_unfocused,
        may_be_hidden: *is_covered || minimised.0.unwrap_or(is_unfocused),
    });
}
