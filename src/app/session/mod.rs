//! The games in progress, the games that are over and the analyses. It takes moves, and announces them.

mod analyses;
mod earlier;
mod ended;
mod entry;
mod games;
mod history;
mod id;
mod keeping;
mod lineup;
mod live;
mod moves;
mod names;
mod old_games;
mod packed_game;
mod past;
mod rivalry;
mod timing;

use bevy::prelude::*;

pub use self::{
    analyses::{Analyses, Analysis, Summary},
    games::Games,
    history::{EndingId, GameEnding},
    id::GameId,
    lineup::{Lineup, Player, Players},
    live::{LiveGame, Start},
    moves::{LoseOnTime, MovePlayed, PlayMove},
    past::{Counting, GameResult, PastGame, Score},
};
use crate::app::save::AppSave;

pub fn plugin(app: &mut App) {
    app.save_collection::<Games>().save_collection::<Analyses>().add_plugins(moves::plugin);
}
