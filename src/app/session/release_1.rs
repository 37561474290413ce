//! The first release's one game, past games and scores.

use serde::Deserialize;

use super::{
    games::{GameId, Games},
    lineup::{Lineup, Players},
    live::{LiveGame, Start},
    past::{Counting, PastGame, Score},
};
use crate::{
    app::save::Release1,
    rules::{Game, Move, Seat},
};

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

/// The ids are fixed, so that two tabs make the same games of it.
pub fn games(old: &mut Release1) -> Option<Games> {
    let mut games = Games::default();
    if let Some(Unfinished { game, players, scored, undone }) = old.read("game") {
        let mut lineup = Lineup::from(players);
        [Seat::First, Seat::Second]
            .into_iter()
            .take(game.moves().len() + undone.len())
            .for_each(|seat| lineup.note_move(seat));
        let mut live = LiveGame::starting_from(game, lineup);
        live.helped = !scored || !undone.is_empty();
        live.undone = undone;
        games.live.insert(GameId::OF_RELEASE_1, live);
    }
    if let Some(Progress { games: finished, scores }) = old.read("progress") {
        let past = |Finished { game, players, day }| PastGame {
            game,
            lineup: players.into(),
            day,
            counting: Counting::Earlier,
            online: None,
            start: Start::Empty,
        };
        games.past = (0..).map(GameId).zip(finished.into_iter().rev().map(past)).collect();
        games.earlier_scores = scores;
    }
    (games != Games::default()).then_some(games)
}
