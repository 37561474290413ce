//! The open squares: buds on stalks.

use bevy::prelude::*;

use super::{
    brush::Brush,
    pixel::{dashes, over, paint, rounded_square},
    shape::Shape,
};

const HALF: f32 = 0.3;
const HOLLOW_HALF: f32 = 0.24;
const OUTLINE: f32 = 0.034;

impl Brush {
    pub fn bud(&self, at: Vec2, ripeness: Option<u8>) -> Srgba {
        let green = paint(self.theme.bud);
        let edge = rounded_square(at, HALF, 0.21);
        let mut fill = ripeness.map_or(paint(self.theme.ground).mix(&green, 0.48), |ripeness| self.ripened(ripeness));
        if !self.theme.is_flat {
            // It is greenest where it leaves the stalk.
            fill = fill.mix(&green, (0.1 + 0.4 * at.x).max(0.0));
        }
        if self.is_colour_blind && ripeness.is_none() {
            let plus = self.line(at.abs().min_element(), 0.06).max(at.abs().max_element() - 0.15);
            fill = fill.mix(&paint(self.theme.bark), self.inside(plus));
        }
        let bud = green.mix(&fill, self.inside(edge + OUTLINE.max(1.2 * self.grain))).with_alpha(self.inside(edge));
        let stalk = self.stalk(at, HALF).min(sepals(at));
        over(green.with_alpha(self.inside(stalk)), bud)
    }

    /// It grows from settled wood, so a move here cannot claim the root.
    pub fn hollow_bud(&self, at: Vec2, ripeness: Option<u8>) -> Srgba {
        let green = paint(self.theme.bud);
        let edge = rounded_square(at, HOLLOW_HALF, 0.16);
        let outline = self.line(edge, OUTLINE).max(dashes(at, 8.0)).min(self.stalk(at, HOLLOW_HALF));
        let fill =
            ripeness.map_or(green.with_alpha(0.0), |ripeness| self.ripened(ripeness).with_alpha(self.inside(edge)));
        over(fill, green.with_alpha(self.inside(outline)))
    }

    fn stalk(&self, at: Vec2, start: f32) -> f32 {
        self.line(at.y, 0.03 + 0.025 * at.x).max(start - 0.02 - at.x)
    }

    /// A losing move is dry, an even one gold, and a winning one green.
    fn ripened(&self, ripeness: u8) -> Srgba {
        let ground = paint(self.theme.ground);
        let dry = ground.mix(&paint(self.theme.settled_bark), 0.25);
        let even = ground.mix(&paint(self.theme.gold), 0.6);
        let share = 2.0 * f32::from(ripeness) / f32::from(Shape::RIPEST);
        if share < 1.0 { dry.mix(&even, share) } else { even.mix(&paint(self.theme.bud), share - 1.0) }
    }
}

/// The distance outside the two small leaves that cup a bud.
fn sepals(at: Vec2) -> f32 {
    const LENGTH: f32 = 0.22;
    let at = Vec2::from_angle(-1.95).rotate(Vec2::new(at.x - 0.42, at.y.abs()));
    let along = at.x / LENGTH;
    at.y.abs() - 0.17 * along * (1.0 - along)
}
