//! The games in progress and the games that are over. It takes moves, and announces them.

mod clocks;
mod games;
mod lineup;
mod live;
mod merge;
mod moves;
mod names;
mod past;
mod release_1;

use bevy::prelude::*;

pub use self::{
    clocks::Clocks,
    games::{GameId, Games},
    lineup::{Lineup, Player, Players},
    live::{LiveGame, Start},
    moves::{LoseOnTime, MovePlayed, PlayMove},
    past::{Counting, GAMES_KEPT, GameResult, PastGame, Score},
};
use crate::app::{
    frame::Step,
    save::{AppSave, Release1, Saved},
};

pub(super) fn plugin(app: &mut App) {
    app.save::<Games>()
        .add_plugins((moves::plugin, clocks::plugin))
        .add_systems(Update, drop_repeats.run_if(resource_changed::<Games>).in_set(Step::Listen));
}

fn drop_repeats(mut games: ResMut<Games>) {
    for id in games.repeats() {
        games.past.remove(&id);
    }
}

/// Games in progress, past games and scores are one value, so that the end of a game is saved in one step.
impl Saved for Games {
    const KEY: &str = "games";

    fn is_worth_keeping(&self) -> bool {
        !self.past.is_empty()
    }

    fn merge(&mut self, theirs: Self, _: &World) {
        self.add_all(theirs);
    }

    fn from_release_1(old: &mut Release1) -> Option<Self> {
        release_1::games(old)
    }
}
