//! A checker: veined marble, a darker side, and a rim lit from the top left.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    noise::{cloud, turbulence},
    pixel::{WHITE, blur, cover, lit, outline, side},
};
use crate::rules::Colour;

const THICKNESS: Vec2 = Vec2::new(0.008, 0.036);
const TOWARD_LIGHT: Vec2 = Vec2::new(-0.6, -0.8);

pub fn stone(at: Vec2, grain: f32, colour: Colour, variety: u8, squared: bool) -> Srgba {
    let (edge, flank) = (outline(at, squared), lit(side(colour), 0.62 - 0.25 * at.x));
    let silhouette = cover(edge.min(outline(at - THICKNESS, squared)), grain);
    if edge > grain {
        return flank.with_alpha(silhouette);
    }
    let facing = at.normalize_or_zero().dot(TOWARD_LIGHT);
    let rim = 1.0 - blur(edge + 0.028, 0.055);
    let sheen = blur((at - TOWARD_LIGHT * 0.2).length() - 0.07, 0.55);
    let face = lit(
        veined(side(colour), at * 1.15, variety, grain),
        1.0 + 0.14 * at.dot(TOWARD_LIGHT) + 0.2 * rim * facing.min(0.0),
    )
    .mix(&WHITE, 0.08 * sheen + 0.42 * rim * facing.max(0.0));
    flank.mix(&face, cover(edge, grain)).with_alpha(silhouette)
}

/// Pale veins run along the crests of a wave that turbulence has bent.
fn veined(base: Srgba, at: Vec2, variety: u8, grain: f32) -> Srgba {
    let slab = f32::from(variety);
    let Vec2 { x, y } = Vec2::from_angle(slab * 2.4 + 0.5).rotate(at) + slab * 7.31;
    let bend = turbulence(x * 3.2, y * 3.2);
    let vein = |phase: f32, width: f32| (1.0 - (phase * PI).sin().abs() / (width + 4.0 * grain)).max(0.0).powi(2);
    let bold = vein(x * 2.6 + bend * 0.7, 0.42) * (0.62 + 1.3 * cloud(x * 4.0 + 9.0, y * 5.0)).max(0.0);
    let fine = vein((x + y * 0.7) * 3.6 - bend * 1.15, 0.2) * (0.45 + 1.4 * cloud(x * 5.0, y * 4.0 + 5.0)).max(0.0);
    lit(base, 0.985 + 0.11 * cloud(x * 7.0 + bend * 3.0, y * 2.5)).mix(&WHITE, (0.44 * bold + 0.3 * fine).min(1.0))
}
