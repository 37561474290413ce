//! Colours, and the distances to edges from which shapes are cut.

use bevy::math::Vec2;

/// sRGB with straight alpha, each from 0 to 1.
#[derive(Clone, Copy)]
pub struct Pixel([f32; 4]);

pub const WHITE: Pixel = rgb(0xffffff);

pub const fn rgb(hex: u32) -> Pixel {
    let [_, red, green, blue] = hex.to_be_bytes();
    Pixel([red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0])
}

impl Pixel {
    pub fn mix(self, other: Self, share: f32) -> Self {
        let ([r, g, b, a], [s, t, u, v], share) = (self.0, other.0, share.clamp(0.0, 1.0));
        Self([r + (s - r) * share, g + (t - g) * share, b + (u - b) * share, a + (v - a) * share])
    }

    pub fn lit(self, brightness: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red * brightness, green * brightness, blue * brightness, alpha])
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, alpha * opacity])
    }

    pub fn bytes(self) -> [u8; 4] {
        let [red, green, blue, alpha] = self.0;
        [
            (red * 255.0 + 0.5) as u8,
            (green * 255.0 + 0.5) as u8,
            (blue * 255.0 + 0.5) as u8,
            (alpha * 255.0 + 0.5) as u8,
        ]
    }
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
    if squared { rounded_square(at, 0.385, 0.14) } else { at.length() - 0.41 }
}
