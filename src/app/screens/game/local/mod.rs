//! A game on this device, between people or with the computer.

mod actions;
mod clock;
mod coach;
mod hint;
mod offers;
mod opponent;
mod pending;
mod players;
mod runner;
mod show;
mod tips;

use bevy::prelude::*;

use super::shown::Showing;
use crate::app::{frame::Step, navigation::Screen};

pub fn plugin(app: &mut App) {
    app.add_plugins((actions::plugin, clock::plugin, coach::plugin, hint::plugin))
        .add_plugins((opponent::plugin, players::plugin, runner::plugin, tips::plugin))
        .add_systems(
            Update,
            (pending::keep_with_the_game, coach::check, hint::think, opponent::reply)
                .chain()
                .in_set(Step::Act)
                .in_set(Screen::Play),
        )
        .add_systems(Update, (show::renew.run_if(show::has_changed), clock::show).chain().in_set(Showing::Local));
}
