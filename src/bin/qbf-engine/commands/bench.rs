//! `bench`: fixed pieces of work, timed. The counts change only when behaviour does.

use std::time::Instant;

use qbf::engine::state::State;
use qbf::engine::{Engine, Goal, Job, Knowledge, Level, Options, Random, baseline::Playout, tools::Solver};
use qbf::rules::{Colour, Game, Size};
use rand::SeedableRng;

use super::{CommandResult, perft, say};

const PLAYOUTS: u64 = 500_000;
const SEARCH: Options = Options { pie: false, most_work: 100_000 };

pub fn run() -> CommandResult {
    let knowledge = Knowledge::embedded();
    let nine = Game::from_moves(Size::Nine, ["e5".parse()?])?;
    time("random playouts, 9×9", || {
        let board = Playout::new(Size::Nine, nine.placements());
        let mut random = Random::seed_from_u64(0);
        let red_wins = (0..PLAYOUTS).filter(|_| board.clone().finish(&mut random) == Colour::Red).count();
        std::hint::black_box(red_wins);
        PLAYOUTS
    })?;
    time("perft 9, 9×9", || perft::count(nine.position(), 9))?;
    for game in [nine, Game::from_moves(Size::Thirteen, ["g7".parse()?])?] {
        let job = Job { game, goal: Goal::Play(Level::MASTER), millis: u32::MAX, seed: 0 };
        let mut engine = Engine::new(Some(knowledge.clone()), 1);
        time(&format!("search, {0}×{0}", job.game.size()), || engine.think(&job, SEARCH).work)?;
    }
    let state = State::new(Size::Seven, ["d3".parse()?]);
    time("proof of d3, 7×7", || {
        Solver::afresh(&knowledge.solver_weights, &state, 1_000_000).map_or(0, |(_, work)| work)
    })
}

fn time(name: &str, work: impl FnOnce() -> u64) -> CommandResult {
    let start = Instant::now();
    let count = work();
    say(format_args!("{name:<22}{count:>10} nodes{:>12.0} a second", count as f64 / start.elapsed().as_secs_f64()))
}
