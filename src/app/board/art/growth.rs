//! The living parts of the tree: limbs and leaves.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::{
    noise::{cloud, speckle},
    pixel::{WHITE, bark, cover, lit, rgb},
};
use crate::rules::Colour;

/// It is thicker the more it carries, and flares where it meets its parent.
pub fn limb(at: Vec2, grain: f32, owner: Option<Colour>, girth: u8, striped: bool) -> Srgba {
    let half_width = 0.062 + 0.019 * f32::from(girth) + 0.07 * at.x + 0.62 * (at.x + 0.04).powi(2);
    let across = at.y / half_width;
    let wood = lit(bark(owner), 1.1 - 0.3 * across * across + 0.14 * cloud(at.x * 3.0, across * 3.0));
    let stripe = if striped { cover(at.y.abs() - 0.025, grain) } else { 0.0 };
    wood.mix(&WHITE, stripe).with_alpha(cover(at.y.abs() - half_width.min(0.26), grain))
}

/// Leaves that grow from under a checker toward the corners of its square, where no limb can be.
pub fn leaves(at: Vec2, grain: f32, variety: u8) -> Srgba {
    let mut pixel = rgb(0x3f8f35).with_alpha(0.0);
    for corner in (0..4u8).filter(|&corner| corner != variety) {
        let chance = |salt| speckle(i32::from(variety * 4 + corner), salt);
        let length = 0.23 + 0.06 * chance(1);
        let leaf = Vec2::from_angle(-FRAC_PI_4 * f32::from(2 * corner + 1) + 0.6 * chance(2)).rotate(at)
            - Vec2::X * (0.28 + length);
        let edge = leaf.y.abs() - 0.125 * (1.0 - (leaf.x / length).powi(2));
        if edge < grain {
            let green = rgb(0x58b23e).mix(&rgb(0x9bd957), 0.5 + chance(3));
            let vein = cover(leaf.y.abs() - 0.006, grain);
            pixel = lit(green, if leaf.y > 0.0 { 0.84 } else { 1.0 } - 0.22 * vein).with_alpha(cover(edge, grain));
        }
    }
    pixel
}
