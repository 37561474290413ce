//! A checker: veined marble, a darker side, a rim lit from the top left, and a soft shadow.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    brush::Brush,
    noise::{cloud, turbulence},
    pixel::{BLACK, WHITE, blur, lit, over},
};
use crate::rules::Colour;

const THICKNESS: Vec2 = Vec2::new(0.006, 0.034);
const SHADOW: Vec2 = Vec2::new(0.022, 0.06);
const TOWARD_LIGHT: Vec2 = Vec2::new(-0.6, -0.8);

impl Brush {
    pub fn stone(&self, at: Vec2, colour: Colour, slab: u8) -> Srgba {
        let base = self.side(colour);
        let edge = self.outline(at, colour);
        if self.theme.is_flat {
            let face = self.inside(edge + self.whole_pixels(0.02));
            return lit(base, 0.7).mix(&base, face).with_alpha(self.inside(edge));
        }
        let shadow = BLACK.with_alpha(0.55 * blur(self.outline(at - SHADOW, colour), 0.14));
        let silhouette = self.inside(edge.min(self.outline(at - THICKNESS, colour)));
        let flank = over(shadow, lit(base, 0.62 - 0.25 * at.x).with_alpha(silhouette));
        if edge > self.grain {
            return flank;
        }
        let facing = at.normalize_or_zero().dot(TOWARD_LIGHT);
        let rim = 1.0 - blur(edge + 0.028, 0.055);
        let sheen = blur((at - TOWARD_LIGHT * 0.2).length() - 0.07, 0.55);
        let light = 1.0 + 0.2 * at.dot(TOWARD_LIGHT) + 0.2 * rim * facing.min(0.0);
        let face = lit(veined(base, at * 1.15, slab, self.grain), light);
        let face = face.mix(&WHITE, 0.12 * sheen + 0.42 * rim * facing.max(0.0));
        over(flank, face.with_alpha(self.inside(edge)))
    }
}

/// Pale veins run along the crests of a wave that turbulence has bent.
fn veined(base: Srgba, at: Vec2, slab: u8, grain: f32) -> Srgba {
    let slab = f32::from(slab);
    let Vec2 { x, y } = Vec2::from_angle(slab * 2.4 + 0.5).rotate(at) + slab * 7.31;
    let bend = turbulence(x * 3.2, y * 3.2);
    let vein = |phase: f32, width: f32| (1.0 - (phase * PI).sin().abs() / (width + 4.0 * grain)).max(0.0).powi(2);
    let bold = vein(x * 2.6 + bend * 0.7, 0.6) * (0.62 + 1.3 * cloud(x * 4.0 + 9.0, y * 5.0)).max(0.0);
    let fine = vein((x + y * 0.7) * 3.6 - bend * 1.15, 0.2) * (0.45 + 1.4 * cloud(x * 5.0, y * 4.0 + 5.0)).max(0.0);
    lit(base, 0.985 + 0.16 * cloud(x * 7.0 + bend * 3.0, y * 2.5)).mix(&WHITE, (0.44 * bold + 0.3 * fine).min(1.0))
}
