//! One number for how a position stands, whether guessed or proven.

use crate::rules::Colour;

/// From 0 to 1, a side's chance. Below 0 it has lost and above 1 it has won, by the size of the proof.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Score(pub f32);

impl Score {
    /// Sizes stop here, far short of overflow.
    pub const LARGEST_PROOF: f32 = 1e18;

    pub const fn lost(proof_size: f32) -> Self {
        Self(-proof_size)
    }

    pub const fn won(proof_size: f32) -> Self {
        Self(1.0 + proof_size)
    }

    /// For `side`, in a position whose winner is plain to see.
    pub fn decided(winner: Colour, side: Colour) -> Self {
        if winner == side { Self::won(1.0) } else { Self::lost(1.0) }
    }

    /// The same for the other side.
    pub const fn flipped(self) -> Self {
        Self(1.0 - self.0)
    }

    pub const fn is_won(self) -> bool {
        self.0 > 1.5
    }

    pub const fn is_lost(self) -> bool {
        self.0 < -0.5
    }

    pub const fn is_proven(self) -> bool {
        self.is_won() || self.is_lost()
    }

    /// The positions in the proof, counting transpositions each time. It measures how hard the result is to see.
    pub const fn proof_size(self) -> f32 {
        (self.0 - 0.5).abs() - 0.5
    }

    pub const fn chance(self) -> f32 {
        self.0.clamp(0.0, 1.0)
    }

    /// The proven winner, if this is the score of `side`.
    pub fn winner(self, side: Colour) -> Option<Colour> {
        self.is_proven().then_some(if self.is_won() { side } else { !side })
    }
}
