//! Shapes, put in their places.

use bevy::prelude::*;

use super::shape::Shape;

/// How an entity looks now.
#[derive(Component, Clone, Debug, Default, PartialEq, Deref, DerefMut)]
#[require(Transform, Visibility)]
pub struct Drawing(pub Vec<Stamp>);

/// One shape at one instant. Lengths are in squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    pub shape: Shape,
    pub layer: Layer,
    pub offset: Vec2,
    pub scale: Vec2,
    /// In radians, anticlockwise.
    pub angle: f32,
    pub tint: LinearRgba,
}

/// What lies on what, lowest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Backdrop,
    BoardShadow,
    Ground,
    Shade,
    Frame,
    Glow,
    Edge,
    Band,
    /// Colour that is running over a band.
    Claim,
    Lit,
    Leaves,
    Bud,
    Limb,
    Wood,
    Medallion,
    LowerStone,
    Stone,
    Mark,
    Ghost,
    Sign,
}

impl Stamp {
    pub fn new(shape: Shape, layer: Layer) -> Self {
        Self { shape, layer, offset: Vec2::ZERO, scale: Vec2::ONE, angle: 0.0, tint: LinearRgba::WHITE }
    }

    pub fn at(self, offset: Vec2) -> Self {
        Self { offset, ..self }
    }

    /// Turns the shape's right-hand side this way.
    pub fn facing(self, direction: Vec2) -> Self {
        Self { angle: direction.to_angle(), ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(scale, scale)
    }

    /// A negative factor mirrors it.
    pub fn stretched(self, length: f32, width: f32) -> Self {
        Self { scale: self.scale * Vec2::new(length, width), ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.with_alpha(self.tint.alpha * opacity.clamp(0.0, 1.0)), ..self }
    }
}

impl Drawing {
    /// Adds a stamp, unless there is nothing of it to see.
    pub fn add(&mut self, stamp: Stamp) {
        if stamp.tint.alpha > 0.0 && stamp.scale.element_product() != 0.0 {
            self.0.push(stamp);
        }
    }
}
