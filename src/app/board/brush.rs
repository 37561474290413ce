//! Lets a system lay its sprites out afresh each time it runs, reusing the entities from the time before.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::art::{Art, Shape};
use crate::{app::layout::Layout, rules::Square};

/// What lies on what, lowest first.
#[derive(Clone, Copy)]
pub enum Layer {
    Page,
    BoardShadow,
    Board,
    Square,
    RootFrame,
    Halo,
    Branch,
    Shadow,
    LowerChecker,
    Checker,
    Mark,
    Airborne,
    Pointer,
}

/// One sprite. Lengths are in squares, with y downward.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub shape: Shape,
    pub layer: Layer,
    pub offset: Vec2,
    pub scale: Vec2,
    pub tint: Color,
}

impl Stroke {
    pub fn new(shape: Shape, layer: Layer) -> Self {
        Self { shape, layer, offset: Vec2::ZERO, scale: Vec2::ONE, tint: Color::WHITE }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { offset: self.offset + by, ..self }
    }

    pub fn scaled(self, by: impl Into<Vec2>) -> Self {
        Self { scale: self.scale * by.into(), ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.with_alpha(self.tint.alpha() * opacity), ..self }
    }
}

#[derive(SystemParam)]
pub struct Brush<'w, 's> {
    pub layout: Res<'w, Layout>,
    art: ResMut<'w, Art>,
    images: ResMut<'w, Assets<Image>>,
    commands: Commands<'w, 's>,
    sprites: Local<'s, Vec<Entity>>,
    used: Local<'s, usize>,
}

impl Brush<'_, '_> {
    pub fn paint(&mut self, square: Square, stroke: Stroke) {
        let board = self.layout.board;
        let centre = board.centre(square) + (stroke.offset * board.cell as f32).round();
        self.paint_at(centre, stroke.shape.pixels(&board) as f32 * stroke.scale, stroke);
    }

    /// Paints at a place and a size given in pixels.
    pub fn paint_at(&mut self, centre: Vec2, size: Vec2, Stroke { shape, layer, tint, .. }: Stroke) {
        let board = self.layout.board;
        let image = self.art.image(shape, &board, &mut self.images);
        let from_middle = centre / board.pixels_per_point - Vec2::from(<[f32; 2]>::from(self.layout.window.center()));
        let sprite = (
            Sprite { image, color: tint, custom_size: Some(size / board.pixels_per_point), ..default() },
            Transform::from_xyz(from_middle.x, -from_middle.y, f32::from(layer as u8)),
        );
        match self.sprites.get(*self.used) {
            Some(&entity) => _ = self.commands.entity(entity).insert(sprite),
            None => self.sprites.push(self.commands.spawn(sprite).id()),
        }
        *self.used += 1;
    }
}

/// When the system ends, the sprites that it did not paint again go.
impl Drop for Brush<'_, '_> {
    fn drop(&mut self) {
        for entity in self.sprites.drain(std::mem::take(&mut *self.used)..) {
            self.commands.entity(entity).despawn();
        }
    }
}
