//! One screen for every game, whoever the opponent is. [`local`] or [`online`] fills in a [`shown::ShownGame`], and
//! the rest draws it.

mod board;
mod clocks;
mod ending;
mod gain;
mod local;
mod looking_back;
mod move_list;
mod online;
mod playing;
mod seats;
mod share;
mod shown;
mod words;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        shown::plugin,
        local::plugin,
        online::plugin,
        looking_back::plugin,
        board::plugin,
        clocks::plugin,
        playing::plugin,
        ending::plugin,
        share::plugin,
    ));
}
