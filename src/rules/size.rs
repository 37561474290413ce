use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Square;

/// One of the four boards. It prints, parses and serialises as the length of a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Size {
    /// 7×7.
    Seven = 7,
    /// 9×9, the default.
    #[default]
    Nine = 9,
    /// 11×11.
    Eleven = 11,
    /// 13×13.
    Thirteen = 13,
}

/// The text or number names none of the four boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board size must be 7, 9, 11 or 13")]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    /// The four boards, smallest first.
    pub const ALL: [Self; 4] = [Self::Seven, Self::Nine, Self::Eleven, Self::Thirteen];

    /// The number of squares along a side.
    pub const fn side(self) -> u8 {
        self as u8
    }

    /// Whether the square lies on this board.
    pub const fn contains(self, square: Square) -> bool {
        square.file() < self.side() && square.rank() < self.side()
    }

    /// Every square of this board: a1, a2, and so on.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.side()).flat_map(move |file| (0..self.side()).filter_map(move |rank| Square::new(file, rank)))
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.side()
    }
}

impl TryFrom<u8> for Size {
    type Error = SizeError;

    fn try_from(side: u8) -> Result<Self, SizeError> {
        Self::ALL.into_iter().find(|size| size.side() == side).ok_or(SizeError)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        text.parse::<u8>().map_err(|_| SizeError)?.try_into()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.side().fmt(f)
    }
}
