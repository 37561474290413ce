use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Size;

/// A square, named as in chess: `a1` is bottom left and `m13` top right on the largest board.
///
/// Squares sort by file, then by rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Square(u8);

/// The text names no square of any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter from a to m and a number from 1 to 13")]
#[non_exhaustive]
pub struct ParseSquareError;

/// Squares sit in a 16×16 grid with a margin all round, so a neighbour's index never leaves a byte.
const STRIDE: u8 = 16;

impl Square {
    /// The square at a file and rank counted from 0, if the largest board has one there.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        let side = Size::Thirteen.side();
        if file < side && rank < side { Some(Self((file + 1) * STRIDE + rank + 1)) } else { None }
    }

    /// The column, from 0 for `a`.
    pub const fn file(self) -> u8 {
        (self.0 / STRIDE).wrapping_sub(1)
    }

    /// The row, from 0 for `1`.
    pub const fn rank(self) -> u8 {
        (self.0 % STRIDE).wrapping_sub(1)
    }

    /// The orthogonal neighbours that lie on a board of this size.
    pub fn neighbours(self, size: Size) -> impl Iterator<Item = Self> {
        self.around().into_iter().filter(move |&square| size.contains(square))
    }

    /// The four places beside this one, margin included.
    pub(crate) const fn around(self) -> [Self; 4] {
        [Self(self.0 - STRIDE), Self(self.0 - 1), Self(self.0 + 1), Self(self.0 + STRIDE)]
    }

    /// The place in the 16×16 grid.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index)
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    /// Reads a name such as `e5`, in either case.
    fn from_str(text: &str) -> Result<Self, ParseSquareError> {
        let (letter, rank) = match *text.as_bytes() {
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'1'),
            [letter, b'1', digit @ b'0'..=b'9'] => (letter, digit - b'0' + 9),
            _ => return Err(ParseSquareError),
        };
        Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), rank).ok_or(ParseSquareError)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.file()), self.rank() + 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl TryFrom<String> for Square {
    type Error = ParseSquareError;

    fn try_from(text: String) -> Result<Self, ParseSquareError> {
        text.parse()
    }
}
