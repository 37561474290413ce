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

/// An image whose pixels, row by row from the top left, come from a function.
pub fn image(size: UVec2, pixel: impl Fn(Vec2) -> Srgba) -> Image {
    use bevy::{asset::RenderAssetUsages, render::render_resource::*};
    let mut data = Vec::with_capacity(4 * size.element_product() as usize);
    for y in 0..size.y {
        for x in 0..size.x {
            let Srgba { red, green, blue, alpha } = pixel(Vec2::new(x as f32 + 0.5, y as f32 + 0.5));
            let byte = |share: f32| (share * 255.0 + 0.5) as u8;
            data.extend_from_slice(&[byte(red), byte(green), byte(blue), byte(alpha)]);
        }
    }
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD)
}
