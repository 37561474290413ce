//! Puzzles: one that fits the player's rating, the daily one, a timed run, and their own mistakes over again.

mod actions;
mod afterword;
mod attempt;
mod calendar;
mod daily;
mod date;
mod defence;
mod epilogue;
mod figure;
mod leaving;
mod library;
mod mistakes;
mod panel;
mod past_games;
mod picking;
mod progress;
mod results;
mod run;
mod showing;
mod standing;
mod tab;
mod widgets;
mod words;

use bevy::prelude::*;

use self::{attempt::OpenPuzzle, progress::PuzzleProgress, results::PuzzleResults};
use crate::app::save::AppSave;

pub fn plugin(app: &mut App) {
    app.save::<PuzzleProgress>().save::<PuzzleResults>().save::<OpenPuzzle>().add_plugins((
        actions::plugin,
        afterword::plugin,
        calendar::plugin,
        daily::plugin,
        defence::plugin,
        leaving::plugin,
        library::plugin,
        mistakes::plugin,
        panel::plugin,
        past_games::plugin,
        picking::plugin,
        run::plugin,
        showing::plugin,
        standing::plugin,
        tab::plugin,
    ));
}
