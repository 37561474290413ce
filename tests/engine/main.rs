//! The engine: its pruning against brute force, its proofs, its play, and the data that it ships.

#![cfg(not(target_arch = "wasm32"))]

mod calibration;
mod data;
mod network;
mod pieces;
mod play;
mod proofs;
mod pruning;
mod repertoire;
mod search;
mod styles;
mod traps;

use qbf::engine::tools::matches::{Greedy, play_out, random_root};
use qbf::engine::{Answer, Engine, Goal, Job, Knowledge, Options, Random, traps::Traps};
use qbf::rules::{Game, Size, Square};
use rand::SeedableRng;

fn game(size: &str, moves: &str) -> Game {
    Game::from_moves(size.parse().unwrap(), moves.split_whitespace().map(|text| text.parse().unwrap())).unwrap()
}

/// Finished games between two newcomers.
fn casual_games(size: Size, count: u64) -> impl Iterator<Item = Game> {
    (0..count).map(move |seed| {
        let mut random = Random::seed_from_u64(seed);
        play_out(random_root(size, &mut random), &mut Greedy, &mut Greedy, &mut random)
    })
}

/// Positions that another solver has proven, each with all its winning moves.
fn solved_positions() -> impl Iterator<Item = (Game, Vec<Square>)> {
    include_str!("../data/solved.tsv").lines().skip(1).map(|row| {
        let row: Vec<&str> = row.split('\t').collect();
        (game(row[0], row[1]), row[2].split(' ').map(|text| text.parse().unwrap()).collect())
    })
}

fn engine() -> Engine {
    Engine::new(Some(Knowledge::embedded()), 1)
}

fn trapping_engine() -> Engine {
    let mut engine = engine();
    engine.set_traps(Some(Traps::embedded()));
    engine
}

/// Limits the search by work, so that no test depends on the machine's speed.
fn ask(engine: &mut Engine, game: &Game, goal: Goal, most_work: u64, seed: u64) -> Answer {
    engine.think(&Job { game: game.clone(), goal, millis: u32::MAX, seed }, Options { pie: true, most_work })
}
