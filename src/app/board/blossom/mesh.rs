//! A game's tree as triangles, with edges that fade out within a pixel.

use std::{f32::consts::PI, sync::Arc};

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{
    Color32, Id, Mesh, Pos2, Rect, Ui, Vec2,
    cache::FramePublisher,
    emath::{GuiRounding, RectTransform, TSTransform},
    epaint::tessellator::Path,
    remap_clamp,
};

use super::{
    geometry::{self, Leaf, Limb, ROOT_RADIUS, Tree},
    ground::{ground, join},
    palette::Palette,
};
use crate::{
    app::{theme::Theme, ui::widgets::Themed},
    rules::{Colour, Position},
};

pub struct TreePicture<'a> {
    pub position: &'a Position,
    pub winner: Colour,
    /// From 0 to 1. The ground fades in, the limbs spread from the root, and the leaves open behind them.
    pub growth: f32,
    /// Of the corners, in sides of the picture.
    pub rounding: f32,
}

/// It forgets any mesh that a pass does not use.
type Meshes = FramePublisher<Id, Arc<Mesh>>;

/// Draws in pixels what is given in squares.
struct Pen {
    mesh: Mesh,
    path: Path,
    to_pixels: RectTransform,
    palette: Palette,
    /// With colour-blind shapes, Blue's root is square and its leaves are round, as on the board.
    is_marked: bool,
}

impl TreePicture<'_> {
    /// The mesh is built only when it is in view, and kept while it stays there.
    pub fn paint(&self, ui: &Ui, rect: Rect) {
        if !ui.is_rect_visible(rect) {
            return;
        }
        let look = ui.look();
        let scale = ui.pixels_per_point();
        let rect = rect.round_to_pixels(scale);
        let side = (rect.width() * scale).round();
        let measures = [side, self.growth, self.rounding].map(f32::to_bits);
        let key = Id::new((geometry::seed(self.position), self.winner, look.theme.id, look.is_colour_blind, measures));
        let kept = ui.memory_mut(|memory| memory.caches.cache::<Meshes>().get(&key).cloned());
        let mesh = kept.unwrap_or_else(|| Arc::new(self.mesh(side, &look.theme, look.is_colour_blind)));
        ui.memory_mut(|memory| memory.caches.cache::<Meshes>().set(key, mesh.clone()));

        let mut placed = Mesh::clone(&mesh);
        placed.transform(TSTransform::new(rect.min.to_vec2(), 1.0 / scale));
        ui.painter().add(placed);
    }

    /// A square of `side` pixels.
    pub(super) fn mesh(&self, side: f32, theme: &Theme, is_colour_blind: bool) -> Mesh {
        let rect = Rect::from_min_size(Pos2::ZERO, Vec2::splat(side));
        let palette = Palette::new(theme, self.winner);
        let Some(tree) = Tree::of(self.position) else {
            return ground(rect, self.rounding * side, rect.center(), &palette);
        };
        let to_pixels = RectTransform::from_to(tree.frame, rect);
        let phase = |from: f32, to: f32| remap_clamp(self.growth, from..=to, 0.0..=1.0);
        let mut mesh = ground(rect, self.rounding * side, to_pixels * tree.root, &palette);
        for vertex in &mut mesh.vertices {
            vertex.color = vertex.color.gamma_multiply(phase(0.0, 0.15));
        }

        let is_marked = is_colour_blind && self.winner == Colour::Blue;
        let mut pen = Pen { mesh, path: Path::default(), to_pixels, palette, is_marked };
        for leaf in &tree.leaves {
            let start = 0.25 + 0.5 * leaf.depth / tree.height;
            pen.leaf(leaf, EaseFunction::BackOut.sample_clamped(phase(start, start + 0.25)));
        }
        pen.limbs(&tree, phase(0.12, 0.7));
        pen.root(tree.root, EaseFunction::BackOut.sample_clamped(phase(0.05, 0.25)));
        pen.mesh
    }
}

impl Pen {
    fn pixels(&self, squares: f32) -> f32 {
        squares * self.to_pixels.scale().x
    }

