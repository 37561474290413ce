//! Hints, crosses, the cursor and the other signs that lie over squares.

use bevy::prelude::*;

use super::{
    diagram::Diagram,
    squares::{Board, Layer, centre},
};

#[derive(Component)]
pub struct Sign;

/// They are few and never move, so they are simply laid out again.
pub fn follow(
    diagram: Res<Diagram>,
    board: Single<Entity, With<Board>>,
    signs: Query<Entity, With<Sign>>,
    mut commands: Commands,
) {
    signs.iter().for_each(|sign| commands.entity(sign).despawn());
    for (&(square, shape), order) in diagram.signs.iter().zip(0u8..=u8::MAX) {
        let place = centre(square, diagram.size()).extend(Layer::Sign.z() + f32::from(order) / 256.0);
        commands.spawn((Sign, shape, Transform::from_translation(place), ChildOf(*board)));
    }
}
