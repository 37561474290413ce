//! Hints, crosses, the cursor and the other signs that lie on squares.

use bevy::prelude::*;

use super::{
    art::{Drawing, Layer, Shape, Sign, Stamp},
    diagram::Diagram,
    squares::centre,
};

/// They are few and never move, so one drawing holds them all.
#[derive(Component)]
#[require(Drawing)]
pub struct Signs;

pub fn draw(diagram: Res<Diagram>, mut drawing: Single<&mut Drawing, With<Signs>>) {
    let stamps = diagram.signs.iter().map(|&(square, sign)| {
        let layer = match sign {
            Sign::Lit => Layer::Lit,
            Sign::Ghost(_) => Layer::Ghost,
            Sign::Hint | Sign::Star | Sign::Cross | Sign::Cursor => Layer::Sign,
        };
        Stamp::new(Shape::Sign(sign), layer).at(centre(square, diagram.size()))
    });
    drawing.set_if_neq(Drawing(stamps.collect()));
}
