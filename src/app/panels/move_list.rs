//! The moves so far, a round to a line, in columns. In a review each is a button, and carries its verdict.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, vec2};

use super::{
    kit::{Kit, has_changed, line, within},
    theme::{self, *},
};
use crate::{
    app::model::{Action, Activity, Review, Step},
    rules::Game,
};

const ROW: f32 = 27.0;
const NARROWEST: f32 = 126.0;
const NUMBER: f32 = 24.0;

pub fn draw(ui: &mut Ui, kit: &mut Kit, rect: Rect) {
    let view = kit.view;
    let review = if let Activity::Review(review) = view.activity { Some(&**review) } else { None };
    let game = review.map_or(view.game(), |review| &review.game);
    let current = review.map_or(game.moves().len(), Review::shared_moves);
    ui.painter().rect_filled(rect, RADIUS, CARD);
    if game.moves().is_empty() {
        line(ui, rect, Align2::CENTER_CENTER, "The moves will appear here.", regular(13.5), FAINT);
        return;
    }
    let inner = rect.shrink2(vec2(8.0, 2.0));
    let rows = ((inner.height() - 10.0) / ROW).max(1.0) as usize;
    let width = inner.width() / (inner.width() / NARROWEST).floor().max(1.0);
    let top = (inner.height() - ROW * rows as f32) / 2.0;
    let mut list = within(ui, "moves", inner);
    let is_new = has_changed(&list, (current, rows, width as u32));
    let lines = lines(game);
    ScrollArea::horizontal().auto_shrink(false).show(&mut list, |ui| {
        let canvas = ui.allocate_space(vec2(width * lines.len().div_ceil(rows) as f32 - 1.0, ui.available_height())).1;
        for (index, (number, counts)) in lines.into_iter().enumerate() {
            let corner = canvas.min + vec2(width * (index / rows) as f32, top + ROW * (index % rows) as f32);
            let entry = Rect::from_min_size(corner, vec2(width - 1.0, ROW));
            line(
                ui,
                entry.with_max_x(entry.left() + NUMBER - 4.0),
                Align2::RIGHT_CENTER,
                &number,
                regular(13.0),
                MUTED,
            );
            let cells = entry.with_min_x(entry.left() + NUMBER).split_left_right_at_fraction(0.5);
            for (cell, count) in <[Rect; 2]>::from(cells).into_iter().zip(counts) {
                let Some(count) = count else { continue };
                one_move(ui, kit, cell, game, review, count, count == current);
                if count == current && is_new {
                    ui.scroll_to_rect(entry, None);
                }
            }
        }
    });
}

/// Each line's number, and its Red and Blue moves, counted from 1. The switch puts Blue's checker on a line of its own.
fn lines(game: &Game) -> Vec<(String, [Option<usize>; 2])> {
    let made = |count: usize| (count <= game.moves().len()).then_some(count);
    let mut lines = vec![("1".to_owned(), [made(1), made(2)])];
    lines.extend(made(3).filter(|_| game.swapped()).map(|count| (String::new(), [None, Some(count)])));
    let reds = (3 + usize::from(game.swapped())..=game.moves().len()).step_by(2);
    lines.extend((2..).zip(reds).map(|(round, red): (u8, _)| (round.to_string(), [Some(red), made(red + 1)])));
    lines
}

fn one_move(ui: &Ui, kit: &mut Kit, cell: Rect, game: &Game, review: Option<&Review>, count: usize, is_current: bool) {
    let played = game.moves()[count - 1];
    let judgement = review.and_then(|review| review.judgement_of(count));
    let (sign, ink) = judgement.map_or(("", TEXT), |judgement| theme::verdict(judgement.verdict));
    let (label, go) = (format!("{played}{sign}"), Action::Go(Step::To(count)));
    let is_hovered =
        review.is_some() && kit.press(ui, cell, &format!("Move {count}: {label}"), Some(go), None).hovered();
    if is_current || is_hovered {
        ui.painter().rect_filled(cell.shrink(1.0), 6.0, if is_current { WELL } else { RAISED });
    }
    line(ui, cell.shrink2(vec2(6.0, 0.0)), Align2::LEFT_CENTER, &label, regular(15.0), ink);
}
