//! The marbled checkers, and the branches that join them.

use bevy::prelude::*;

use super::{
    art::{self, Shape},
    brush::{Brush, Layer, Stroke},
    motion::Motion,
};
use crate::{
    app::view::Scene,
    rules::{Colour, Square},
};

/// How far the root's upper checker sits from the middle of its square.
pub const ROOT_TOP: Vec2 = Vec2::new(-0.022, -0.05);
pub const DIMMED: f32 = 0.42;
const FAINT: f32 = 0.72;

/// A checker as it is at this instant.
struct Piece {
    square: Square,
    colour: Colour,
    is_root: bool,
    opacity: f32,
    /// From 0 on the felt to 1 in the hand.
    height: f32,
}

pub fn draw(scene: Res<Scene>, motion: Res<Motion>, mut brush: Brush) {
    let position = &scene.position;
    for square in position.checkers().iter() {
        let Some(colour) = position.colour(square) else { continue };
        let landing = motion.landing(square);
        let opacity = match () {
            () if scene.pending == Some(square) => FAINT,
            () if scene.dimmed.contains(square) => DIMMED,
            () => (landing * 3.0).min(1.0),
        };
        let piece =
            Piece { square, colour, is_root: position.root() == Some(square), opacity, height: bounce(landing) };
        paint_piece(&mut brush, &scene, &piece);
        paint_branch(&mut brush, &scene, &motion, &piece);
    }
    for (lifted, height) in motion.lifted() {
        let piece =
            Piece { square: lifted.square, colour: lifted.colour, is_root: false, opacity: 1.0 - height, height };
        paint_piece(&mut brush, &scene, &piece);
    }
    if let Some((square, colour)) = scene.preview {
        let is_root = position.root().is_none_or(|root| scene.pending == Some(root));
        paint_piece(&mut brush, &scene, &Piece { square, colour, is_root, opacity: 0.55, height: 0.0 });
    }
}

/// A fall, then one small hop.
fn bounce(landing: f32) -> f32 {
    const IMPACT: f32 = 0.62;
    let hop = (landing - IMPACT) / (1.0 - IMPACT);
    if landing < IMPACT { 1.0 - (landing / IMPACT).powi(2) } else { 0.4 * hop * (1.0 - hop) }
}

fn paint_piece(brush: &mut Brush, scene: &Scene, &Piece { square, colour, is_root, opacity, height }: &Piece) {
    let squared = scene.colour_blind && colour == Colour::Blue;
    let checker = |variety, layer| {
        let stroke = Stroke::new(Shape::Checker { colour, variety, squared }, layer);
        stroke.moved(Vec2::new(-0.05, -0.26) * height).scaled(Vec2::splat(1.0 + 0.28 * height)).faded(opacity)
    };
    let shadow = Stroke::new(Shape::Shadow { squared }, Layer::Shadow).scaled(Vec2::splat(1.0 + 0.2 * height));
    brush.paint(square, shadow.faded(opacity.powi(4) * (1.0 - 0.6 * height)));
    // No two squares that touch, even at a corner, get the same marble.
    let variety = (square.file() * 3 + square.rank()) % art::VARIETIES;
    let layer = if height > 0.15 { Layer::Airborne } else { Layer::Checker };
    if is_root {
        let lower = checker((variety + 1) % art::VARIETIES, Layer::LowerChecker).moved(ROOT_TOP * -0.6);
        brush.paint(square, Stroke { tint: Color::srgba(0.86, 0.86, 0.86, opacity), ..lower });
        brush.paint(square, checker(variety, layer).moved(ROOT_TOP));
    } else {
        brush.paint(square, checker(variety, layer));
    }
}

/// The line from the parent's rim to the checker's, which grows as the checker falls.
fn paint_branch(brush: &mut Brush, scene: &Scene, motion: &Motion, piece: &Piece) {
    const LENGTH: f32 = 0.3;
    let Some(parent) = scene.position.parent(piece.square) else { return };
    let board = brush.layout.board;
    let outward = (board.centre(piece.square) - board.centre(parent)) / board.cell as f32;
    let (along, across) = (outward.abs(), outward.perp().abs());
    let length = LENGTH * motion.landing(piece.square);
    let owner = motion.shown_owner(scene, piece.square).map(|(owner, _)| owner);
    let mut line = |width: f32, tint: Color, layer| {
        let stroke = Stroke { tint, ..Stroke::new(Shape::Block, layer) }.scaled(along * length + across * width);
        brush.paint(parent, stroke.moved(outward * (0.35 + length / 2.0)).faded(piece.opacity));
    };
    if scene.deciding.contains(parent) && scene.deciding.contains(piece.square) {
        line(0.3, art::GOLD.with_alpha(motion.glow(parent)), Layer::Halo);
    }
    line(0.15, art::branch_colour(owner), Layer::Branch);
    if scene.colour_blind && owner == Some(Colour::Blue) {
        line(0.055, Color::WHITE, Layer::Shadow);
    }
}
