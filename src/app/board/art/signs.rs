//! The flat shapes: lit squares, marks, rings and shadows.

use std::f32::consts::TAU;

use bevy::math::Vec2;

use super::{
    Shape,
    pixel::{Pixel, WHITE, blur, cover, outline, rgb, rounded_square},
    stone,
    wood::FELT,
};
use crate::rules::Colour;

const INK: Pixel = rgb(0x14100e);
const DARK_OAK: Pixel = rgb(0x3d2a12);
const GOLD: Pixel = rgb(0xffc832);

/// `at` is in squares from the middle, and `grain` is the width of a pixel.
pub fn paint(shape: Shape, at: Vec2, grain: f32) -> Pixel {
    let inside = |distance: f32| cover(distance, grain);
    let band = |distance: f32, half_width: f32| distance.abs() - half_width.max(0.6 * grain);
    // A dark edge lets a sign show on felt, on green and on marble alike.
    let edged = |fill: Pixel, distance: f32| {
        DARK_OAK.mix(fill, inside(distance)).faded(inside(distance - 0.016_f32.max(grain)))
    };
    match shape {
        Shape::Open { dotted } => {
            // Mixed here in sRGB, as the colour is specified; the renderer would blend in linear light.
            let green = FELT.mix(rgb(0x28b446), 0.48);
            let dot = ((at * 4.0 + 0.5).rem_euclid(Vec2::ONE) - 0.5).length() / 4.0 - 0.05;
            let dots = if dotted && at.abs().max_element() < 0.38 { inside(dot) } else { 0.0 };
            green.mix(rgb(0x14501f), dots).faded(0.94 * inside(rounded_square(at, 0.465, 0.06)))
        }
        Shape::RootFrame => DARK_OAK.faded(inside(band(rounded_square(at, 0.5, 0.02), 0.028))),
        Shape::Shadow { squared } => {
            rgb(0x2a1a08).faded(0.62 * blur(outline(at - Vec2::new(0.028, 0.066), squared), 0.14))
        }
        Shape::Halo { squared } => {
            let edge = outline(at - Vec2::new(0.003, 0.018), squared) - 0.075;
            rgb(0xe89a00).mix(GOLD, blur(edge + 0.01, 0.04)).faded(inside(edge).max(0.75 * blur(edge - 0.01, 0.14)))
        }
        Shape::Owner { owner, shaped } => {
            let (edge, disc) = match (shaped, owner) {
                (false, _) => (at.length() - 0.155, stone(owner)),
                (true, Colour::Red) => (at.length() - 0.175, stone(owner)),
                (true, Colour::Blue) => (rounded_square(at, 0.165, 0.02), stone(owner).mix(WHITE, 0.72)),
            };
            INK.mix(disc, inside(edge + 0.04_f32.max(grain))).faded(inside(edge))
        }
        Shape::LastRing { squared } => WHITE.faded(inside(band(outline(at, squared) + 0.072, 0.024))),
        Shape::Dashes { squared } => {
            const DASHES: f32 = 14.0;
            let along = ((at.to_angle() / TAU * DASHES).rem_euclid(1.0) - 0.5).abs() - 0.32;
            rgb(0xdf9f00).faded(inside(band(outline(at, squared) - 0.03, 0.028).max(along * TAU * 0.44 / DASHES)))
        }
        Shape::Hint => edged(GOLD, band(at.length() - 0.33, 0.045)),
        Shape::Cursor => edged(WHITE, band(rounded_square(at, 0.485, 0.07), 0.028).max(0.24 - at.abs().min_element())),
        Shape::Star => edged(GOLD, star(at)),
        Shape::Cross => {
            let turned = Vec2::from_angle(TAU / 8.0).rotate(at).abs();
            rgb(0x7a1712).faded(inside((turned.min_element() - 0.045).max(turned.max_element() - 0.27)))
        }
        _ => WHITE,
    }
}

/// The distance outside a five-pointed star.
fn star(at: Vec2) -> f32 {
    const POINT: f32 = TAU / 5.0;
    let from_a_point = ((at.x.atan2(-at.y) + POINT / 2.0).rem_euclid(POINT) - POINT / 2.0).abs();
    let folded = Vec2::from_angle(from_a_point) * at.length();
    (folded - Vec2::new(0.2, 0.0)).dot(Vec2::new(0.41, 0.91))
}
