//! Puzzles that ask which side wins: from a bare root, or a few moves on, when its side may have thrown the win away.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::finding::{Find, wins};
use crate::engine::state::{Play, State, Symmetry};
use crate::engine::tools::Solver;
use crate::engine::{Knowledge, Random, roots};
use crate::rules::{Colour, Game, Move, Size, Square};
use crate::teaching::{Idea, puzzle::Task, tactics};

pub const BOARDS: [Size; 2] = [Size::Seven, Size::Nine];
const CHECKERS: std::ops::RangeInclusive<usize> = 3..=11;
/// The book ends where the solver needs about half this.
pub const BUDGET: u64 = 40_000;
/// A slip is of use only if a person could see why it loses.
const SLIP_BUDGET: u64 = 1000;

/// Each root that the book covers, in one of its mirror images.
pub fn bare_roots(size: Size, random: &mut Random) -> Vec<Find> {
    roots::covered(size).filter_map(|(root, winner)| ask(&opened(size, root)?, winner, random)).collect()
}

/// A line in which the root's side plays proven moves, and the places on the way where it could have slipped.
pub fn openings(knowledge: &Knowledge, solver: &mut Solver, size: Size, random: &mut Random) -> Vec<Find> {
    // Most roots are Blue's, and the answer must not be.
    let favoured = if random.random() { Colour::Red } else { Colour::Blue };
    let root = roots::covered(size).filter(|&(_, winner)| winner == favoured).choose(random);
    let Some(mut game) = root.and_then(|(root, _)| opened(size, root)) else { return Vec::new() };
    let mut finds = Vec::new();
    for _ in 1..random.random_range(CHECKERS) {
        let mut buds: Vec<Square> = game.position().legal_squares().iter().collect();
        buds.shuffle(random);
        let square = if game.position().turn() == favoured {
            let slip = buds.into_iter().find(|&bud| wins(solver, &game, bud, SLIP_BUDGET) == Some(false));
            finds.extend(slip.and_then(|slip| ask(&after(&game, slip)?, !favoured, random)));
            winning_square(knowledge, solver, &game)
        } else {
            buds.into_iter().max_by_key(|&bud| pressure(&game, bud))
        };
        let Some(next) = square.and_then(|square| after(&game, square)) else { return finds };
        game = next;
    }
    finds.extend(ask(&game, favoured, random));
    finds
}

/// Whether a move threatens to win, and whether it holds the root. Such moves leave the other side room to go wrong.
fn pressure(game: &Game, square: Square) -> Option<(bool, bool)> {
    let mover = game.position().turn();
    let next = after(game, square)?;
    Some((!tactics::winning_squares(next.position(), mover).is_empty(), next.position().root_owner() == Some(mover)))
}

/// There is none if the move ends the game.
fn after(game: &Game, square: Square) -> Option<Game> {
    let mut next = game.clone();
    next.play(Move::Place(square)).ok()?;
    (!next.is_over()).then_some(next)
}

fn opened(size: Size, root: Square) -> Option<Game> {
    Game::from_moves(size, [Move::Place(root)]).ok()
}

fn image(game: &Game, symmetry: Symmetry) -> impl Iterator<Item = Square> {
    game.placements().map(move |square| symmetry.apply(game.size(), square))
}

/// The book's move, which it has in only one of the position's mirror images, or else the solver's.
fn winning_square(knowledge: &Knowledge, solver: &mut Solver, game: &Game) -> Option<Square> {
    let is_booked = |&square: &Square| {
        Symmetry::all().any(|symmetry| {
            let play = Play::place(symmetry.apply(game.size(), square));
            let key = State::new(game.size(), image(game, symmetry)).key_after(play);
            key.is_ok_and(|key| knowledge.book.get(key).is_some())
        })
    };
    let solve =
        || solver.solve(&State::of(game), BUDGET).ok().filter(|proof| proof.score.is_won()).map(|proof| proof.best);
    game.position().legal_squares().iter().find(is_booked).or_else(solve)
}

/// The board is turned at random, so that both long diagonals come up.
fn ask(game: &Game, winner: Colour, random: &mut Random) -> Option<Find> {
    let squares = image(game, Symmetry::all().choose(random)?);
    let game = Game::from_moves(game.size(), squares.map(Move::Place)).ok()?;
    Some(Find { task: Task::Choose(winner), idea: Idea::of_roots(game.size()), game })
}