    fn fill(&mut self, outline: &[Pos2], colour: Color32) {
        self.path.clear();
        self.path.add_line_loop(outline);
        self.path.fill(1.0, colour, &mut self.mesh);
    }

    fn disc(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        self.path.clear();
        self.path.add_circle(centre, radius);
        self.path.fill(1.0, colour, &mut self.mesh);
    }

    fn leaf(&mut self, leaf: &Leaf, openness: f32) {
        let stem = self.to_pixels * leaf.stem;
        let along = leaf.along * self.pixels(openness);
        if along.length() < 1.5 {
            return;
        }
        // A small leaf needs fewer corners, and has no room for a fold.
        let steps = (along.length() as u8 / 3).clamp(3, 8);
        let is_round = self.is_marked;
        let edge = |step: u8, side: f32| {
            let share = f32::from(step) / f32::from(steps);
            if is_round {
                stem + along * (0.4 - 0.36 * (share * PI).cos()) + along.rot90() * 0.36 * (share * PI).sin() * side
            } else {
                stem + along * share + along.rot90() * 0.25 * (share.powf(0.85) * PI).sin() * side
            }
        };
        let mut outline: Vec<_> = (0..=steps).map(|step| edge(step, 1.0)).collect();
        let half = outline.len();
        outline.extend((1..steps).rev().map(|step| edge(step, -1.0)));
        let colour = self.palette.leaves[leaf.tone];
        self.fill(&outline, colour);
        if steps > 4 {
            self.fill(&outline[..half], colour.lerp_to_gamma(self.palette.leaves[0], 0.28));
        }
    }

    fn limbs(&mut self, tree: &Tree, spread: f32) {
        let first = self.mesh.indices.len();
        for limb in &tree.limbs {
            self.limb(limb, spread * tree.height, 0.4 + 0.6 * spread);
        }
        // Bevy darkens a fading edge, which would show as a seam where limbs overlap. So the solid wood goes on again.
        let Mesh { indices, vertices, .. } = &mut self.mesh;
        let is_solid = |triangle: &&[u32]| triangle.iter().all(|&corner| vertices[corner as usize].color.is_opaque());
        let solid: Vec<u32> = indices[first..].chunks(3).filter(is_solid).flatten().copied().collect();
        indices.extend(solid);
    }

    /// `reach` is how many limbs the tree has grown from its root.
    fn limb(&mut self, limb: &Limb, reach: f32, girth: f32) {
        let grown = (reach - limb.depth).min(1.0);
        if grown <= 0.0 {
            return;
        }
        let bark = self.palette.bark;
        let steps = (self.pixels(0.2) as u8).clamp(4, 16);
        let mut end = (Pos2::ZERO, 0.0);
        for step in 0..=steps {
            let share = grown * f32::from(step) / f32::from(steps);
            let middle = self.to_pixels * limb.point(share);
            let across = limb.heading(share).rot90();
            let half_width = self.pixels(limb.half_width(share) * girth).max(0.5);
            let row = self.mesh.vertices.len() as u32;
            self.mesh.colored_vertex(middle - across * (half_width + 0.5), Color32::TRANSPARENT);
            self.mesh.colored_vertex(middle - across * (half_width - 0.5), bark);
            self.mesh.colored_vertex(middle + across * (half_width - 0.5), bark);
            self.mesh.colored_vertex(middle + across * (half_width + 0.5), Color32::TRANSPARENT);
            if step > 0 {
                join(&mut self.mesh, row - 4, row, 4);
            }
            end = (middle, half_width);
        }
        let (tip, radius) = end;
        self.disc(tip, radius, bark);
    }

    fn root(&mut self, root: Pos2, size: f32) {
        let centre = self.to_pixels * root;
        let radius = self.pixels(ROOT_RADIUS * size);
        if radius < 1.0 {
            return;
        }
        for (radius, colour) in [(radius * 1.16, self.palette.rim), (radius, self.palette.root)] {
            if self.is_marked {
                let rect = Rect::from_center_size(centre, Vec2::splat(radius * 1.8));
                self.fill(&[rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()], colour);
            } else {
                self.disc(centre, radius, colour);
            }
        }
    }
}
