//! The images painted so far.

use bevy::{platform::collections::HashMap, prelude::*, sprite::Anchor};

use super::{brush::Brush, pixel::image, shape::Shape, stamp::Stamp};

/// Shapes with no sharp edge are painted this small, and stretched.
const SOFT_PIXELS: u32 = 48;

pub struct Gallery {
    pub brush: Brush,
    pictures: HashMap<Shape, Picture>,
}

struct Picture {
    image: Handle<Image>,
    /// What the image covers, in squares, with y downward.
    bounds: Rect,
    /// Its own height within a layer, so that all its sprites are drawn in one batch.
    lift: f32,
}

impl Gallery {
    pub fn new(brush: Brush) -> Self {
        Self { brush, pictures: default() }
    }

    /// A stamp's sprite. This paints its shape if need be.
    pub fn sprite(&mut self, stamp: &Stamp, images: &mut Assets<Image>) -> (Sprite, Anchor, Transform) {
        let lift = self.pictures.len() as f32 / 256.0;
        let picture = self.pictures.entry(stamp.shape).or_insert_with(|| {
            let (image, bounds) = paint(&self.brush, stamp.shape);
            Picture { image: images.add(image), bounds, lift }
        });
        let size = picture.bounds.size();
        let sprite =
            Sprite { image: picture.image.clone(), color: stamp.tint.into(), custom_size: Some(size), ..default() };
        let anchor = Anchor(picture.bounds.center() / size * Vec2::new(-1.0, 1.0));
        let transform = Transform {
            translation: stamp.offset.extend(f32::from(stamp.layer as u8) + picture.lift),
            rotation: Quat::from_rotation_z(stamp.angle),
            scale: stamp.scale.extend(1.0),
        };
        (sprite, anchor, transform)
    }
}

fn paint(brush: &Brush, shape: Shape) -> (Image, Rect) {
    let mut bounds = brush.bounds(shape);
    let mut size = UVec2::splat(SOFT_PIXELS);
    if !matches!(shape, Shape::BoardShadow | Shape::Shade | Shape::Glow) {
        // Squares start on whole pixels, and so must the image.
        let first = ((bounds.min + 0.5) / brush.grain).floor();
        let last = ((bounds.max + 0.5) / brush.grain).ceil();
        bounds = Rect::from_corners(first * brush.grain - 0.5, last * brush.grain - 0.5);
        size = (last - first).as_uvec2().max(UVec2::ONE);
    }
    let step = bounds.size() / size.as_vec2();
    (image(size, |pixel| brush.pixel(shape, bounds.min + pixel * step)), bounds)
}
