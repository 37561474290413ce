//! The score against each level, and the finished games, each of which opens in a review.

use bevy_egui::egui::{Align2, StrokeKind, Ui, vec2};

use crate::{
    app::{
        layout::BUTTON,
        model::{Action, Finished},
        panels::{
            kit::{Kit, Landmark, column, line, next_row, touched},
            theme::*,
        },
    },
    engine::Level,
};

pub fn draw(ui: &mut Ui, kit: &mut Kit) {
    let progress = kit.view.progress;
    let (levels, suggested) = (Level::all().collect::<Vec<_>>(), progress.suggested_level());
    kit.paragraph(ui, "Your wins and losses against each level", bold(13.5), MUTED);
    for some in levels.chunks(4) {
        let row = next_row(ui, 46.0);
        for (index, &level) in some.iter().enumerate() {
            let (cell, score) = (column(row, index, some.len()), progress.score(level));
            ui.painter().rect(
                cell,
                RADIUS,
                WELL,
                (if level == suggested { 1.5 } else { 0.0 }, GOLD),
                StrokeKind::Inside,
            );
            line(
                ui,
                cell.shrink(5.0),
                Align2::CENTER_TOP,
                &format!("{} {level}", level.number()),
                regular(12.0),
                MUTED,
            );
            line(
                ui,
                cell.shrink(5.0),
                Align2::CENTER_BOTTOM,
                &format!("{} – {}", score.won, score.lost),
                bold(15.0),
                TEXT,
            );
            kit.outline
                .landmarks
                .push(Landmark::text(format!("{level}: {} won, {} lost", score.won, score.lost), cell));
        }
    }
    let caption = if progress.games.is_empty() {
        "The last 100 games you finish will be kept here."
    } else {
        "Choose a game to review it"
    };
    kit.paragraph(ui, caption, bold(13.5), MUTED);
    progress.games.iter().for_each(|finished| game(ui, kit, finished));
}

fn game(ui: &mut Ui, kit: &mut Kit, Finished { game, players, day }: &Finished) {
    let Some(outcome) = game.outcome() else { return };
    let (row, winner, size) = (next_row(ui, BUTTON + 4.0), game.seat_of(outcome.winner), game.size());
    let result = format!("{} beat {}", players.name(winner), players.name(!winner).replace("You", "you"));
    let when = match kit.view.device.today.saturating_sub(*day) {
        0 => "today".to_owned(),
        1 => "yesterday".to_owned(),
        days => format!("{days} days ago"),
    };
    let facts = format!("{size}×{size}, {} moves, {when}", game.moves().len());
    let response =
        kit.press(ui, row, &format!("{result}. {facts}"), Some(Action::Review(Box::new(game.clone()))), None);
    ui.painter().rect_filled(row, RADIUS, touched(RAISED, &response));
    kit.chip(ui, row.left_center() + vec2(22.0, -1.0), 10.0, outcome.winner);
    let words = row.shrink(7.0).with_min_x(row.left() + 44.0);
    line(ui, words, Align2::LEFT_TOP, &result, bold(14.5), TEXT);
    line(ui, words, Align2::LEFT_BOTTOM, &facts, regular(12.5), MUTED);
}
