//! Colours, and the distances to edges from which shapes are cut. Colours mix in sRGB, as they are specified.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

pub const WHITE: Srgba = Srgba::WHITE;
pub const BLACK: Srgba = Srgba::BLACK;

/// A colour of the theme's.
pub fn paint(colour: impl Into<Color32>) -> Srgba {
    Srgba::from_u8_array(colour.into().to_array())
}

/// A colour under more light or less.
pub fn lit(colour: Srgba, brightness: f32) -> Srgba {
    Srgba::new(colour.red * brightness, colour.green * brightness, colour.blue * brightness, colour.alpha)
}

/// One colour laid on another.
pub fn over(under: Srgba, top: Srgba) -> Srgba {
    let alpha = top.alpha + under.alpha * (1.0 - top.alpha);
    if alpha > 0.0 { under.mix(&top, top.alpha / alpha).with_alpha(alpha) } else { under }
}

/// From 1 inside a shape to 0 outside, over a wide and smooth edge.
pub fn blur(distance: f32, width: f32) -> f32 {
    let share = (0.5 - distance / width).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The distance outside a square with rounded corners.
pub fn rounded_square(at: Vec2, half: f32, radius: f32) -> f32 {
    let corner = at.abs() - half + radius;
    if corner.min_element() > 0.0 { corner.length() - radius } else { corner.max_element() - radius }
}

/// The distance outside a line of dashes that runs round the middle, measured along it.
pub fn dashes(at: Vec2, count: f32) -> f32 {
    let spacing = std::f32::consts::TAU / count;
    let from_a_dash = (at.to_angle() + spacing / 2.0).rem_euclid(spacing) - spacing / 2.0;
    (from_a_dash.abs() - 0.31 * spacing) * at.length()
}

/// As egui's renderer takes a colour: dimmed by its opacity, in linear light.
pub fn premultiplied(colour: Srgba) -> [u8; 4] {
    let byte = |share: f32| (share * 255.0 + 0.5) as u8;
    let is_partial = 0.0 < colour.alpha && colour.alpha < 1.0;
    let dimming = if is_partial { colour.alpha.powf(1.0 / 2.2) } else { colour.alpha };
    [byte(colour.red * dimming), byte(colour.green * dimming), byte(colour.blue * dimming), byte(colour.alpha)]
}
