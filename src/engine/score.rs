//! How a position stands for one side, whether guessed or proven.

use crate::rules::Colour;

/// What the search says of a favourite, and how often such a one won. Only a proof is shown as certain.
const SAID_AND_WON: [[f32; 2]; 8] =
    [[0.5, 0.5], [0.52, 0.595], [0.56, 0.705], [0.61, 0.79], [0.67, 0.855], [0.75, 0.935], [0.87, 0.98], [1.0, 0.995]];

/// A proof's size is the positions in it, counting transpositions each time, so it is at least 1. It measures how hard
/// the result is to see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    /// A guess, from 0 to 1.
    Chance(f32),
    /// Proven, by a proof of this size.
    Won(f32),
    Lost(f32),
}

impl Score {
    /// Sizes stop here, far short of overflow.
    pub const LARGEST_PROOF: f32 = 1e18;

    /// For `side`, in a position whose winner is plain to see.
    pub fn decided(winner: Colour, side: Colour) -> Self {
        if winner == side { Self::Won(1.0) } else { Self::Lost(1.0) }
    }

    /// The same for the other side.
    pub const fn flipped(self) -> Self {
        match self {
            Self::Chance(chance) => Self::Chance(1.0 - chance),
            Self::Won(size) => Self::Lost(size),
            Self::Lost(size) => Self::Won(size),
        }
    }

    pub const fn is_won(self) -> bool {
        matches!(self, Self::Won(_))
    }

    pub const fn is_lost(self) -> bool {
        matches!(self, Self::Lost(_))
    }

    pub const fn is_proven(self) -> bool {
        !matches!(self, Self::Chance(_))
    }

    pub const fn proof_size(self) -> Option<f32> {
        match self {
            Self::Chance(_) => None,
            Self::Won(size) | Self::Lost(size) => Some(size),
        }
    }

    pub const fn chance(self) -> f32 {
        match self {
            Self::Chance(chance) => chance.clamp(0.0, 1.0),
            Self::Won(_) => 1.0,
            Self::Lost(_) => 0.0,
        }
    }

    /// The search's chance as it is shown. The search learned from games with mistakes on both sides, and it averages
    /// over the moves that it tries, so its favourites win far more often than it says.
    pub fn calibrated(self) -> Self {
        match self {
            Self::Chance(chance) if chance < 0.5 => self.flipped().calibrated().flipped(),
            // Straight lines join the points.
            Self::Chance(_) => {
                let chance = self.chance();
                let above = SAID_AND_WON.partition_point(|[said, _]| *said < chance).max(1);
                let [said, won] = SAID_AND_WON[above - 1];
                let [next_said, next_won] = SAID_AND_WON[above];
                Self::Chance(won + (next_won - won) * (chance - said) / (next_said - said))
            }
            proven => proven,
        }
    }

    /// The proven winner, if this is the score of `side`.
    pub fn winner(self, side: Colour) -> Option<Colour> {
        self.is_proven().then_some(if self.is_won() { side } else { !side })
    }

    /// As one number, for threads to share: losses lie below the chances, and wins above.
    #[inline(always)]
    pub(super) const fn packed(self) -> f32 {
        match self {
            Self::Chance(chance) => chance,
            Self::Won(size) => 1.0 + size,
            Self::Lost(size) => -size,
        }
    }

    #[inline(always)]
    pub(super) const fn unpacked(number: f32) -> Self {
        if number < -0.5 {
            Self::Lost(-number)
        } else if number > 1.5 {
            Self::Won(number - 1.0)
        } else {
            Self::Chance(number)
        }
    }
}
