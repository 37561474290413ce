//! Games that begin a few moves in: fair openings, and won positions to convert. The example `starts` finds both.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{
    engine::{Random, state::Symmetry},
    rules::{Game, Move, Seat, Size, Square},
};

/// After a header: the board, the moves, and Red's chance in 1000. Only a proof gives 0 or 1000.
const OPENINGS: &str = include_str!("../../assets/engine/openings.tsv");
/// After a header: the board, the moves, and the solver's work. The easiest come first.
const WON_POSITIONS: &str = include_str!("../../assets/engine/won-positions.tsv");
const EVEN: u32 = 500;

/// A row of either file.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    size: Size,
    moves: &'static str,
    /// The last column.
    pub figure: u32,
}

impl Start {
    pub fn game(self) -> Game {
        self.turned(Symmetry::all().next().expect("the first symmetry moves nothing"))
    }

    fn turned(self, symmetry: Symmetry) -> Game {
        let squares = self.moves.split(' ').filter_map(|name| name.parse::<Square>().ok());
        let moves = squares.map(|square| Move::Place(symmetry.apply(self.size, square)));
        Game::from_moves(self.size, moves).expect("the tests play every start")
    }
}

/// Each has an even number of placements and no switch, so the first seat moves next, as Red.
pub fn openings(size: Size) -> impl Iterator<Item = Start> {
    rows(OPENINGS, size)
}

/// In each, the side to move is proven to win.
pub fn won_positions(size: Size) -> impl Iterator<Item = Start> {
    rows(WON_POSITIONS, size)
}

/// Any opening, in any of its mirror images.
pub fn deal(size: Size, seed: u64) -> Game {
    deal_from(openings(size), seed)
}

/// An opening in which this seat is proven to win, or where there is no proof, is judged the better off.
pub fn deal_for(seat: Seat, size: Size, seed: u64) -> Game {
    deal_from(openings(size).filter(|opening| (opening.figure >= EVEN) == (seat == Seat::First)), seed)
}

/// Whether the game is just as [`deal`] might give it.
pub fn is_opening(game: &Game) -> bool {
    openings(game.size()).any(|opening| Symmetry::all().any(|symmetry| opening.turned(symmetry) == *game))
}

/// The position for someone who has converted this many on that board. After the hardest they begin again.
pub fn won_position(size: Size, converted: usize) -> Game {
    let all: Vec<_> = won_positions(size).collect();
    all[converted % all.len()].game()
}

fn deal_from(openings: impl Iterator<Item = Start>, seed: u64) -> Game {
    let mut random = Random::seed_from_u64(seed);
    let symmetries: Vec<_> = Symmetry::all().collect();
    let symmetry = symmetries[random.random_range(0..symmetries.len())];
    openings.collect::<Vec<_>>().choose(&mut random).expect("the tests count each board's openings").turned(symmetry)
}

fn rows(table: &'static str, size: Size) -> impl Iterator<Item = Start> {
    table.lines().filter_map(move |line| {
        let mut columns = line.split('\t');
        columns.next()?.parse().ok().filter(|&own: &Size| own == size)?;
        Some(Start { size, moves: columns.next()?, figure: columns.next()?.parse().ok()? })
    })
}
