//! The eight ways to turn or mirror a board.

use crate::rules::{Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub fn apply(self, size: Size, square: Square) -> Square {
        Square::from_index(self.apply_to_place(size, square.index() as u8))
    }

    pub fn undo(self, size: Size, square: Square) -> Square {
        // Every symmetry comes full circle in four steps.
        (0..3).fold(square, |square, _| self.apply(size, square))
    }

    fn apply_to_place(self, size: Size, place: u8) -> u8 {
        let mirrored = |line: u8, bit: u8| if self.0 & bit == 0 { line } else { size.side() + 1 - line };
        let (file, rank) = (mirrored(place >> 4, 1), mirrored(place & 15, 2));
        if self.0 & 4 == 0 { file << 4 | rank } else { rank << 4 | file }
    }
}

/// The symmetries that leave every checker so far where it is.
#[derive(Clone, Copy, Debug)]
pub struct Symmetries {
    size: Size,
    /// A bit for each, but none for the one that moves nothing.
    members: u8,
}

impl Symmetries {
    pub const fn of_empty_board(size: Size) -> Self {
        Self { size, members: !1 }
    }

    #[inline(always)]
    pub fn keep_those_fixing(&mut self, place: u8) {
        if self.members != 0 {
            let moving = Symmetry::all().filter(|symmetry| symmetry.apply_to_place(self.size, place) != place);
            self.members = moving.fold(self.members, |members, symmetry| members & !(1 << symmetry.0));
        }
    }

    /// The first of the places that are as good as this one.
    #[inline(always)]
    pub fn representative(self, place: u8) -> u8 {
        if self.members == 0 {
            return place;
        }
        let members = Symmetry::all().filter(|symmetry| self.members >> symmetry.0 & 1 == 1);
        members.map(|symmetry| symmetry.apply_to_place(self.size, place)).fold(place, u8::min)
    }
}
