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
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presence>()
        .add_message::<WindowOccluded>()
        .add_message::<WindowFocused>()
        .add_systems(PreUpdate, follow);
}

fn follow(
    mut covers: MessageReader<WindowOccluded>,
    mut focuses: MessageReader<WindowFocused>,
    mut presence: ResMut<Presence>,
) {
    presence.set_if_neq(Presence {
        is_hidden: covers.read().last().map_or(presence.is_hidden, |cover| cover.occluded),
        is_unfocused: focuses.read().last().map_or(presence.is_unfocused, |focus| !focus.focused),
    });
}
