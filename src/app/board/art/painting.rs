//! Gives each sprite the image of its shape.

use bevy::{asset::RenderAssetUsages, platform::collections::HashMap, prelude::*, render::render_resource::*};

use super::{growth, marble, pixel::rgb, shape::Shape, signs, wood};
use crate::app::{
    frame::Step,
    old_ui::{BoardLayout, Layout},
};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PaintSprites;

/// The images painted so far for the board's present size.
#[derive(Default)]
struct Gallery {
    painted_for: (u32, u32, u32),
    images: HashMap<Shape, Handle<Image>>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_sprites.in_set(Step::Paint).in_set(PaintSprites));
}

fn paint_sprites(
    layout: Res<Layout>,
    mut sprites: Query<(Ref<Shape>, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
    mut gallery: Local<Gallery>,
) {
    let board = &layout.board;
    let measures = (board.cell, board.frame, board.side());
    let is_resized = std::mem::replace(&mut gallery.painted_for, measures) != measures;
    if is_resized {
        gallery.images.clear();
    }
    for (shape, mut sprite) in sprites.iter_mut().filter(|(shape, _)| is_resized || shape.is_changed()) {
        sprite.image = gallery.images.entry(*shape).or_insert_with(|| images.add(paint(*shape, board))).clone();
        sprite.custom_size = Some(Vec2::splat(extent(*shape, board)));
    }
}

/// The side of a shape's image.
fn pixels(shape: Shape, board: &BoardLayout) -> u32 {
    // The same margin on both sides keeps the image on the pixel grid.
    let with_margin = |squares: f32| board.cell.saturating_add_signed(2 * (board.cell as f32 * squares).ceil() as i32);
    match shape {
        Shape::Table | Shape::BoardShadow => 128,
        Shape::Dusk => 1,
        Shape::Board => board.side(),
        Shape::Halo { .. } | Shape::Plinth { .. } | Shape::Leaves { .. } => with_margin(0.24),
        Shape::Cursor => with_margin(0.06),
        Shape::Owner { .. } | Shape::Star | Shape::Cross => with_margin(-0.22),
        _ => board.cell,
    }
}

/// The side of a shape's sprite, in squares. Soft shapes are painted small and stretched.
fn extent(shape: Shape, board: &BoardLayout) -> f32 {
    match shape {
        Shape::Table => 1.0,
        Shape::BoardShadow => 1.1 * extent(Shape::Board, board),
        Shape::Dusk => board.size.side().into(),
        _ => pixels(shape, board) as f32 / board.cell as f32,
    }
}

fn paint(shape: Shape, board: &BoardLayout) -> Image {
    let (side, grain) = (pixels(shape, board), 1.0 / board.cell as f32);
    let mut data = Vec::with_capacity((4 * side * side) as usize);
    for y in 0..side {
        for x in 0..side {
            let from_middle = Vec2::new(x as f32, y as f32) + 0.5 - side as f32 / 2.0;
            let at = from_middle * grain;
            let pixel = match shape {
                Shape::Table => wood::table(from_middle / side as f32),
                Shape::BoardShadow => wood::board_shadow(from_middle / side as f32),
                Shape::Board => wood::board(x, y, board),
                Shape::Dusk => rgb(0x140e08).with_alpha(0.66),
                Shape::Stone { colour, variety, squared } => marble::stone(at, grain, colour, variety, squared),
                Shape::Limb { owner, girth, striped } => growth::limb(at, grain, owner, girth, striped),
                Shape::Leaves { variety } => growth::leaves(at, grain, variety),
                sign => signs::paint(sign, at, grain),
            };
            data.extend(pixel.to_u8_array());
        }
    }
    let size = Extent3d { width: side, height: side, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}
