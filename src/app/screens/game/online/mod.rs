//! A game with a friend on another device.

mod actions;
mod clock;
mod greetings;
mod offers;
mod score;
mod show;
mod words;

use bevy::prelude::*;

use super::shown::Showing;

pub fn plugin(app: &mut App) {
    app.init_resource::<clock::Timing>().add_plugins((actions::plugin, greetings::plugin)).add_systems(
        Update,
        (clock::read_time, clock::show, show::renew.run_if(show::has_changed)).chain().in_set(Showing::Online),
    );
}
