//! The table, the board on it, and the lit squares.

use bevy::prelude::*;

use super::{
    art::Shape,
    brush::{Brush, Layer, Stroke},
    motion::Motion,
};
use crate::app::view::Scene;

pub fn draw(scene: Res<Scene>, motion: Res<Motion>, mut brush: Brush) {
    let board = brush.layout.board;
    let window = Vec2::from(<[f32; 2]>::from(brush.layout.window.size())) * board.pixels_per_point;
    let side = Vec2::splat(board.side() as f32);
    let middle = board.corner + side / 2.0;
    brush.paint_at(window / 2.0, window + 2.0, Stroke::new(Shape::Page, Layer::Page));
    brush.paint_at(
        middle + side * Vec2::new(0.004, 0.012),
        side * 1.1,
        Stroke::new(Shape::BoardShadow, Layer::BoardShadow),
    );
    brush.paint_at(middle, side, Stroke::new(Shape::Board, Layer::Board));

    for square in scene.lit.iter().filter(|&square| scene.pending != Some(square)) {
        let strength = if scene.dimmed.contains(square) { 0.45 } else { 1.0 } * motion.lighting(square);
        brush.paint(square, Stroke::new(Shape::Open { dotted: scene.colour_blind }, Layer::Square).faded(strength));
    }
    if let Some(root) = scene.position.root().filter(|&root| scene.pending != Some(root)) {
        brush.paint(root, Stroke::new(Shape::RootFrame, Layer::RootFrame).faded(motion.landing(root)));
    }
}
