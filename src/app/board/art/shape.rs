use bevy::prelude::*;

use crate::rules::Colour;

/// What a sprite shows. `squared`, `shaped`, `striped` and `dotted` are the colour-blind forms.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Sprite)]
pub enum Shape {
    Table,
    BoardShadow,
    Board,
    Dusk,
    Open {
        dotted: bool,
    },
    /// The root's square.
    Plinth {
        owner: Option<Colour>,
    },
    Stone {
        colour: Colour,
        variety: u8,
        squared: bool,
    },
    Ghost {
        colour: Colour,
        squared: bool,
    },
    Shadow {
        squared: bool,
    },
    /// From a checker's centre, on the left, to its parent's.
    Limb {
        owner: Option<Colour>,
        girth: u8,
        striped: bool,
    },
    /// The light round a checker, and along a limb.
    Halo {
        squared: bool,
    },
    Beam,
    Spark,
    Leaves {
        variety: u8,
    },
    Owner {
        owner: Colour,
        shaped: bool,
    },
    LastRing {
        squared: bool,
    },
    Dashes {
        squared: bool,
    },
    Hint,
    Cursor,
    Star,
    Cross,
}

impl Shape {
    /// How many different slabs of marble there are.
    pub const VARIETIES: u8 = 8;
    pub const THICKEST: u8 = 4;
}
