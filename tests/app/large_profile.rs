//! A player's long history, in release 1.1's format.

use qbf::{
    engine::Random,
    record::Variations,
    rules::{Game, Move, Size},
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use serde_json::{Value, json};

/// The games are this many different ones, over and over.
const DIFFERENT_GAMES: usize = 60;
const LARGE_ANALYSIS_MOVES: usize = 1_000;
const LONG_AGO: usize = 1_700_000_000_000;
const HOUR: usize = 3_600_000;

/// A random game that is long, as well-played ones are.
fn long_game(size: Size, random: &mut Random) -> Game {
    let side = usize::from(size.side());
    loop {
        let mut game = Game::new(size);
        while let Some(square) = game.position().legal_squares().iter().choose(random) {
            game.play(Move::Place(square)).unwrap();
        }
        if game.moves().len() >= side * side / 2 {
            return game;
        }
    }
}

fn large_tree(random: &mut Random) -> Variations {
    let mut tree = Variations::new(Size::Nine);
    let mut moves = 0;
    while moves < LARGE_ANALYSIS_MOVES {
        let game = long_game(Size::Nine, random);
        let end = game.moves().iter().fold(tree.start(), |node, &played| tree.play(node, played).unwrap());
        tree.set_note(end, "This is where the staircase runs out.");
        moves += game.moves().len();
    }
    tree
}

/// What release 1.1 stored under one key.
pub fn lines(entries: Vec<Value>) -> Vec<String> {
    let header = json!({ "version": 2, "entries": entries.len() });
    let sealed = |line: Value| format!("{:08x} {line}", crc32fast::hash(line.to_string().as_bytes()));
    [header].into_iter().chain(entries).map(sealed).collect()
}

pub fn lineup(players: &Value) -> Value {
    json!({ "players": players, "played_by": [[players[0]], [players[1]]], "names": [null, null] })
}

/// Against the eight levels, with as many on each of the four boards.
pub fn games(count: usize) -> Vec<String> {
    let mut random = Random::seed_from_u64(1);
    let different = Size::ALL.into_iter().cycle().take(DIFFERENT_GAMES);
    let different: Vec<_> = different.map(|size| json!(long_game(size, &mut random))).collect();
    let entry = |(index, game): (usize, &Value)| {
        let ended = LONG_AGO + index * HOUR + random.random_range(0..HOUR);
        let lineup = lineup(&json!(["human", { "computer": random.random_range(1..=8) }]));
        json!([["past", ended.to_string()], { "game": game, "lineup": lineup, "day": ended / HOUR / 24, "counting": "counts" }])
    };
    lines(different.iter().cycle().take(count).enumerate().map(entry).collect())
}

pub fn analyses(count: usize) -> Vec<String> {
    let tree = json!(large_tree(&mut Random::seed_from_u64(2)));
    let analysis = json!({ "game": Game::new(Size::Nine), "lineup": lineup(&json!(["human", "human"])), "tree": tree });
    lines((0..count).map(|index| json!([["all", (LONG_AGO + index).to_string()], analysis])).collect())
}

pub fn backup(game_count: usize, analysis_count: usize) -> String {
    json!({ "qbf-backup": 1, "saved": { "games": games(game_count), "analyses": analyses(analysis_count) } })
        .to_string()
}
