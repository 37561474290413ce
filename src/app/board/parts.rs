//! A checker's drawing at one instant: its band, its limb, its stone and its marks.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    art::{Drawing, Layer, Piece, Shape, Stamp},
    blossom::Finale,
    checkers::Pose,
    diagram::{Checker, Diagram},
    motion::BoardMotion,
    squares::toward,
};
use crate::app::theme::Theme;

/// A settled checker, its mark and its ring, as shares of their live sizes.
const BEAD: f32 = 19.0 / 35.0;
const BEAD_MARK: f32 = 0.62;
const BEAD_RING: f32 = 0.74;
/// The band under wood that is being explained, likewise.
const SLIM_BAND: f32 = 0.62;
/// Each of the root's two stones lies this far from the middle.
const STACK: Vec2 = Vec2::new(0.0, 0.05);

struct Parts<'a> {
    checker: &'a Checker,
    pose: &'a Pose,
    diagram: &'a Diagram,
    motion: &'a BoardMotion,
    /// Toward the parent.
    inward: Vec2,
    opened: f32,
    wood: f32,
    /// From 0 up to 1 and back.
    swell: f32,
    drawing: Drawing,
}

pub fn draw(
    mut checkers: Query<(&Checker, &Pose, &mut Drawing)>,
    diagram: Res<Diagram>,
    motion: Res<BoardMotion>,
    theme: Res<Theme>,
    finale: Res<Finale>,
) {
    // It reaches past the frame, so it would show around the tree that covers the board.
    let glow = if theme.has_glow { 1.0 - finale.growth() } else { 0.0 };
    for (checker, pose, mut drawing) in &mut checkers {
        let mut parts = Parts {
            checker,
            pose,
            diagram: &diagram,
            motion: &motion,
            inward: checker.parent.map_or(Vec2::X, |parent| toward(checker.square, parent)),
            opened: motion.value(&pose.opened),
            wood: EaseFunction::SmoothStep.sample_clamped(motion.value(&pose.wood)),
            swell: (motion.value(&pose.swell) * PI).sin().max(0.0),
            drawing: default(),
        };
        if parts.opened > 0.0 {
            parts.band(glow);
            if checker.parent.is_some() {
                parts.limb()
            } else {
                parts.medallion()
            }
            parts.stone();
        }
        drawing.set_if_neq(parts.drawing);
    }
}

