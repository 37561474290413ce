//! The pictures painted so far.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    atlas::{Atlas, AtlasWriter, Slot},
    brush::Brush,
    shape::Shape,
};

/// Shapes with no sharp edge are painted this small, and stretched.
const SOFT_PIXELS: u32 = 48;
/// A page this many squares wide holds the pictures of a game.
const PAGE_SQUARES: f32 = 15.0;
/// WebGL2 promises no larger texture.
const LARGEST_PAGE: u32 = 2048;

#[derive(Resource)]
pub struct Gallery {
    pub brush: Brush,
    atlas: Atlas,
    pictures: HashMap<Shape, Picture>,
}

#[derive(Clone, Copy)]
pub struct Picture {
    pub slot: Slot,
    /// What it covers, in squares, with y downward.
    pub bounds: Rect,
    /// In the order of painting. Within a layer, this keeps the stamps of each page together.
    pub number: usize,
}

impl Gallery {
    pub fn new(brush: Brush) -> Self {
        let side = ((PAGE_SQUARES / brush.grain) as u32).min(LARGEST_PAGE);
        Self { brush, atlas: Atlas::new(side), pictures: default() }
    }

    /// This paints the shape if need be.
    pub fn picture(&mut self, shape: Shape, writer: &mut AtlasWriter) -> Picture {
        let number = self.pictures.len();
        *self.pictures.entry(shape).or_insert_with(|| {
            let (bounds, size) = measure(&self.brush, shape);
            let step = bounds.size() / size.as_vec2();
            let slot = self.atlas.add(size, |pixel| self.brush.pixel(shape, bounds.min + pixel * step), writer);
            Picture { slot, bounds, number }
        })
    }
}

/// What a shape's picture covers, and its size in pixels.
fn measure(brush: &Brush, shape: Shape) -> (Rect, UVec2) {
    let bounds = brush.bounds(shape);
    if matches!(shape, Shape::Backdrop | Shape::BoardShadow | Shape::Shade | Shape::Glow) {
        return (bounds, UVec2::splat(SOFT_PIXELS));
    }
    // Squares start on whole pixels, and so must the picture.
    let first = ((bounds.min + 0.5) / brush.grain).floor();
    let last = ((bounds.max + 0.5) / brush.grain).ceil();
    let bounds = Rect::from_corners(first * brush.grain - 0.5, last * brush.grain - 0.5);
    (bounds, (last - first).as_uvec2().max(UVec2::ONE))
}
