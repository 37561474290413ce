//! Colours, and the distances to edges from which shapes are cut. Colours mix in sRGB, as they are specified.

use bevy::prelude::*;

use crate::rules::Colour;

pub const WHITE: Srgba = Srgba::WHITE;

pub const fn rgb(hex: u32) -> Srgba {
    let [_, red, green, blue] = hex.to_be_bytes();
    Srgba::rgb(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

pub const fn side(colour: Colour) -> Srgba {
    rgb(if matches!(colour, Colour::Red) { 0xe65049 } else { 0x5c6fb7 })
}

/// The darker shade of wood that belongs to an owner, or to nobody.
pub const fn bark(owner: Option<Colour>) -> Srgba {
    rgb(match owner {
        Some(Colour::Red) => 0xa52c28,
        Some(Colour::Blue) => 0x35458a,
        None => 0x7d623f,
    })
}

/// A colour under more light or less.
pub fn lit(colour: Srgba, brightness: f32) -> Srgba {
    (colour * brightness).with_alpha(colour.alpha)
}

/// How much of a pixel lies inside a shape, given the distance outside its edge and the pixel's width.
pub fn cover(distance: f32, grain: f32) -> f32 {
    (0.5 - distance / grain).clamp(0.0, 1.0)
}

/// Like [`cover`], over a wide and smooth edge.
pub fn blur(distance: f32, width: f32) -> f32 {
    let share = cover(distance, width);
    share * share * (3.0 - 2.0 * share)
}

/// The distance outside a square with rounded corners.
pub fn rounded_square(at: Vec2, half: f32, radius: f32) -> f32 {
    let (x, y) = (at.x.abs() - half + radius, at.y.abs() - half + radius);
    if x > 0.0 && y > 0.0 { x.hypot(y) - radius } else { x.max(y) - radius }
}

/// The distance outside a checker's outline.
pub fn outline(at: Vec2, squared: bool) -> f32 {
    if squared { rounded_square(at, 0.33, 0.12) } else { at.length() - 0.35 }
}
