//! Building the book, and checking it against every reply.
//!
//! From the winning side of each covered root, every position that can arise must have a move in the book or be easy:
//! the solver proves it within [`EASY`] expansions from an empty table.

mod top;
mod walk;

use std::fmt;

pub use self::top::add_top;
use self::walk::{Mode, Walk};
use super::Solver;
use crate::engine::{Knowledge, Random, net::Weights, proof::Book, roots, state::State};
use crate::rules::{Colour, Size, Square};

/// A tenth of a second natively, which leaves a slow phone a wide margin.
pub const EASY: u64 = 20_000;
const TABLE_BYTES: usize = 1 << 28;

/// What a walk through one root found.
#[derive(Clone, Copy, Debug)]
pub struct Coverage {
    pub size: Size,
    pub root: Square,
    pub winner: Colour,
    /// The winner's positions that have a move in the book, and those left to the solver.
    pub in_book: usize,
    pub easy: usize,
    pub most_work: u64,
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { size, root, winner, in_book, easy, most_work } = self;
        let board = if *size == Size::Seven { String::new() } else { format!(" on {size}×{size}") };
        write!(f, "{root}{board}: {winner} wins; {in_book} positions in the book, ")?;
        write!(f, "{easy} solved in at most {most_work} expansions")
    }
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("neither the book nor the solver wins after {}", .0.iter().map(Square::to_string).collect::<Vec<_>>().join(" "))]
pub struct Gap(pub Vec<Square>);

/// The roots that the shipped book is to cover, on every board.
pub fn covered_roots() -> impl Iterator<Item = (Size, Square)> {
    Size::ALL.into_iter().flat_map(|size| roots::covered(size).map(move |(root, _)| (size, root)))
}

/// Solves 7×7 from nothing.
pub fn build(weights: &Weights, threads: usize, mut report: impl FnMut(&Coverage)) -> Result<Book, Gap> {
    let mut book = Book::default();
    let mut solver = Solver::new(weights, TABLE_BYTES, threads);
    for root in State::new(Size::Seven, []).distinct_roots() {
        report(&add_root(&mut book, &mut solver, Size::Seven, root)?);
    }
    Ok(book)
}

/// Proves a root, unless the solver has, and adds what its winner needs. A gap leaves the book as it was.
pub fn add_root(book: &mut Book, solver: &mut Solver, size: Size, root: Square) -> Result<Coverage, Gap> {
    let (coverage, grown) = Walk::cover(solver.weights(), book.clone(), Mode::Build(solver), size, root)?;
    *book = grown;
    Ok(coverage)
}

/// Trusts nothing in the book: a walk without a gap is a proof of the root.
pub fn check(knowledge: &Knowledge, size: Size, root: Square) -> Result<Coverage, Gap> {
    Ok(Walk::cover(&knowledge.solver_weights, knowledge.book.clone(), Mode::Check, size, root)?.0)
}

/// Checks one line to the end of the book, and every reply on the way that leaves the book.
pub fn sample(knowledge: &Knowledge, size: Size, root: Square, random: &mut Random) -> Result<Coverage, Gap> {
    Ok(Walk::cover(&knowledge.solver_weights, knowledge.book.clone(), Mode::Sample(random), size, root)?.0)
}
