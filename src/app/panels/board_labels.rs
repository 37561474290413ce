//! The text on the board: its coordinates, and the chances of the best moves in a review.

use bevy_egui::egui::{Align2, Color32, Rect, StrokeKind, Ui, pos2, vec2};

use super::{kit::line, theme::*};
use crate::{
    app::{layout::BoardLayout, view::Scene},
    rules::Square,
};

const BURNT_OAK: Color32 = Color32::from_rgb(0x33, 0x20, 0x0a);

pub fn draw(ui: &Ui, board: &BoardLayout, scene: &Scene) {
    let (whole, frame) = (board.rect(), board.frame as f32 / board.pixels_per_point);
    let font = bold((frame * 0.5).round().clamp(9.0, 19.0));
    for square in (0..board.size.side()).filter_map(|index| Square::new(index, index)) {
        let (centre, name) = (board.square_rect(square).center(), square.to_string());
        let (letter, number) = name.split_at(1);
        for (text, at) in [
            (letter, pos2(centre.x, whole.bottom() - frame * 0.53)),
            (number, pos2(whole.left() + frame / 2.0, centre.y)),
        ] {
            ui.painter().text(at, Align2::CENTER_CENTER, text, font.clone(), BURNT_OAK);
        }
    }
    for tag in &scene.tags {
        let square = board.square_rect(tag.square);
        let has_caption = tag.is_proven && square.width() > 48.0;
        let height = (square.height() * if has_caption { 0.62 } else { 0.46 }).max(15.0);
        let plate = Rect::from_center_size(square.center(), vec2(square.width() * 0.86, height));
        let (fill, ink) = if tag.is_best { (GOLD, INK) } else { (SHEET, TEXT) };
        ui.painter().rect(plate, square.height() * 0.13, fill, (1.0, INK), StrokeKind::Inside);
        let (caption, words) = plate.shrink(2.0).split_top_bottom_at_fraction(if has_caption { 0.42 } else { 0.0 });
        if has_caption {
            line(
                ui,
                caption,
                Align2::CENTER_BOTTOM,
                "proven",
                regular((square.height() * 0.17).round().max(10.0)),
                ink,
            );
        }
        line(
            ui,
            words,
            Align2::CENTER_CENTER,
            &tag.text,
            bold((square.height() * 0.27).round().clamp(11.0, 20.0)),
            ink,
        );
    }
}
