//! Small pictures, drawn as shapes: a checker, a board, and each opponent's tree.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::{panel::Panel, theme::*};
use crate::{
    engine::Level,
    rules::{Colour, Position, Square},
};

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

fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Panel<'_> {
    /// A side's checker in miniature.
    pub fn chip(&self, centre: Pos2, radius: f32, colour: Colour) {
        let face = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
        let rounding = if colour == Colour::Blue && self.gui.is_colour_blind { radius * 0.35 } else { radius };
        let painter = self.ui.painter();
        painter.rect_filled(
            face.translate(vec2(0.0, radius * 0.14)),
            rounding,
            side(colour).lerp_to_gamma(Color32::BLACK, 0.4),
        );
        painter.rect_filled(face, rounding, side(colour));
    }

    /// A board in miniature. It gives no owner away.
    pub fn thumbnail(&self, rect: Rect, position: &Position) {
        let (painter, felt) = (self.ui.painter(), rect.shrink(2.5));
        painter.rect_filled(rect, 4.0, rgb(0xc48f4f));
        painter.rect_filled(felt, 1.0, rgb(0xe8d6b2));
        let cell = felt.width() / f32::from(position.size().side());
        let centre =
            |at: Square| felt.left_bottom() + vec2(f32::from(at.file()) + 0.5, -f32::from(at.rank()) - 0.5) * cell;
        for square in position.legal_squares().iter().filter(|_| position.root().is_some()) {
            painter.rect_filled(Rect::from_center_size(centre(square), Vec2::splat(cell * 0.8)), 0.5, rgb(0x9bc887));
        }
        for (square, parent) in position.checkers().iter().filter_map(|square| Some((square, position.parent(square)?)))
        {
            painter.line_segment([centre(square), centre(parent)], (cell * 0.25, rgb(0x7d623f)));
        }
        for (square, colour) in position.checkers().iter().filter_map(|square| Some((square, position.colour(square)?)))
        {
            painter.circle_filled(centre(square), cell * 0.4, side(colour));
        }
    }

    /// An opponent: a tree, from a seedling to a golden one. `fade` runs from 0 to 1.
    pub fn portrait(&self, centre: Pos2, radius: f32, level: Level, fade: f32) {
        let species = &SPECIES[usize::from(level.number() - 1)];
        self.ui.painter().circle_filled(centre, radius, WELL);
        let mut tree = Tree { painter: self.ui.painter(), species, radius, fade, leaves: Vec::new() };
        tree.grow(pos2(centre.x, centre.y + radius * if species.forks < 3 { 0.55 } else { 0.72 }), -FRAC_PI_2, 0);
        self.ui.painter().extend(tree.leaves);
    }
}

struct Tree<'a> {
    painter: &'a Painter,
    species: &'a Species,
    radius: f32,
    fade: f32,
    leaves: Vec<Shape>,
}

impl Tree<'_> {
    fn grow(&mut self, from: Pos2, angle: f32, depth: u8) {
        let Species { forks, trunk, girth, reach, spread, leaf, bark, foliage } = *self.species;
        let length = if depth == 0 { trunk } else { reach * 0.72_f32.powi(i32::from(depth) - 1) };
        let to = from + Vec2::angled(angle) * length * self.radius;
        let width = (girth * 0.66_f32.powi(depth.into()) * self.radius).max(1.0);
        self.painter.line_segment([from, to], (width, rgb(bark).lerp_to_gamma(WELL, self.fade)));
        if depth < forks {
            self.grow(to, angle - spread, depth + 1);
            self.grow(to, angle + spread * 0.92, depth + 1);
        }
        if depth == forks || depth > 2 {
            let shade = [0.0, 0.22, 0.1][self.leaves.len() % 3];
            let green = rgb(foliage).lerp_to_gamma(Color32::BLACK, shade).lerp_to_gamma(WELL, self.fade);
            let (along, across) =
                (Vec2::angled(angle) * leaf * self.radius, Vec2::angled(angle).rot90() * leaf * self.radius * 0.62);
            let outline = (0..10u8)
                .map(|step| f32::from(step) * -0.628)
                .map(|turn| to + along * (0.6 + turn.cos()) + across * turn.sin());
            self.leaves.push(Shape::convex_polygon(outline.collect(), green, Stroke::NONE));
        }
    }
}
