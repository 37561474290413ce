//! The table, the board on it, and its squares. The board's children are placed in squares from its middle.

use bevy::prelude::*;

use super::{
    art::Shape,
    diagram::Diagram,
    motion::{Animator, Light, Pose},
    view::{BoardView, Focus, Taps},
};
use crate::{
    app::{
        frame::Step,
        old_ui::{Layout, Room},
        save::StorageWarning,
    },
    rules::{Size, Square},
};

/// What lies on what, lowest first.
#[derive(Clone, Copy)]
pub enum Layer {
    BoardShadow,
    Board,
    Square,
    Glow,
    Plinth,
    Leaves,
    Limb,
    Shadow,
    LowerStone,
    Stone,
    Mark,
    Spark,
    Airborne,
    /// Dims the table at the end. The deciding checkers are lifted over it.
    Dusk,
    Sign = 40,
}

#[derive(Component)]
pub struct Board;

#[derive(Component)]
pub struct Table;

#[derive(Component)]
#[require(Pickable, Pose)]
pub struct Tile {
    pub square: Square,
    is_lit: bool,
}

#[derive(Component)]
#[require(Pose)]
pub struct Dusk;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, set_the_table).add_systems(Update, fade.in_set(Step::Paint));
}

impl Layer {
    pub fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

/// A square's centre, from the board's.
pub fn centre(square: Square, size: Size) -> Vec2 {
    Vec2::new(square.file().into(), square.rank().into()) - f32::from(size.side() - 1) / 2.0
}

fn set_the_table(mut commands: Commands) {
    commands.spawn((Table, Shape::Table, Transform::from_xyz(0.0, 0.0, -1.0)));
    commands.spawn((
        Board,
        Transform::default(),
        Visibility::default(),
        children![
            (Shape::BoardShadow, Transform::from_xyz(0.03, -0.1, Layer::BoardShadow.z())),
            (Shape::Board, Transform::from_xyz(0.0, 0.0, Layer::Board.z())),
            (Dusk, Shape::Dusk, Transform::from_xyz(0.0, 0.0, Layer::Dusk.z())),
        ],
    ));
}

pub fn lay_out(
    window: Single<&Window>,
    (view, focus, saving): (Res<BoardView>, Res<Focus>, StorageWarning),
    mut layout: ResMut<Layout>,
    mut board: Single<&mut Transform, With<Board>>,
    mut table: Single<&mut Transform, (With<Table>, Without<Board>)>,
) {
    let room = if focus.is_tree_open && view.taps != Taps::Nothing { Room::Tree } else { view.room };
    layout.set_if_neq(Layout::new(
        window.size(),
        window.scale_factor(),
        view.game.size(),
        room,
        saving.needs_a_strip(),
    ));
    let (middle, cell) = (
        layout.board.rect().center() - layout.window.center(),
        layout.board.cell as f32 / layout.board.pixels_per_point,
    );
    board.set_if_neq(Transform::from_xyz(middle.x, -middle.y, 0.0).with_scale(Vec3::new(cell, cell, 1.0)));
    table.scale = (window.size() + 2.0).extend(1.0);
}

/// Gives the board a tile for each of its squares.
pub fn spawn(
    diagram: Res<Diagram>,
    board: Single<Entity, With<Board>>,
    tiles: Query<Entity, With<Tile>>,
    mut commands: Commands,
) {
    let size = diagram.size();
    if tiles.iter().len() != size.squares().count() {
        tiles.iter().for_each(|tile| commands.entity(tile).despawn());
        for square in size.squares() {
            let place = Transform::from_translation(centre(square, size).extend(Layer::Square.z()));
            commands.spawn((Tile { square, is_lit: false }, Shape::Open { dotted: false }, place, ChildOf(*board)));
        }
    }
}

pub fn light(diagram: Res<Diagram>, mut tiles: Query<(Entity, &mut Tile, &mut Shape, &Pose)>, mut animator: Animator) {
    for (entity, mut tile, mut shape, pose) in &mut tiles {
        let is_lit = diagram.open.contains(tile.square) && diagram.pending != Some(tile.square);
        shape.set_if_neq(Shape::Open { dotted: diagram.is_colour_blind });
        if std::mem::replace(&mut tile.is_lit, is_lit) != is_lit {
            animator.play(entity, Light { from: pose.light, to: is_lit.into() }, if is_lit { 0.12 } else { 0.0 });
        }
    }
}

fn fade(mut sprites: Query<(&mut Sprite, &Pose), Changed<Pose>>) {
    for (mut sprite, pose) in &mut sprites {
        sprite.color.set_alpha(pose.light);
    }
}