impl Parts<'_> {
    fn band(&mut self, glow: f32) {
        let Pose { band, reach, edge, .. } = self.pose;
        let Some(owner) = band.to else { return };
        let edge = self.motion.value(edge);
        let width = self.opened * (1.0 - self.wood).max(SLIM_BAND * edge);
        let is_explained = self.diagram.explained == Some(self.checker.square);
        let length = if is_explained && self.wood > 0.0 { 0.0 } else { self.motion.value(reach) };
        if edge > 0.0 {
            // The edge comes out from under the band. It ends at the checker that is being explained.
            let length = if is_explained { 0.0 } else { length };
            self.sleeve(Shape::Edge, Layer::Edge, length, width * 0.85.lerp(1.0 + 0.12 * self.swell, edge));
            self.drawing.add(Stamp::new(Shape::Glow, Layer::Glow).faded(glow * edge * width));
        }
        let run = self.motion.progress(band);
        if let Some(old_owner) = band.from.filter(|_| run < 1.0) {
            self.sleeve(|piece| Shape::Band(old_owner, piece), Layer::Band, length, width);
        }
        if run > 0.0 {
            let is_running = run < 1.0 || self.motion.value(reach) < reach.to;
            let layer = if is_running { Layer::Claim } else { Layer::Band };
            self.sleeve(|piece| Shape::Band(owner, piece), layer, length.min(run), width);
        }
    }

    /// A band from this checker toward its parent, with round ends.
    fn sleeve(&mut self, shape: impl Fn(Piece) -> Shape, layer: Layer, length: f32, width: f32) {
        let piece = |piece| Stamp::new(shape(piece), layer).facing(self.inward);
        // The one-piece sleeve is open where the parent's band takes over, and wood has no band.
        let meets_wood = self.checker.parent.is_some_and(|parent| self.diagram.wood.contains(parent));
        if length == 1.0 && width == 1.0 && !meets_wood {
            return self.drawing.add(piece(Piece::Sleeve));
        }
        self.drawing.add(piece(Piece::Disc).scaled(width));
        if length > 0.0 {
            self.drawing.add(piece(Piece::Strip).stretched(length, width));
            self.drawing.add(piece(Piece::Disc).scaled(width).at(self.inward * length));
        }
    }

    fn limb(&mut self) {
        let square = self.checker.square;
        // Wood bends one way and the other by turns.
        let mirror = if (square.file() + square.rank()).is_multiple_of(2) { 1.0 } else { -1.0 };
        let along = |shape, layer| Stamp::new(shape, layer).facing(self.inward).stretched(1.0, mirror * self.opened);
        self.drawing.add(along(Shape::Limb, Layer::Limb).faded((1.0 - self.wood) * self.opacity()));
        self.drawing.add(along(Shape::Wood { girth: self.pose.girth }, Layer::Wood).faded(self.wood));
        let leaf = self.motion.value(&self.pose.leaf);
        if leaf > 0.0 {
            let size = EaseFunction::BackOut.sample_clamped(leaf);
            self.drawing.add(along(Shape::Sprig(self.pose.leaf_colour), Layer::Leaves).stretched(1.0, size));
            if self.diagram.position.children(square).next().is_none() {
                self.drawing.add(along(Shape::Tuft(self.pose.leaf_colour), Layer::Leaves).scaled(size));
            }
        }
    }

    fn medallion(&mut self) {
        let medallion = Stamp::new(Shape::Medallion(self.motion.shown(&self.pose.mark)), Layer::Medallion);
        self.drawing.add(medallion.scaled(self.opened * (1.0 + 0.14 * self.swell)).faded(self.opacity()));
        let spread = self.motion.value(&self.pose.swell);
        if spread > 0.0 {
            self.drawing.add(Stamp::new(Shape::Ripple, Layer::Sign).scaled(1.0 + 1.6 * spread).faded(1.0 - spread));
        }
    }

    fn stone(&mut self) {
        let Checker { square, colour, parent, .. } = *self.checker;
        let size = 0.4.lerp(1.0, EaseFunction::BackOut.sample_clamped(self.opened)) * (1.0 + 0.16 * self.swell);
        let offset = if parent.is_none() { STACK } else { Vec2::ZERO };
        let opacity = self.opacity();
        let part = |shape, layer, as_bead: f32| {
            Stamp::new(shape, layer).at(offset).scaled(size * 1.0.lerp(as_bead, self.wood)).faded(3.0 * self.opened)
        };
        // No two squares that touch, even at a corner, get the same marble.
        let stone = Shape::Stone { colour, slab: (square.file() + 2 * square.rank()) % Shape::SLABS };
        if parent.is_none() {
            self.drawing.add(part(stone, Layer::LowerStone, 1.0).at(-STACK).faded(opacity));
        }
        self.drawing.add(part(stone, Layer::Stone, BEAD).faded(opacity));

        if let Some(owner) = self.motion.shown(&self.pose.mark) {
            // It turns over like a coin.
            let turn = self.motion.progress(&self.pose.mark) * PI;
            let mark = part(Shape::Mark(owner), Layer::Mark, BEAD_MARK);
            self.drawing.add(mark.stretched(turn.cos().abs(), 1.0).scaled(1.0 + 0.5 * turn.sin().max(0.0)));
        }
        if self.diagram.pending == Some(square) {
            self.drawing.add(part(Shape::Dashes(colour), Layer::Mark, 1.0));
        } else if self.diagram.last == Some(square) {
            self.drawing.add(part(Shape::LastRing(colour), Layer::Mark, BEAD_RING));
        }
    }

    fn opacity(&self) -> f32 {
        if self.diagram.pending == Some(self.checker.square) { 0.6 } else { 1.0 }
    }
}
