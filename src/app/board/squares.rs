//! The board itself, and where it lies. Its children are placed in squares from its middle.

use bevy::prelude::*;

use super::{
    art::{Drawing, Layer, Shape, Stamp},
    diagram::Diagram,
    view::{BoardView, Focus, Taps},
};
use crate::{
    app::{
        navigation::Banner,
        save::StorageWarning,
        ui::{Layout, Room},
    },
    rules::{Size, Square},
};

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Board;

/// The frame and the empty squares.
#[derive(Component)]
#[require(Drawing)]
pub struct Ground;

/// A square's centre, from the board's.
pub fn centre(square: Square, size: Size) -> Vec2 {
    coordinates(square) - f32::from(size.side() - 1) / 2.0
}

pub fn place(square: Square, size: Size) -> Transform {
    Transform::from_translation(centre(square, size).extend(0.0))
}

pub fn toward(from: Square, to: Square) -> Vec2 {
    coordinates(to) - coordinates(from)
}

fn coordinates(square: Square) -> Vec2 {
    Vec2::new(square.file().into(), square.rank().into())
}

pub fn spawn(mut commands: Commands) {
    commands.spawn((Name::new("Board"), Board, children![Ground]));
}

pub fn lay_out(
    window: Single<&Window>,
    view: Res<BoardView>,
    focus: Res<Focus>,
    saving: StorageWarning,
    banner: Res<Banner>,
    mut layout: ResMut<Layout>,
    board: Single<(&mut Transform, &mut Visibility), With<Board>>,
) {
    let room = if focus.is_tree_open && view.taps != Taps::Nothing { Room::Tree } else { view.room };
    layout.set_if_neq(Layout::new(
        window.size(),
        window.scale_factor(),
        view.game.size(),
        room,
        saving.needs_a_strip() || banner.0.is_some(),
    ));
    let (mut transform, mut visibility) = board.into_inner();
    let middle = layout.board.rect().center() - layout.window.center();
    let cell = layout.board.cell as f32 / layout.board.pixels_per_point;
    transform.set_if_neq(Transform::from_xyz(middle.x, -middle.y, 0.0).with_scale(Vec3::new(cell, cell, 1.0)));
    visibility.set_if_neq(if layout.shows_board { Visibility::Inherited } else { Visibility::Hidden });
}

pub fn draw(diagram: Res<Diagram>, mut drawing: Single<&mut Drawing, With<Ground>>) {
    let side = diagram.size().side();
    let rank_at = |rank| Vec2::Y * (f32::from(rank) - f32::from(side - 1) / 2.0);
    let mut stamps = vec![
        Stamp::new(Shape::BoardShadow, Layer::BoardShadow).at(Vec2::new(0.02, -0.08)),
        Stamp::new(Shape::Shade, Layer::Shade),
    ];
    stamps.extend((0..side).map(|rank| Stamp::new(Shape::Rank, Layer::Ground).at(rank_at(rank))));
    stamps.extend([Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| Stamp::new(Shape::Rail, Layer::Frame).facing(way)));
    drawing.set_if_neq(Drawing(stamps));
}
