//! The flat shapes that lie on checkers and squares: marks, rings and signs.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use bevy::prelude::*;

use super::{
    brush::Brush,
    pixel::{WHITE, dashes, lit, over, paint, rounded_square},
    shape::Sign,
};
use crate::rules::Colour;

/// The designer's marks are black in every theme.
const INK: Srgba = Srgba::rgb(0.08, 0.06, 0.055);

impl Brush {
    /// A black ring that holds a disc of the owner's colour.
    pub fn mark(&self, at: Vec2, owner: Colour) -> Srgba {
        let mut edge = at.length() - 0.18;
        let mut disc = self.side(owner);
        if self.is_patterned(owner) {
            edge = rounded_square(at, 0.165, 0.02);
            disc = disc.mix(&WHITE, 0.72);
        }
        INK.mix(&disc, self.inside(edge + self.grain.max(0.036))).with_alpha(self.inside(edge))
    }

    /// Its faint dark edge shows where it goes round a bead, on a pale ground.
    pub fn last_ring(&self, at: Vec2, colour: Colour) -> Srgba {
        let ring = self.line(self.outline(at, colour) + 0.04, 0.052);
        over(INK.with_alpha(0.55 * self.inside(ring - 0.016)), WHITE.with_alpha(self.inside(ring)))
    }

    pub fn pending_outline(&self, at: Vec2, colour: Colour) -> Srgba {
        self.edged(paint(self.theme.gold), self.line(self.outline(at, colour) - 0.03, 0.05).max(dashes(at, 12.0)))
    }

    pub fn halo(&self, at: Vec2) -> Srgba {
        self.lit_patch(at.length() - 0.5, paint(self.theme.gold).mix(&WHITE, 0.3))
    }

    pub fn sign(&self, at: Vec2, sign: Sign) -> Srgba {
        let gold = paint(self.theme.gold);
        match sign {
            Sign::Lit => {
                let fill =
                    if self.theme.has_glow { gold.with_alpha(0.4) } else { gold.mix(&WHITE, 0.3).with_alpha(0.92) };
                self.lit_patch(rounded_square(at, 0.46, 0.14), fill)
            }
            Sign::Ghost(colour) => {
                let edge = self.outline(at, colour) + 0.02;
                let face = self.inside(edge + self.grain.max(0.02));
                lit(self.side(colour), 0.7).mix(&self.side(colour), face).with_alpha(0.8 * self.inside(edge))
            }
            Sign::Hint => self.edged(gold, self.line(at.length() - 0.39, 0.08)),
            Sign::Star => self.edged(gold, star(at)),
            Sign::Cross => {
                let turned = Vec2::from_angle(TAU / 8.0).rotate(at).abs();
                let cross = self.line(turned.min_element(), 0.07).max(turned.max_element() - 0.22);
                paint(self.theme.bark).with_alpha(self.inside(cross))
            }
            Sign::Diagonal { rises } => {
                // Four dashes fill a square from corner to corner, so that its neighbours' carry them on.
                const PERIOD: f32 = FRAC_1_SQRT_2 / 2.0;
                let turned = Vec2::from_angle(if rises { TAU / 8.0 } else { -TAU / 8.0 }).rotate(at);
                let dash = (turned.x.rem_euclid(PERIOD) - PERIOD / 2.0).abs() - PERIOD / 3.0;
                let line = self.line(turned.y, 0.07).max(dash).max(turned.x.abs() - FRAC_1_SQRT_2);
                paint(self.theme.bark).with_alpha(self.inside(line))
            }
            Sign::Cursor => {
                let corners = self.line(rounded_square(at, 0.485, 0.07), 0.056).max(0.24 - at.abs().min_element());
                self.edged(WHITE, corners)
            }
        }
    }

    /// Its outline is not gold, which would be lost beside the edge of a deciding branch.
    fn lit_patch(&self, edge: f32, fill: Srgba) -> Srgba {
        let outline = paint(self.theme.bark).with_alpha(self.inside(self.line(edge, 0.05)));
        over(fill.with_alpha(fill.alpha * self.inside(edge)), outline)
    }

    /// A dark edge lets a sign show on the ground, on a bud and on marble alike.
    fn edged(&self, fill: Srgba, distance: f32) -> Srgba {
        let edge = lit(fill, 0.3);
        edge.mix(&fill, self.inside(distance)).with_alpha(self.inside(distance - self.grain.max(0.014)))
    }
}

/// The distance outside a five-pointed star.
fn star(at: Vec2) -> f32 {
    const POINT: f32 = TAU / 5.0;
    let from_a_point = ((at.x.atan2(-at.y) + POINT / 2.0).rem_euclid(POINT) - POINT / 2.0).abs();
    let folded = Vec2::from_angle(from_a_point) * at.length();
    (folded - Vec2::new(0.2, 0.0)).dot(Vec2::new(0.41, 0.91))
}
