//! Who wins the course's positions, by proofs that are quick to check.

use qbf::engine::state::{Play, State, Symmetry};
use qbf::engine::tools::Solver;
use qbf::engine::{Knowledge, roots};
use qbf::rules::{Colour, Game};

use crate::mirror;

/// About a second. An exercise that needs more would make the tests slow.
const BUDGET: u64 = 200_000;

/// The colour that is proven to win with best play. It trusts the book and the table of roots, which have checks of their own.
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

/// The book has each position in only one of its mirror images.
fn by_book(game: &Game) -> Option<Colour> {
    Symmetry::all().find_map(|symmetry| {
        let mut squares = game.placements().map(|square| symmetry.apply(game.size(), square));
        let last = squares.next_back()?;
        let key = State::new(game.size(), squares).key_after(Play::place(last)).ok()?;
        Knowledge::embedded().book.get(key)?.winner(game.position().turn())
    })
}
