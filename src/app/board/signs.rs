//! Hints, crosses, the cursor and the other signs that lie on squares.

use bevy::prelude::*;

use super::{
    art::{Drawing, Layer, Shape, Sign, Stamp},
    diagram::Diagram,
    squares::{Board, centre},
};

/// They are few and never move, so one drawing holds them all.
#[derive(Component)]
#[require(Drawing)]
pub struct Signs;

pub fn spawn(board: Single<Entity, With<Board>>, mut commands: Commands) {
    commands.spawn((Signs, ChildOf(*board)));
}

pub fn draw(diagram: Res<Diagram>, mut drawing: Single<&mut Drawing, With<Signs>>) {
    let stamps = diagram.signs.iter().map(|&(square, sign)| {
        let is_live_checker = diagram.checker(square).is_some() && !diagram.wood.contains(square);
        let stamp = match sign {
            // A lit square would cut the band in two, so a checker gets a halo.
            Sign::Lit if diagram.position.root() == Some(square) => Stamp::new(Shape::Halo, Layer::Lit).scaled(1.25),
            Sign::Lit if is_live_checker => Stamp::new(Shape::Halo, Layer::Lit),
            Sign::Lit | Sign::Diagonal { .. } => Stamp::new(Shape::Sign(sign), Layer::Lit),
            Sign::Ghost(_) => Stamp::new(Shape::Sign(sign), Layer::Ghost),
            Sign::Hint | Sign::Star | Sign::Cross | Sign::Cursor => Stamp::new(Shape::Sign(sign), Layer::Sign),
        };
        stamp.at(centre(square, diagram.size()))
    });
    drawing.set_if_neq(Drawing(stamps.collect()));
}
