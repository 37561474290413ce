//! Puzzles: find the one winning move, then beat the best defence.

mod actions;
mod attempt;
mod daily;
mod defence;
mod panel;
mod picking;
mod progress;
mod showing;
mod tab;

use bevy::prelude::*;

use self::{attempt::OpenPuzzle, progress::PuzzleProgress};
use crate::app::save::AppSave;

pub fn plugin(app: &mut App) {
    app.save::<PuzzleProgress>().save::<OpenPuzzle>().add_plugins((
        actions::plugin,
        daily::plugin,
        defence::plugin,
        panel::plugin,
        picking::plugin,
        showing::plugin,
        tab::plugin,
    ));
}
