//! Building the 7×7 book, and checking it against every reply.
//!
//! From the winning side of each root, every position that can arise must have a move in the book or be easy:
//! the solver proves it within [`EASY`] expansions from an empty table.

use std::collections::{HashMap, HashSet};
use std::fmt;

use super::Solver;
use crate::engine::net::Weights;
use crate::engine::proof::Book;
use crate::engine::state::{Play, State};
use crate::rules::{Colour, Size, Square};

/// A tenth of a second natively, which leaves a slow phone a wide margin.
pub const EASY: u64 = 20_000;
/// The builder keeps to less, so that a book outlives small changes to the weights.
const EASY_WHEN_BUILDING: u64 = EASY / 2;
const TABLE_BYTES: usize = 1 << 30;

/// What a walk through one root found.
#[derive(Clone, Copy, Debug)]
pub struct Coverage {
    pub root: Square,
    pub winner: Colour,
    /// The winner's positions that have a move in the book, and those left to the solver.
    pub in_book: usize,
    pub easy: usize,
    pub most_work: u64,
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { root, winner, in_book, easy, most_work } = self;
        write!(
            f,
            "{root}: {winner} wins; {in_book} positions in the book, {easy} solved in at most {most_work} expansions"
        )
    }
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("neither the book nor the solver wins after {}", .0.iter().map(Square::to_string).collect::<Vec<_>>().join(" "))]
pub struct Gap(pub Vec<Square>);

/// One root of each symmetric set.
pub fn roots() -> Vec<Square> {
    State::new(Size::Seven, []).distinct_roots().collect()
}

pub fn build(weights: &Weights, threads: usize, mut report: impl FnMut(&Coverage)) -> Result<Book, Gap> {
    let mut walk =
        Walk::new(weights, Book::default(), EASY_WHEN_BUILDING, Some(Solver::new(weights, TABLE_BYTES, threads)));
    // A new entry may open a way from a position that was walked before it, so go on until nothing is added.
    loop {
        let before = walk.book.positions();
        for root in roots() {
            report(&walk.cover(root)?);
        }
        if walk.book.positions() == before {
            return Ok(walk.book);
        }
    }
}

/// Trusts nothing in the book: a walk without a gap is a proof of the root.
pub fn check(weights: &Weights, book: &Book, root: Square) -> Result<Coverage, Gap> {
    Walk::new(weights, book.clone(), EASY, None).cover(root)
}

struct Walk<'a> {
    weights: &'a Weights,
    book: Book,
    budget: u64,
    /// Fills gaps, when building.
    author: Option<Solver<'a>>,
    /// Keys of positions that have not been simplified, and so have just the same moves.
    walked: HashSet<u64>,
    easy: HashMap<u64, u64>,
    line: Vec<Square>,
}

impl<'a> Walk<'a> {
    fn new(weights: &'a Weights, book: Book, budget: u64, author: Option<Solver<'a>>) -> Self {
        Self { weights, book, budget, author, walked: HashSet::new(), easy: HashMap::new(), line: Vec::new() }
    }

    fn cover(&mut self, root: Square) -> Result<Coverage, Gap> {
        let state = State::new(Size::Seven, [root]);
        let key = State::new(Size::Seven, []).key_after(Play::place(root));
        let proof = self.author.as_mut().and_then(|author| author.solve(&state, u64::MAX).ok());
        if let (Ok(key), Some(proof)) = (key, proof.filter(|proof| proof.score.is_lost())) {
            self.book.insert(key, proof.score.proof_size());
        }
        let red_wins = key.is_ok_and(|key| self.book.get(key).is_some());
        let winner = if red_wins { Colour::Red } else { Colour::Blue };
        let mut coverage = Coverage { root, winner, in_book: 0, easy: 0, most_work: 0 };
        (self.line, self.walked) = (vec![root], HashSet::new());
        self.visit(&state, &mut coverage)?;
        Ok(coverage)
    }

    fn visit(&mut self, state: &State, coverage: &mut Coverage) -> Result<(), Gap> {
        if let Some(winner) = state.clone().simplify() {
            return if winner == coverage.winner { Ok(()) } else { Err(Gap(self.line.clone())) };
        }
        if !self.walked.insert(state.key()) {
            return Ok(());
        }
        let plays = if state.turn == coverage.winner {
            self.winning_plays(state, coverage)?
        } else {
            state.distinct_placements().collect()
        };
        for play in plays {
            self.line.push(play.square());
            self.visit(&state.after(play), coverage)?;
            self.line.pop();
        }
        Ok(())
    }

    /// Every move that the book offers, or none if the position is easy.
    fn winning_plays(&mut self, state: &State, coverage: &mut Coverage) -> Result<Vec<Play>, Gap> {
        let is_in_book = |&play: &Play| state.key_after(play).is_ok_and(|key| self.book.get(key).is_some());
        let mut plays: Vec<Play> = state.distinct_placements().filter(is_in_book).collect();
        if plays.is_empty() {
            if let Some(work) = self.easy_work(state) {
                (coverage.easy, coverage.most_work) = (coverage.easy + 1, coverage.most_work.max(work));
                return Ok(plays);
            }
            plays.push(self.fill_gap(state).ok_or_else(|| Gap(self.line.clone()))?);
        }
        coverage.in_book += 1;
        Ok(plays)
    }

    fn easy_work(&mut self, state: &State) -> Option<u64> {
        if let Some(&work) = self.easy.get(&state.key()) {
            return Some(work);
        }
        let (_, work) = Solver::afresh(self.weights, state, self.budget).filter(|(proof, _)| proof.score.is_won())?;
        self.easy.insert(state.key(), work);
        Some(work)
    }

    fn fill_gap(&mut self, state: &State) -> Option<Play> {
        let proof = self.author.as_mut()?.solve(state, u64::MAX).ok().filter(|proof| proof.score.is_won())?;
        let play = Play::place(proof.best);
        self.book.insert(state.key_after(play).ok()?, proof.score.proof_size());
        Some(play)
    }
}
