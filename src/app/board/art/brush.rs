//! All that a shape's pixels depend on. The other files here each teach the brush a few shapes.
//!
//! In all of them `at` is in squares from the middle of the shape's square, with y downward.

use bevy::prelude::*;

use super::{
    pixel::{paint, rounded_square},
    shape::{Piece, Shape},
};
use crate::{
    app::{theme::Theme, ui::BoardLayout},
    rules::Colour,
};

/// The radius of a checker.
const STONE: f32 = 0.35;

#[derive(Clone, PartialEq)]
pub struct Brush {
    pub theme: Theme,
    pub is_colour_blind: bool,
    /// The width of a pixel, in squares.
    pub grain: f32,
    /// From the middle of the board to its frame, and across the frame, in squares.
    pub half_board: f32,
    pub frame: f32,
    pub pixels_per_point: f32,
}

impl Brush {
    pub fn new(theme: &Theme, board: &BoardLayout, is_colour_blind: bool) -> Self {
        Self {
            theme: theme.clone(),
            is_colour_blind,
            grain: 1.0 / board.cell as f32,
            half_board: f32::from(board.size.side()) / 2.0,
            frame: board.frame as f32 / board.cell as f32,
            pixels_per_point: board.pixels_per_point,
        }
    }

    /// A shape has no pixels outside this.
    pub fn bounds(&self, shape: Shape) -> Rect {
        let square = |half: f32| Rect::from_center_half_size(Vec2::ZERO, Vec2::splat(half));
        let inner = self.half_board - self.grain / 2.0;
        let outer = inner + self.frame;
        match shape {
            Shape::Backdrop => square(0.5),
            Shape::BoardShadow => square(1.08 * outer),
            Shape::Rank => Rect::new(-inner, self.grain / 2.0 - 0.5, inner, 0.5 - self.grain / 2.0),
            Shape::Shade => square(self.half_board),
            Shape::Rail => Rect::new(-outer, inner - self.frame / 2.0, outer, outer),
            Shape::Band(_, Piece::Disc) | Shape::Edge(Piece::Disc) => square(0.58),
            Shape::Band(_, Piece::Strip) | Shape::Edge(Piece::Strip) => Rect::new(0.0, -0.58, 1.0, 0.58),
            Shape::Band(_, Piece::Sleeve) | Shape::Edge(Piece::Sleeve) => Rect::new(-0.58, -0.58, 1.0, 0.58),
            Shape::Glow => square(1.2),
            Shape::Limb | Shape::Wood { .. } => Rect::new(0.0, -0.2, 1.0, 0.2),
            Shape::Sprig(_) => Rect::new(0.05, -0.42, 0.75, 0.42),
            Shape::Tuft(_) => Rect::new(-0.53, -0.42, 0.1, 0.42),
            Shape::Bud { .. } => Rect::new(-0.34, -0.34, 0.9, 0.34),
            Shape::Medallion(_) | Shape::Ripple => square(0.68),
            Shape::Stone { .. } => Rect::new(-0.41, -0.39, 0.47, 0.5),
            Shape::Mark(_) => square(0.22),
            Shape::LastRing(_) | Shape::Dashes(_) => square(0.48),
            Shape::Halo | Shape::Sign(_) => square(0.56),
        }
    }

    pub fn pixel(&self, shape: Shape, at: Vec2) -> Srgba {
        match shape {
            Shape::Backdrop => self.backdrop(at),
            Shape::BoardShadow => self.board_shadow(at),
            Shape::Rank => self.rank(at),
            Shape::Shade => self.shade(at),
            Shape::Rail => self.rail(at),
            Shape::Band(owner, piece) => self.band(at, owner, piece),
            Shape::Edge(piece) => self.edge(at, piece),
            Shape::Glow => self.glow(at),
            Shape::Limb => self.limb(at),
            Shape::Wood { girth } => self.wood(at, girth),
            Shape::Sprig(colour) => self.sprig(at, colour),
            Shape::Tuft(colour) => self.tuft(at, colour),
            Shape::Bud { is_hollow: true, ripeness } => self.hollow_bud(at, ripeness),
            Shape::Bud { is_hollow: false, ripeness } => self.bud(at, ripeness),
            Shape::Medallion(owner) => self.medallion(at, owner),
            Shape::Ripple => self.ripple(at),
            Shape::Stone { colour, slab } => self.stone(at, colour, slab),
            Shape::Mark(owner) => self.mark(at, owner),
            Shape::LastRing(colour) => self.last_ring(at, colour),
            Shape::Dashes(colour) => self.pending_outline(at, colour),
            Shape::Halo => self.halo(at),
            Shape::Sign(sign) => self.sign(at, sign),
        }
    }

    pub fn side(&self, colour: Colour) -> Srgba {
        paint(self.theme.side(colour))
    }

    /// Whether this side has its colour-blind form: square checkers, a hatched band and round leaves.
    pub fn is_patterned(&self, colour: Colour) -> bool {
        self.is_colour_blind && colour == Colour::Blue
    }

    /// The distance outside a checker's outline.
    pub fn outline(&self, at: Vec2, colour: Colour) -> f32 {
        if self.is_patterned(colour) { rounded_square(at, 0.32, 0.11) } else { at.length() - STONE }
    }

    /// How much of a pixel lies inside a shape, given the distance outside its edge.
    pub fn inside(&self, distance: f32) -> f32 {
        (0.5 - distance / self.grain).clamp(0.0, 1.0)
    }

    /// The distance outside a line along an edge. It is never much thinner than a pixel.
    pub fn line(&self, distance: f32, width: f32) -> f32 {
        distance.abs() - width.max(1.2 * self.grain) / 2.0
    }

    /// A width rounded to whole pixels, and at least one.
    pub fn whole_pixels(&self, width: f32) -> f32 {
        (width / self.grain).round().max(1.0) * self.grain
    }
}
