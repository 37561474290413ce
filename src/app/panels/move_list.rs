//! The moves so far, a round to an entry. In a review each is a button, and carries its verdict.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, vec2};

use super::{
    kit::{Kit, column, has_changed, line, next_row, within},
    theme::{self, *},
};
use crate::{
    app::model::{Action, Activity, Step},
    rules::Move,
};

const ROW: f32 = 28.0;
const NUMBER: f32 = 26.0;

pub fn draw(ui: &mut Ui, kit: &mut Kit, rect: Rect) {
    let view = kit.view;
    let review = if let Activity::Review(review) = view.activity { Some(review) } else { None };
    let game = review.map_or(view.game(), |review| &review.game);
    let current = review.map_or(game.moves().len(), |review| review.shared_moves());
    ui.painter().rect_filled(rect, RADIUS, CARD);
    if game.moves().is_empty() {
        line(ui, rect, Align2::CENTER_CENTER, "The moves will appear here.", regular(13.5), FAINT);
        return;
    }
    // Each move with how many had been made once it was. The switch rides along with the root's round.
    let turns: Vec<_> = (1..).zip(game.moves()).filter(|&(_, &played)| played != Move::Swap).collect();
    let per_row = ((rect.width() - 16.0) / 138.0).max(1.0) as usize;
    let mut list = within(ui, "moves", rect.shrink2(vec2(8.0, if rect.height() > 80.0 { 8.0 } else { 4.0 })));
    let is_new = has_changed(&list, (current, rect.height() as u32));
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut list, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if game.swapped() {
            let row = next_row(ui, 22.0).translate(vec2(6.0, 0.0));
            line(ui, row, Align2::LEFT_CENTER, "Colours were switched after the root.", regular(12.5), MUTED);
        }
        for (row_index, row_turns) in turns.chunks(2 * per_row).enumerate() {
            let row = next_row(ui, ROW);
            for (place, &(count, played)) in row_turns.iter().enumerate() {
                let (index, entry) = (row_index * 2 * per_row + place, column(row, place / 2, per_row));
                if place % 2 == 0 {
                    line(
                        ui,
                        entry.with_max_x(entry.left() + NUMBER - 5.0),
                        Align2::RIGHT_CENTER,
                        &(index / 2 + 1).to_string(),
                        regular(13.0),
                        FAINT,
                    );
                }
                let width = ((entry.width() - NUMBER) / 2.0).min(62.0);
                let cell =
                    Rect::from_min_size(entry.min + vec2(NUMBER + width * (place % 2) as f32, 0.0), vec2(width, ROW));
                let judgement = review.and_then(|review| *review.judgements.get(index)?);
                let (sign, ink) = judgement.map_or(("", TEXT), |judgement| theme::verdict(judgement.verdict));
                let label = format!("{played}{sign}");
                let go = review.map(|_| {
                    kit.press(ui, cell, &format!("Move {count}: {label}"), Some(Action::Go(Step::To(count))), None)
                });
                if count == current || go.is_some_and(|response| response.hovered()) {
                    ui.painter().rect_filled(cell.shrink(1.0), 6.0, if count == current { WELL } else { RAISED });
                }
                if count == current && is_new {
                    ui.scroll_to_rect(cell, None);
                }
                line(ui, cell.shrink2(vec2(6.0, 0.0)), Align2::LEFT_CENTER, &label, regular(15.0), ink);
            }
        }
    });
}
