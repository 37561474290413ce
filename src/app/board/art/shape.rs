//! All that there is to paint. Lengths are in squares, and whatever has a direction lies with its parent to the right.

use crate::rules::Colour;

/// What a stamp shows. Its colours, and its colour-blind form, come from the brush.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// The page behind everything.
    Backdrop,
    BoardShadow,
    /// One row of empty squares.
    Rank,
    /// The ground darkens away from the lamp.
    Shade,
    /// The bottom of the frame. Turned, it is each other side.
    Rail,
    /// A piece of an owner's band, or of the edge round a deciding one.
    Band(Colour, Piece),
    Edge(Piece),
    Glow,
    /// From a live checker to its parent.
    Limb,
    /// From a settled checker to its parent.
    Wood {
        girth: u8,
    },
    /// The leaves along that wood.
    Sprig(Colour),
    /// The leaves at its tip.
    Tuft(Colour),
    /// An open square, with its stalk. Its `ripeness` is its value in analysis, up to [`Shape::RIPEST`].
    Bud {
        is_hollow: bool,
        ripeness: Option<u8>,
    },
    /// Under the root, in its owner's colour if that is shown.
    Medallion(Option<Colour>),
    /// It spreads from the root when a claim arrives.
    Ripple,
    Stone {
        colour: Colour,
        slab: u8,
    },
    Mark(Colour),
    /// Round a checker of this colour: the last move's ring, and the pending move's outline.
    LastRing(Colour),
    Dashes(Colour),
    /// Round a checker that the words on screen name.
    Halo,
    Sign(Sign),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Disc,
    /// From the middle of a square to the middle of its parent's.
    Strip,
    /// Both in one stamp.
    Sleeve,
}

/// What the screen or an aid puts on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// The words on screen name the square.
    Lit,
    /// A move that might be made.
    Ghost(Colour),
    Hint,
    /// A move here claims the root.
    Star,
    /// A move closes the square.
    Cross,
    /// A piece of a dashed line from corner to corner.
    Diagonal {
        rises: bool,
    },
    Cursor,
}

impl Shape {
    /// How many different slabs of marble there are.
    pub const SLABS: u8 = 5;
    pub const THICKEST: u8 = 3;
    pub const RIPEST: u8 = 8;
}
