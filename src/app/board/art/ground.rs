//! The empty board: its ground, its grid and its frame. Only one rank and one rail are painted, and then repeated.

use bevy::prelude::*;

use super::{
    brush::Brush,
    noise::{cloud, speckle},
    pixel::{BLACK, blur, lit, paint, rounded_square},
};

impl Brush {
    pub fn board_shadow(&self, at: Vec2) -> Srgba {
        let half = self.half_board + self.frame;
        let strength = if self.theme.is_flat { 0.14 } else { 0.8 };
        BLACK.with_alpha(strength * blur(rounded_square(at / half, 0.985, 0.08), 0.13))
    }

    pub fn rank(&self, at: Vec2) -> Srgba {
        let width = self.whole_pixels(0.016);
        // Half of a line lies in each square, and an odd pixel goes to the later one.
        let shift = 0.5 + (width / self.grain / 2.0 + 0.01).floor() * self.grain;
        let is_line = (at.x + shift).rem_euclid(1.0) < width || (at.y + shift).rem_euclid(1.0) < width;
        let colour = paint(if is_line { self.theme.grid } else { self.theme.ground });
        if self.theme.is_flat {
            return colour;
        }
        let fibre = (at + self.half_board) / (self.grain * self.pixels_per_point.max(1.0).floor());
        lit(colour, 1.0 + 0.04 * speckle(fibre.x as i32, fibre.y as i32))
    }

    pub fn shade(&self, at: Vec2) -> Srgba {
        let from_the_lamp = (at / self.half_board - Vec2::new(-0.2, -0.3)).length_squared();
        lit(paint(self.theme.frame), 0.6).with_alpha(if self.theme.is_flat { 0.0 } else { 0.085 * from_the_lamp })
    }

    /// Mitred at both ends, with the grain along its length and its shadow on the ground.
    pub fn rail(&self, at: Vec2) -> Srgba {
        let frame = paint(self.theme.frame);
        // The nudge gives the pixels on a mitre to only one of its two rails.
        if (at.x + self.grain / 4.0).abs() > at.y {
            return frame.with_alpha(0.0);
        }
        let along = at.x / self.frame;
        let across = (at.y - self.half_board) / self.frame;
        if across < 0.0 {
            let shadow = if self.theme.is_flat { 0.0 } else { 0.55 * (1.0 + 3.0 * across).max(0.0).powi(3) };
            return lit(frame, 0.3).with_alpha(shadow);
        }
        let edge = rounded_square(at, self.half_board + self.frame, 0.62 * self.frame);
        let mut light = 1.0;
        if !self.theme.is_flat {
            let figure = cloud(along * 0.2, across * 5.0 + 1.6 * cloud(along * 0.3, across * 0.7));
            let pores = cloud(along * 1.3, across * 17.0);
            let bevel = 1.0 - blur(edge / self.frame + 0.05, 0.12);
            light += 0.15 * figure + 0.08 * pores + 0.2 * bevel - 0.3 * blur(across - 0.06, 0.1);
        }
        lit(frame, light).with_alpha(self.inside(edge))
    }
}
