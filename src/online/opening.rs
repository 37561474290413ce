//! The moves that every round of an invitation begins with.

use crate::rules::{Game, Move, Size, Square};

/// In an invitation a square is one byte: its file times this, and its rank.
const FILE: u8 = 16;

/// An even number of placements, so the first seat still moves first and there is no switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening([Option<Square>; Self::MAX_MOVES]);

impl Opening {
    pub const MAX_MOVES: usize = 8;
    /// The empty board.
    pub const NONE: Self = Self([None; Self::MAX_MOVES]);

    /// There is none if the game is over, too long, has a switch, or has Blue to move.
    pub fn of(game: &Game) -> Option<Self> {
        let count = game.moves().len();
        let fits = count <= Self::MAX_MOVES && count.is_multiple_of(2) && !game.swapped() && !game.is_over();
        let mut squares = game.placements();
        fits.then(|| Self(std::array::from_fn(|_| squares.next())))
    }

    pub fn count(self) -> usize {
        self.squares().count()
    }

    /// On a board that it does not fit, this is the empty board.
    pub(super) fn game(self, size: Size) -> Game {
        Game::from_moves(size, self.squares().map(Move::Place)).unwrap_or_else(|_| Game::new(size))
    }

    pub(super) fn to_bytes(self) -> Vec<u8> {
        self.squares().map(|square| square.file() * FILE + square.rank()).collect()
    }

    /// Checks every move.
    pub(super) fn from_bytes(size: Size, bytes: &[u8]) -> Option<Self> {
        let mut game = Game::new(size);
        for byte in bytes {
            game.play(Move::Place(Square::new(byte / FILE, byte % FILE)?)).ok()?;
        }
        Self::of(&game)
    }

    fn squares(self) -> impl Iterator<Item = Square> {
        self.0.into_iter().flatten()
    }
}
