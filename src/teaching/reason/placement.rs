//! A legal placement after the root, with the positions on either side of it.

use crate::rules::{Colour, Position, Square, SquareSet};
use crate::teaching::tactics::{closed_by, root_takers, waiting_squares, winning_squares};

pub struct Placement<'a> {
    pub before: &'a Position,
    pub square: Square,
    pub after: Position,
}

impl<'a> Placement<'a> {
    pub fn new(before: &'a Position, square: Square) -> Option<Self> {
        before.root()?;
        Some(Self { before, square, after: before.after(square).ok()? })
    }

    pub const fn mover(&self) -> Colour {
        self.before.turn()
    }

    pub fn opponent(&self) -> Colour {
        !self.mover()
    }

    pub fn wins(&self) -> bool {
        self.after.winner() == Some(self.mover())
    }

    pub fn loses(&self) -> bool {
        self.after.winner() == Some(self.opponent())
    }

    pub fn waits(&self) -> bool {
        waiting_squares(self.before).contains(self.square)
    }

    pub fn closed(&self) -> SquareSet {
        closed_by(self.before, self.square)
    }

    /// Whether a checker is the mover's afterwards.
    pub fn secures(&self, checker: Square) -> bool {
        self.after.owner(checker) == Some(self.mover())
    }

    /// Whether the root is the mover's afterwards, and no single move claims it back.
    pub fn guards(&self) -> bool {
        self.after.root_owner() == Some(self.mover()) && root_takers(&self.after).is_empty()
    }

    /// A square on which the opponent can then win at once.
    pub fn allowed_win(&self) -> Option<Square> {
        winning_squares(&self.after, self.opponent()).iter().next()
    }
}
