//! Small pictures, drawn as shapes.

use bevy_egui::egui::{Color32, Rect, Ui, vec2};

use super::themed::Themed;
use crate::rules::{Colour, Position, Square};

pub trait Pictures {
    /// A side's checker.
    fn paint_checker(&self, rect: Rect, colour: Colour);
    /// A board in miniature. It gives no owner away.
    fn paint_board(&self, rect: Rect, position: &Position);
    /// `share` runs from 0 to 1.
    fn paint_progress(&self, bar: Rect, share: f32);
}

impl Pictures for Ui {
    fn paint_checker(&self, rect: Rect, colour: Colour) {
        let look = self.look();
        let is_square = colour == Colour::Blue && look.is_colour_blind;
        let rounding = rect.width() * if is_square { 0.18 } else { 0.5 };
        let face = look.theme.side(colour);
        let side = rect.translate(vec2(0.0, rect.height() * 0.07));
        self.painter().rect_filled(side, rounding, face.lerp_to_gamma(Color32::BLACK, 0.4));
        self.painter().rect_filled(rect, rounding, face);
    }

    fn paint_board(&self, rect: Rect, position: &Position) {
        let theme = &self.look().theme;
        let painter = self.painter();
        painter.rect_filled(rect, 4.0, theme.ground);
        let ground = rect.shrink(2.0);
        let cell = ground.width() / f32::from(position.size().side());
        let centre =
            |at: Square| ground.left_bottom() + vec2(f32::from(at.file()) + 0.5, -f32::from(at.rank()) - 0.5) * cell;
        for square in position.checkers().iter() {
            if let Some(parent) = position.parent(square) {
                painter.line_segment([centre(square), centre(parent)], (cell * 0.25, theme.bark));
            }
        }
        for square in position.checkers().iter() {
            if let Some(colour) = position.colour(square) {
                painter.circle_filled(centre(square), cell * 0.4, theme.side(colour));
            }
        }
    }

    fn paint_progress(&self, bar: Rect, share: f32) {
        let theme = &self.look().theme;
        self.painter().rect_filled(bar, 3.0, theme.raised);
        self.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 3.0, theme.accent);
    }
}
