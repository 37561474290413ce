//! One folder and one plugin for each screen. None imports another.

mod analysis;
mod game;
mod grove;
mod home;
mod invitations;
mod lessons;
mod lobby;
mod puzzles;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        home::plugin,
        game::plugin,
        invitations::plugin,
        lobby::plugin,
        lessons::plugin,
        puzzles::plugin,
        analysis::plugin,
        grove::plugin,
    ));
}
