//! What shows ownership at arm's length: the bands, their edge, and the root's medallion.

use bevy::prelude::*;

use super::{
    brush::Brush,
    pixel::{BLACK, WHITE, blur, lit, over, paint},
    shape::Piece,
};
use crate::rules::Colour;

const MEDALLION: f32 = 0.56;

impl Brush {
    pub fn band(&self, at: Vec2, owner: Colour, piece: Piece) -> Srgba {
        let tint = paint(self.theme.band(owner));
        let hatched = tint.mix(&self.side(owner), 0.85 * self.hatching(at, owner));
        hatched.with_alpha(self.inside(from_spine(at, piece) - self.band_radius()))
    }

    /// It lies under the band, and is a little wider.
    pub fn edge(&self, at: Vec2, piece: Piece) -> Srgba {
        let colour = paint(self.theme.edge);
        let from_band = from_spine(at, piece) - self.band_radius();
        if self.theme.is_flat {
            return colour.with_alpha(self.inside(from_band - self.whole_pixels(0.035)));
        }
        // Gold is as light as felt, so it darkens outward.
        let width = self.whole_pixels(0.065);
        lit(colour, 1.04 - 0.26 * (from_band / width).clamp(0.0, 1.0).powi(2))
            .with_alpha(self.inside(from_band - width))
    }

    /// A bell curve, so that those of neighbours add up to an even light.
    pub fn glow(&self, at: Vec2) -> Srgba {
        let bell = ((-3.4 * at.length_squared()).exp() - 0.012).max(0.0);
        paint(self.theme.gold).with_alpha(0.11 * bell)
    }

    pub fn medallion(&self, at: Vec2, owner: Option<Colour>) -> Srgba {
        let edge = at.length() - MEDALLION;
        let face =
            owner.map_or(paint(self.theme.grid), |owner| self.side(owner).mix(&WHITE, 0.6 * self.hatching(at, owner)));
        let rim_width = self.whole_pixels(0.055);
        let rim = paint(self.theme.edge);
        if self.theme.is_flat {
            return rim.mix(&face, self.inside(edge + rim_width)).with_alpha(self.inside(edge));
        }
        let toward_light = -(0.6 * at.x + 0.8 * at.y);
        let face = lit(face, 0.74 + 0.2 * blur(edge + 0.1, 0.1) - 0.1 * toward_light);
        let rim = lit(rim, 0.96 + 0.16 * toward_light).mix(&WHITE, 0.5 * toward_light.max(0.0));
        let shadow = BLACK.with_alpha(0.45 * blur((at - Vec2::new(0.01, 0.03)).length() - MEDALLION, 0.12));
        over(shadow, rim.mix(&face, self.inside(edge + rim_width)).with_alpha(self.inside(edge)))
    }

    pub fn ripple(&self, at: Vec2) -> Srgba {
        paint(self.theme.gold).with_alpha(self.inside(self.line(at.length() - MEDALLION, 0.06)))
    }

    /// Its sides fall between pixels.
    fn band_radius(&self) -> f32 {
        0.5 - self.whole_pixels(0.05)
    }

    /// A lattice that is the same in every square, however a piece is turned.
    fn hatching(&self, at: Vec2, owner: Colour) -> f32 {
        const SPACING: f32 = 0.2;
        if !self.is_patterned(owner) {
            return 0.0;
        }
        let from_line = |across: f32| (across.rem_euclid(SPACING) - SPACING / 2.0).abs() * 0.71;
        self.inside(from_line(at.x + at.y).min(from_line(at.x - at.y)) - 0.013)
    }
}

fn from_spine(at: Vec2, piece: Piece) -> f32 {
    match piece {
        Piece::Strip => at.y.abs(),
        Piece::Sleeve if at.x > 0.0 => at.y.abs(),
        Piece::Disc | Piece::Sleeve => at.length(),
    }
}
