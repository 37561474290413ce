//! The games as releases 1.0 and 1.1 stored them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    id::GameId,
    lineup::{Lineup, Players},
    live::{LiveGame, Start},
    past::{Counting, PastGame, Score},
};
use crate::{
    app::save::OldData,
    rules::{Game, Move},
};

/// Release 1.1's.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OldGames {
    /// By when they began.
    pub live: BTreeMap<GameId, LiveGame>,
    /// By when they ended.
    pub past: BTreeMap<GameId, OldPastGame>,
    pub earlier_scores: [Score; 8],
}

#[derive(Deserialize)]
pub struct OldPastGame {
    #[serde(flatten)]
    pub past: PastGame,
    /// The name of an online game.
    pub online: Option<String>,
}

/// The first release's one game.
#[derive(Deserialize)]
struct Unfinished {
    game: Game,
    players: Players,
    scored: bool,
    undone: Vec<Move>,
}

#[derive(Deserialize)]
struct Progress {
    /// Newest first.
    games: Vec<Finished>,
    scores: [Score; 8],
}

#[derive(Deserialize)]
struct Finished {
    game: Game,
    players: Players,
    day: u32,
}

/// As release 1.1 read them.
pub fn of_release_1(old: &mut OldData) -> OldGames {
    let mut games = OldGames::default();
    if let Some(Unfinished { game, players, scored, undone }) = old.read("game", 1) {
        let lineup = Lineup::after(players, game.moves().len() + undone.len());
        let mut live = LiveGame::starting_from(game, lineup);
        live.helped = !scored || !undone.is_empty();
        live.undone = undone;
        games.live.insert(GameId::OF_RELEASE_1, live);
    }
    if let Some(Progress { games: finished, scores }) = old.read("progress", 1) {
        let past = |Finished { game, players, day }| OldPastGame {
            past: PastGame { game, lineup: players.into(), day, counting: Counting::Earlier, start: Start::Empty },
            online: None,
        };
        games.past = (0..).map(GameId).zip(finished.into_iter().rev().map(past)).collect();
        games.earlier_scores = scores;
    }
    games
}
