//! Owner marks, and the rings and signs that point things out.

use bevy::prelude::*;

use super::{
    art::Shape,
    brush::{Brush, Layer, Stroke},
    checkers::{DIMMED, ROOT_TOP},
    motion::Motion,
};
use crate::{app::view::Scene, rules::Colour};

pub fn draw(scene: Res<Scene>, motion: Res<Motion>, mut brush: Brush) {
    let position = &scene.position;
    for square in position.checkers().iter() {
        let offset = if position.root() == Some(square) { ROOT_TOP } else { Vec2::ZERO };
        // Nothing is drawn on a checker until it is down.
        let down = (motion.landing(square) * 4.0 - 3.0).max(0.0);
        let on_top = |shape| Stroke::new(shape, Layer::Mark).moved(offset).faded(down);
        let is_squared = |colour| scene.colour_blind && colour == Some(Colour::Blue);
        let squared = is_squared(position.colour(square));
        if let Some((owner, scale)) = motion.shown_owner(&scene, square) {
            let mark = on_top(Shape::Owner { owner, shaped: scene.colour_blind }).scaled(scale);
            brush.paint(square, mark.faded(if scene.dimmed.contains(square) { DIMMED } else { 1.0 }));
        }
        if scene.last == Some(square) {
            brush.paint(square, on_top(Shape::LastRing { squared }));
        }
        if scene.pending == Some(square) {
            brush.paint(square, on_top(Shape::Dashes { squared }));
        }
        if scene.deciding.contains(square) {
            let halo = Stroke::new(Shape::Halo { squared }, Layer::Halo).faded(motion.glow(square));
            brush.paint(square, halo.scaled(Vec2::splat(if scene.explained == Some(square) { 1.08 } else { 1.0 })));
        }
    }
    let stars = scene.root_takers.iter().filter(|&square| scene.pending != Some(square));
    let signs = (stars.map(|square| (square, Shape::Star)))
        .chain(scene.closing.iter().map(|square| (square, Shape::Cross)))
        .chain(scene.hint.filter(|&square| scene.pending != Some(square)).map(|square| (square, Shape::Hint)))
        .chain(scene.cursor.map(|square| (square, Shape::Cursor)));
    for (square, shape) in signs {
        brush.paint(square, Stroke::new(shape, Layer::Pointer));
    }
}
