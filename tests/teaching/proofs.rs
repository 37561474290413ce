//! Who wins the course's positions, by proofs that are quick to check.

use qbf::engine::state::{Play, State};
use qbf::engine::tools::Solver;
use qbf::engine::{Knowledge, roots};
use qbf::rules::{Colour, Game};

use crate::mirror;

/// About a second. An exercise that needs more would make the tests slow.
const BUDGET: u64 = 200_000;

/// The colour that is proven to win with best play. It trusts the book and the table of roots, which `check-book` proves.
pub fn winner(solver: &mut Solver, game: &Game) -> Option<Colour> {
    let position = game.position();
    if position.checkers().len() == 1 {
        return roots::score(game.size(), position.root()?).winner(Colour::Red);
    }
    position.winner().or_else(|| by_book(game)).or_else(|| mirror::copier(position)).or_else(|| by_solver(solver, game))
}

pub fn by_solver(solver: &mut Solver, game: &Game) -> Option<Colour> {
    solver.solve(&State::of(game), BUDGET).ok()?.score.winner(game.position().turn())
}

fn by_book(game: &Game) -> Option<Colour> {
    let before = game.truncated(game.moves().len() - 1);
    let key = State::of(&before).key_after(Play::place(game.moves().last()?.square()?)).ok()?;
    Knowledge::embedded().book.get(key)?.winner(game.position().turn())
}
