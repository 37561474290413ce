//! The flat shapes: lit squares, marks, rings, light and shadow.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    pixel::{WHITE, bark, blur, cover, lit, outline, rgb, rounded_square, side},
    shape::Shape,
    wood::FELT,
};
use crate::rules::Colour;

const INK: Srgba = rgb(0x14100e);
const DARK_OAK: Srgba = rgb(0x3d2a12);
const GOLD: Srgba = rgb(0xffc832);
const LIGHT: Srgba = rgb(0xffd23c);

/// `at` is in squares from the middle, and `grain` is the width of a pixel.
pub fn paint(shape: Shape, at: Vec2, grain: f32) -> Srgba {
    let inside = |distance: f32| cover(distance, grain);
    let band = |distance: f32, half_width: f32| distance.abs() - half_width.max(0.6 * grain);
    // A dark edge lets a sign show on felt, on green and on marble alike.
    let edged = |fill: Srgba, distance: f32| {
        DARK_OAK.mix(&fill, inside(distance)).with_alpha(inside(distance - 0.014_f32.max(grain)))
    };
    match shape {
        Shape::Open { dotted } => {
            let (green, edge) = (rgb(0x28b446), rounded_square(at, 0.42, 0.13));
            let dot = ((at * 4.0 + 0.5).rem_euclid(Vec2::ONE) - 0.5).length() / 4.0 - 0.05;
            let dots = if dotted && at.abs().max_element() < 0.38 { inside(dot) } else { 0.0 };
            let strength = 0.72 - 0.32 * inside(edge + 0.024_f32.max(grain));
            lit(FELT, 0.96).mix(&green, strength).mix(&rgb(0x14501f), dots).with_alpha(inside(edge))
        }
        Shape::Plinth { owner } => {
            let (edge, glow) =
                (rounded_square(at, 0.52, 0.11), owner.map_or(lit(FELT, 0.9), |owner| lit(side(owner), 1.35)));
            let slab = bark(owner).mix(&glow.mix(&WHITE, 0.16), inside(edge + 0.05));
            glow.mix(&slab, inside(edge))
                .with_alpha(inside(edge).max(0.85 * blur(edge - 0.04, 0.3) * f32::from(owner.is_some())))
        }
        Shape::Ghost { colour, squared } => {
            let edge = outline(at, squared) + 0.03;
            bark(Some(colour)).mix(&side(colour), inside(edge + 0.02_f32.max(grain))).with_alpha(0.8 * inside(edge))
        }
        Shape::Shadow { squared } => {
            rgb(0x2a1a08).with_alpha(0.62 * blur(outline(at - Vec2::new(0.026, 0.06), squared), 0.13))
        }
        Shape::Halo { squared } => LIGHT.with_alpha(0.95 * blur(outline(at - Vec2::Y * 0.015, squared) - 0.125, 0.3)),
        Shape::Beam => LIGHT.with_alpha(0.95 * blur(at.y.abs() - 0.3, 0.3) * blur(at.x.abs() - 0.4, 0.2)),
        Shape::Spark => LIGHT.mix(&WHITE, blur(at.length() - 0.13, 0.2)).with_alpha(blur(at.length() - 0.22, 0.34)),
        Shape::Owner { owner, shaped } => {
            let (edge, disc) = match (shaped, owner) {
                (false, _) => (at.length() - 0.175, lit(side(owner), 1.06)),
                (true, Colour::Red) => (at.length() - 0.18, side(owner)),
                (true, Colour::Blue) => (rounded_square(at, 0.165, 0.02), side(owner).mix(&WHITE, 0.72)),
            };
            INK.mix(&disc, inside(edge + 0.038_f32.max(grain))).with_alpha(inside(edge))
        }
        Shape::LastRing { squared } => WHITE.with_alpha(inside(band(outline(at, squared) + 0.05, 0.021))),
        Shape::Dashes { squared } => {
            const DASHES: f32 = 14.0;
            let along = ((at.to_angle() / TAU * DASHES).rem_euclid(1.0) - 0.5).abs() - 0.32;
            rgb(0xc98a00).with_alpha(inside(band(outline(at, squared) - 0.04, 0.028).max(along * TAU * 0.4 / DASHES)))
        }
        Shape::Hint => edged(GOLD, band(at.length() - 0.34, 0.038)),
        Shape::Cursor => edged(WHITE, band(rounded_square(at, 0.485, 0.07), 0.028).max(0.24 - at.abs().min_element())),
        Shape::Star => edged(GOLD, star(at)),
        Shape::Cross => {
            let turned = Vec2::from_angle(TAU / 8.0).rotate(at).abs();
            DARK_OAK.with_alpha(inside((turned.min_element() - 0.035).max(turned.max_element() - 0.25)))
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
