//! The moves so far, a round to a line, in columns. When they do not fit, the earliest give way.

use bevy_egui::egui::{Align2, Rect, vec2};

use crate::{
    app::old_ui::{Panel, theme::*},
    rules::{Game, Move},
};

const ROW: f32 = 25.0;
const NARROWEST: f32 = 124.0;

pub fn draw(panel: &Panel, rect: Rect, game: &Game) {
    let inner = rect.shrink(8.0);
    let (rows, across) = ((inner.height() / ROW) as usize, ((inner.width() / NARROWEST) as usize).max(1));
    if rows < 2 {
        return;
    }
    panel.ui.painter().rect_filled(rect, RADIUS, SHEET);
    if game.moves().is_empty() {
        panel.line(rect, Align2::CENTER_CENTER, "The moves will appear here.", regular(13.5), FAINT);
    }
    let rounds = rounds(game);
    let hidden = rounds.len().div_ceil(rows).saturating_sub(across) * rows;
    let cell = vec2(inner.width() / across as f32, ROW);
    for (place, (index, round)) in rounds.iter().enumerate().skip(hidden).enumerate() {
        let entry = Rect::from_min_size(inner.min + cell * vec2((place / rows) as f32, (place % rows) as f32), cell);
        let (number, moves) = entry.split_left_right_at_x(entry.left() + 20.0);
        let ink = if index + 1 == rounds.len() { TEXT } else { MUTED };
        panel.line(number, Align2::RIGHT_CENTER, &(index + 1).to_string(), regular(12.5), FAINT);
        for (half, text) in
            <[Rect; 2]>::from(moves.shrink2(vec2(8.0, 0.0)).split_left_right_at_fraction(0.5)).into_iter().zip(round)
        {
            panel.line(half, Align2::LEFT_CENTER, text, regular(14.0), ink);
        }
    }
}

/// Red's checker, then Blue's. A star marks a root that was switched.
fn rounds(game: &Game) -> Vec<Vec<String>> {
    let mut moves: Vec<_> = game.moves().iter().filter(|&&played| played != Move::Swap).map(Move::to_string).collect();
    if game.swapped() {
        moves[0].push('*');
    }
    moves.chunks(2).map(<[String]>::to_vec).collect()
}
