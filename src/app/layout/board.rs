//! Where the board and each of its squares lie.

use bevy::math::Vec2;
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

use crate::rules::{Position, Size, Square};

/// The board in whole pixels, which keeps its lines crisp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardLayout {
    pub size: Size,
    pub pixels_per_point: f32,
    pub corner: Vec2,
    pub frame: u32,
    pub cell: u32,
}

impl BoardLayout {
    pub(super) fn fit(&mut self, area: Rect) {
        let (side, squares) = (area.width() * self.pixels_per_point, f32::from(self.size.side()));
        let frame = (area.width() * 0.044).clamp(13.0, 40.0) * self.pixels_per_point;
        self.cell = ((side - 2.0 * frame) / squares).max(4.0) as u32;
        self.frame = ((side - self.cell as f32 * squares) / 2.0).max(1.0) as u32;
        let centre = Vec2::new(area.center().x, area.center().y) * self.pixels_per_point;
        self.corner = (centre - self.side() as f32 / 2.0).round();
    }

    /// The length of a side, frame included, in pixels.
    pub fn side(&self) -> u32 {
        self.cell * u32::from(self.size.side()) + 2 * self.frame
    }

    /// A square's centre, in pixels.
    pub fn centre(&self, square: Square) -> Vec2 {
        let place = Vec2::new(f32::from(square.file()), f32::from(self.size.side()) - 1.0 - f32::from(square.rank()));
        self.corner + self.frame as f32 + (place + 0.5) * self.cell as f32
    }

    /// The whole board, in points.
    pub fn rect(&self) -> Rect {
        self.in_points(self.corner + self.side() as f32 / 2.0, self.side())
    }

    /// A square, in points.
    pub fn square_rect(&self, square: Square) -> Rect {
        self.in_points(self.centre(square), self.cell)
    }

    pub fn square_at(&self, point: Pos2) -> Option<Square> {
        self.size.squares().find(|&square| self.square_rect(square).contains(point))
    }

    /// Like [`Self::square_at`], but on small squares a near miss on an empty one goes to the open one beside it.
    pub fn square_under_finger(&self, point: Pos2, position: &Position) -> Option<Square> {
        const FINGER: f32 = 34.0;
        let reach = (FINGER - self.cell as f32 / self.pixels_per_point) / 2.0;
        let distance = |&square: &Square| self.square_rect(square).distance_to_pos(point);
        let nearest = position.legal_squares().iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let exact = self.square_at(point);
        let is_checker = exact.is_some_and(|square| position.colour(square).is_some());
        nearest.filter(|square| !is_checker && distance(square) <= reach).or(exact)
    }

    fn in_points(&self, centre: Vec2, side: u32) -> Rect {
        Rect::from_center_size(pos2(centre.x, centre.y), vec2(side as f32, side as f32)) / self.pixels_per_point
    }
}
