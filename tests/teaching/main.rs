//! The course, the puzzles, the review and their words, against the rules and the solver.

#![cfg(not(target_arch = "wasm32"))]

mod contrast;
mod course;
mod facts;
mod figures;
mod graduate;
mod journey;
mod mirror;
mod proofs;
mod puzzles;
mod review;
mod sentences;
mod starts;
mod summary;
mod survey;
mod waiting;

use qbf::engine::state::State;
use qbf::engine::tools::Solver;
use qbf::engine::tools::matches::{Greedy, play_out, random_root};
use qbf::engine::{Engine, Knowledge, Random, roots};
use qbf::rules::{Colour, Game, Move, Size};
use rand::SeedableRng;

fn game(size: Size, moves: &str) -> Game {
    Game::from_moves(size, moves.split_whitespace().map(|text| text.parse().unwrap())).unwrap()
}

fn after(game: &Game, moves: impl IntoIterator<Item = Move>) -> Game {
    Game::from_moves(game.size(), game.moves().iter().copied().chain(moves)).unwrap()
}

/// Finished games between two newcomers.
fn casual_games(size: Size, count: u64) -> impl Iterator<Item = Game> {
    (0..count).map(move |seed| {
        let mut random = Random::seed_from_u64(seed);
        play_out(random_root(size, &mut random), &mut Greedy, &mut Greedy, &mut random)
    })
}

fn engine() -> Engine {
    Engine::new(Some(Knowledge::embedded()), 1)
}

fn with_solver(test: impl FnOnce(&mut Solver)) {
    test(&mut Solver::new(&Knowledge::embedded().solver_weights, 1 << 26, 1));
}

/// The colour that wins with best play. For a bare root on 7×7 it trusts the table, which `check-book` proves.
fn winner(solver: &mut Solver, game: &Game) -> Colour {
    let (position, mover) = (game.position(), game.position().turn());
    let listed = position.root().filter(|_| position.checkers().len() == 1).map(|root| roots::score(game.size(), root));
    let solve = || solver.solve(&State::of(game), u64::MAX).ok()?.score.winner(mover);
    game.outcome().map(|outcome| outcome.winner).or_else(|| listed?.winner(Colour::Red)).or_else(solve).unwrap()
}
