//! The tree between its checkers: live limbs, settled wood, and leaves.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    brush::Brush,
    noise::cloud,
    pixel::{WHITE, lit, over, paint},
};
use crate::rules::Colour;

struct Leaf {
    base: Vec2,
    /// In radians from straight outward, away from the parent.
    angle: f32,
    length: f32,
    /// From 0 for its side's own colour to 1 for the theme's leaf.
    tone: f32,
}

const SPRIG: [Leaf; 2] = [
    Leaf { base: Vec2::new(0.42, 0.05), angle: -1.05, length: 0.33, tone: 1.0 },
    Leaf { base: Vec2::new(0.62, -0.05), angle: 1.0, length: 0.34, tone: 0.1 },
];

const TUFT: [Leaf; 3] = [
    Leaf { base: Vec2::new(-0.06, -0.08), angle: 0.95, length: 0.33, tone: 0.45 },
    Leaf { base: Vec2::new(-0.06, 0.08), angle: -0.85, length: 0.35, tone: 0.0 },
    Leaf { base: Vec2::new(-0.1, 0.0), angle: 0.06, length: 0.38, tone: 1.0 },
];

impl Brush {
    /// It flares where it meets its parent.
    pub fn limb(&self, at: Vec2) -> Srgba {
        let half_width = 0.066 + 0.02 * at.x + 0.2 * (at.x - 0.45).powi(2);
        self.bark(paint(self.theme.bark), at, half_width)
    }

    /// It is thicker the more it carries.
    pub fn wood(&self, at: Vec2, girth: u8) -> Srgba {
        let bend = 0.03 * (at.x * TAU).sin() + 0.018 * (at.x * PI).sin();
        let half_width = 0.048 + 0.017 * f32::from(girth) + 0.022 * at.x;
        self.bark(paint(self.theme.settled_bark), at - Vec2::Y * bend, half_width)
    }

    pub fn sprig(&self, at: Vec2, colour: Colour) -> Srgba {
        self.leaves(&SPRIG, at, colour)
    }

    pub fn tuft(&self, at: Vec2, colour: Colour) -> Srgba {
        self.leaves(&TUFT, at, colour)
    }

    fn bark(&self, colour: Srgba, at: Vec2, half_width: f32) -> Srgba {
        let across = (at.y / half_width).clamp(-1.0, 1.0);
        let light = if self.theme.is_flat {
            1.0
        } else {
            1.08 - 0.24 * across * across + 0.16 * cloud(at.x * 3.5, across * 2.6)
        };
        lit(colour, light).with_alpha(self.inside(at.y.abs() - half_width))
    }

    fn leaves(&self, leaves: &[Leaf], at: Vec2, colour: Colour) -> Srgba {
        let clear = self.side(colour).with_alpha(0.0);
        leaves.iter().fold(clear, |under, leaf| over(under, self.leaf(leaf, at, colour)))
    }

    fn leaf(&self, leaf: &Leaf, at: Vec2, colour: Colour) -> Srgba {
        // From here x runs from the leaf's base to its tip.
        let at = Vec2::from_angle(PI - leaf.angle).rotate(at - leaf.base);
        let along = at.x / leaf.length;
        let edge = if self.is_patterned(colour) {
            at.distance(Vec2::new(0.56 * leaf.length, 0.0)) - 0.33 * leaf.length
        } else {
            0.85 * (at.y.abs() - leaf.length * along * (1.0 - along) * (1.25 - 0.4 * along.clamp(0.0, 1.0)))
        };
        if edge > self.grain {
            return Srgba::NONE;
        }
        let blade = self.side(colour).mix(&paint(self.theme.leaf(colour)), leaf.tone);
        let blade = blade.mix(&paint(self.theme.ground), if self.theme.has_glow { 0.24 } else { 0.14 });
        let fold = if self.theme.is_flat { 1.0 } else { 0.98 - 0.13 * self.inside(at.y) };
        let vein = self.inside(at.y.abs() - 0.004) * (1.0 - along).clamp(0.0, 1.0);
        lit(blade, fold).mix(&WHITE, 0.45 * vein).with_alpha(self.inside(edge))
    }
}
