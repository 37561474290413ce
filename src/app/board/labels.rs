//! The text on the board: its coordinates, the numbers of a line, and tags.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, pos2, vec2},
};

use super::view::{BoardView, TagKind};
use crate::{
    app::old_ui::{Draw, Gui, Landmark, Layout, theme::*},
    rules::Square,
};

const BURNT_OAK: Color32 = Color32::from_rgb(0x3d, 0x26, 0x0c);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (coordinates, tags).chain().in_set(Draw::Board));
}

fn coordinates(mut gui: ResMut<Gui>, layout: Res<Layout>) {
    let (panel, board) = (gui.panel("coordinates"), &layout.board);
    let (whole, frame) = (board.rect(), board.frame as f32 / board.pixels_per_point);
    let font = bold((frame * 0.52).round().clamp(8.5, 19.0));
    for square in (0..board.size.side()).filter_map(|index| Square::new(index, index)) {
        let (cell, name) = (board.square_rect(square), square.to_string());
        let (letter, number) = name.split_at(1);
        let places = [
            (letter, pos2(cell.center().x, whole.bottom() - frame * 0.53)),
            (number, pos2(whole.left() + frame / 2.0, cell.center().y)),
        ];
        for (text, at) in places.into_iter().filter(|_| cell.width() > 17.0) {
            panel.ui.painter().text(at, Align2::CENTER_CENTER, text, font.clone(), BURNT_OAK);
        }
    }
}

fn tags(mut gui: ResMut<Gui>, layout: Res<Layout>, view: Res<BoardView>) {
    let mut panel = gui.panel("tags");
    for (&square, number) in view.line.iter().zip(1..) {
        let cell = layout.board.square_rect(square);
        panel.line(
            cell,
            Align2::CENTER_CENTER,
            &format!("{number}"),
            bold((cell.height() * 0.36).round().max(11.0)),
            Color32::WHITE,
        );
    }
    for tag in &view.tags {
        let cell = layout.board.square_rect(tag.square);
        let size = (cell.height() * 0.25).round().clamp(10.0, 18.0);
        let plate = Rect::from_center_size(cell.center(), vec2((size * 3.2).min(cell.width() * 0.92), size * 1.6));
        let (plate, fill, ink) = match tag.kind {
            TagKind::Plain => (plate, SHEET.gamma_multiply(0.92), TEXT),
            TagKind::Best => (plate, GOLD, INK),
            TagKind::Fault => (
                Rect::from_center_size(cell.right_top() + vec2(-0.9, 0.8) * size, vec2(1.8, 1.4) * size),
                WARNING,
                TEXT,
            ),
        };
        panel.ui.painter().rect_filled(plate, size * 0.5, fill);
        panel.line(plate.shrink(1.5), Align2::CENTER_CENTER, &tag.text, bold(size), ink);
        panel.landmark(Landmark::text(format!("{}: {}", tag.square, tag.text), plate));
    }
}
