//! Random games, as fast as they can be played.

use rand::Rng;

use crate::engine::Random;
use crate::rules::{Colour, Size, Square};

/// Added to the touches of a square that is taken or off the board, so that it never counts as open.
const BLOCKED: u16 = 8;
const TOUCH_BITS: u32 = 4;

/// A bare board that works out owners only once it is full.
#[derive(Clone)]
pub struct Playout {
    /// For each square, the checkers beside it; and in the bits above, the sum of their moves, which for an open
    /// square is its parent's.
    touches: [u16; 256],
    /// For each move, the move that placed its parent. Even moves are red.
    parents: [u8; 256],
    moves: u8,
    /// Squares that have been open. Closed ones drop out when they are drawn.
    opened: [u8; 256],
    opened_count: u8,
}

impl Playout {
    pub fn new(size: Size, placements: impl IntoIterator<Item = Square>) -> Self {
        let mut touches = [BLOCKED; 256];
        size.squares().for_each(|square| touches[square.index()] = 0);
        let mut board = Self { touches, parents: [0; 256], moves: 0, opened: [0; 256], opened_count: 0 };
        placements.into_iter().for_each(|square| board.place(square));
        board
    }

    pub fn place(&mut self, square: Square) {
        self.touches[square.index()] += BLOCKED;
        (self.moves, self.opened_count) = self.place_if(true, square.index() as u8, self.moves, self.opened_count);
    }

    /// Fills a board that has its root at random, and returns the root's owner.
    pub fn finish(mut self, random: &mut Random) -> Colour {
        let (mut moves, mut count) = (self.moves, self.opened_count);
        while count > 0 {
            let drawn = ((u64::from(random.next_u32()) * u64::from(count)) >> 32) as u8 as usize;
            let square = self.opened[drawn];
            count -= 1;
            self.opened[drawn] = self.opened[usize::from(count)];
            (moves, count) =
                self.place_if(self.touches[usize::from(square)] % (1 << TOUCH_BITS) == 1, square, moves, count);
        }
        let mut lost = [0; 256];
        for child in (1..moves).rev() {
            let parent = self.parents[usize::from(child)];
            lost[usize::from(parent)] |= (child ^ parent ^ lost[usize::from(child)]) & 1;
        }
        if lost[0] == 0 { Colour::Red } else { Colour::Blue }
    }

    /// Has no branches, because none of them could be predicted. Returns the new `moves` and `count`.
    #[inline(always)]
    fn place_if(&mut self, is_open: bool, square: u8, moves: u8, mut count: u8) -> (u8, u8) {
        let placed = u8::from(is_open);
        let touch = (u16::from(moves) << TOUCH_BITS | 1) * u16::from(placed);
        self.parents[usize::from(moves)] = (self.touches[usize::from(square)] >> TOUCH_BITS) as u8;
        for step in [-16, -1, 1, 16] {
            let next = square.wrapping_add_signed(step);
            let touches = self.touches[usize::from(next)];
            self.touches[usize::from(next)] = touches + touch;
            self.opened[usize::from(count)] = next;
            count += u8::from(touches == 0) & placed;
        }
        (moves + placed, count)
    }
}
