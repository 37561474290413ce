//! Each opponent's portrait: a tree, from a seedling to a golden one.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::themed::Themed;
use crate::engine::Level;

/// Dark in every theme, since the trees are pale.
const GROUND: Color32 = Color32::from_rgb(0x22, 0x24, 0x1f);

/// How a tree grows. Lengths are in radii of its portrait.
struct Species {
    forks: u8,
    trunk: f32,
    girth: f32,
    /// How long the first limbs are, and the angle at which they part.
    reach: f32,
    spread: f32,
    leaf: f32,
    bark: u32,
    foliage: u32,
}

#[rustfmt::skip]
const SPECIES: [Species; 8] = [
    Species { forks: 1, trunk: 0.50, girth: 0.07, reach: 0.12, spread: 0.95, leaf: 0.21, bark: 0x6fae45, foliage: 0x86d455 },
    Species { forks: 2, trunk: 0.50, girth: 0.08, reach: 0.24, spread: 0.65, leaf: 0.17, bark: 0x6fae45, foliage: 0x7acb4f },
    Species { forks: 3, trunk: 0.52, girth: 0.09, reach: 0.27, spread: 0.52, leaf: 0.15, bark: 0xa9763f, foliage: 0x62bb4b },
    Species { forks: 4, trunk: 0.52, girth: 0.11, reach: 0.31, spread: 0.42, leaf: 0.13, bark: 0xeee6d6, foliage: 0xc3dd62 },
    Species { forks: 4, trunk: 0.46, girth: 0.15, reach: 0.33, spread: 0.54, leaf: 0.16, bark: 0x96623a, foliage: 0xe8702f },
    Species { forks: 5, trunk: 0.38, girth: 0.22, reach: 0.35, spread: 0.58, leaf: 0.15, bark: 0x8a5f38, foliage: 0x4f9a45 },
    Species { forks: 5, trunk: 0.72, girth: 0.25, reach: 0.27, spread: 0.34, leaf: 0.13, bark: 0xb0583a, foliage: 0x2f9c7c },
    Species { forks: 5, trunk: 0.44, girth: 0.22, reach: 0.37, spread: 0.50, leaf: 0.14, bark: 0xb98a4a, foliage: 0xf2c94e },
];

pub trait Portraits {
    /// `fade` runs from 0 to 1.
    fn paint_portrait(&self, rect: Rect, level: Level, fade: f32);
}

impl Portraits for Ui {
    fn paint_portrait(&self, rect: Rect, level: Level, fade: f32) {
        let species = &SPECIES[usize::from(level.number() - 1)];
        let radius = rect.size().min_elem() / 2.0;
        let card = *self.look().theme.card;
        self.painter().circle_filled(rect.center(), radius, GROUND.lerp_to_gamma(card, fade));
        let foot = rect.center() + vec2(0.0, radius * if species.forks < 3 { 0.55 } else { 0.72 });
        let mut tree = Tree { painter: self.painter(), species, radius, card, fade, leaves: Vec::new() };
        tree.grow(foot, -FRAC_PI_2, 0);
        self.painter().extend(tree.leaves);
    }
}

struct Tree<'a> {
    painter: &'a Painter,
    species: &'a Species,
    radius: f32,
    /// What it fades into.
    card: Color32,
    fade: f32,
    leaves: Vec<Shape>,
}

impl Tree<'_> {
    fn grow(&mut self, from: Pos2, angle: f32, depth: u8) {
        let Species { forks, trunk, girth, reach, spread, bark, .. } = *self.species;
        let length = if depth == 0 { trunk } else { reach * 0.72_f32.powi(i32::from(depth) - 1) };
        let to = from + Vec2::angled(angle) * length * self.radius;
        let width = (girth * 0.66_f32.powi(depth.into()) * self.radius).max(1.0);
        self.painter.line_segment([from, to], (width, self.faded(bark)));
        if depth < forks {
            self.grow(to, angle - spread, depth + 1);
            self.grow(to, angle + spread * 0.92, depth + 1);
        }
        if depth == forks || depth > 2 {
            self.put_out_a_leaf(to, Vec2::angled(angle));
        }
    }

    fn put_out_a_leaf(&mut self, twig: Pos2, direction: Vec2) {
        let shade = [0.0, 0.22, 0.1][self.leaves.len() % 3];
        let green = self.faded(self.species.foliage).lerp_to_gamma(Color32::BLACK, shade);
        let along = direction * self.species.leaf * self.radius;
        let across = along.rot90() * 0.62;
        let turns = (0..10u8).map(|step| f32::from(step) * -TAU / 10.0);
        let outline = turns.map(|turn| twig + along * (0.6 + turn.cos()) + across * turn.sin());
        self.leaves.push(Shape::convex_polygon(outline.collect(), green, Stroke::NONE));
    }

    fn faded(&self, hex: u32) -> Color32 {
        let [_, red, green, blue] = hex.to_be_bytes();
        Color32::from_rgb(red, green, blue).lerp_to_gamma(self.card, self.fade)
    }
}
