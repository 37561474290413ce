//! The moves so far. A tap on one shows the position after it.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::looking_back::LookAt;
use crate::{
    app::ui::{Action, GAP, Lettering, TARGET, widgets::*},
    rules::{Game, Move},
    words::{Message, say},
};

/// A round's number and its two moves.
const ROUND_WIDTH: f32 = 3.0 * TARGET;
const NUMBER_WIDTH: f32 = 3.0 * GAP;

struct Entry {
    label: Message,
    /// How many moves lead to its position.
    count: usize,
}

/// How many rows there is room for.
pub fn rows_that_fit(ui: &Ui) -> usize {
    (ui.available_height() / TARGET) as usize
}

/// Draws no more rows than fit, at the foot of the room that is left.
pub fn draw_at_the_foot(ui: &mut Ui, most_rows: usize, game: &Game, shown: &Game) {
    let rows = rows_that_fit(ui).min(most_rows);
    if rows > 0 {
        ui.add_space((ui.available_height() - rows as f32 * TARGET).floor());
        draw(ui, rows, game, shown);
    }
}

/// Draws the page of the list that has the move on the board, which is the last of `shown`.
pub fn draw(ui: &mut Ui, rows: usize, game: &Game, shown: &Game) {
    let entries = entries(game);
    let current = shown.placements().count().saturating_sub(1);
    let across = ((ui.available_width() / ROUND_WIDTH) as usize).max(1);
    let rounds: Vec<_> = (1..).zip(entries.chunks(2)).collect();
    let per_page = (rows * across).max(1);
    // Pages are counted from the end, so that the last is full.
    let later_rounds = rounds.len().saturating_sub(current / 2 + 1);
    let Some(page) = rounds.rchunks(per_page).nth(later_rounds / per_page).filter(|_| rows > 0) else { return };
    let on_the_board = entries.get(current).filter(|_| !shown.moves().is_empty()).map(|entry| entry.count);

    ui.columns(across, |columns| {
        for (ui, column) in columns.iter_mut().zip(page.chunks(rows)) {
            ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
            for &(number, moves) in column {
                round(ui, number, moves, on_the_board);
            }
        }
    });
}

fn round(ui: &mut Ui, number: usize, moves: &[Entry], on_the_board: Option<usize>) {
    let theme = &ui.look().theme;
    // Moves keep close to their number, so that two rounds side by side read as two.
    let width = ((ui.available_width() - NUMBER_WIDTH) / 2.0).floor().min(TARGET + 2.0 * GAP);
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(vec2(NUMBER_WIDTH, TARGET));
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, number, Lettering::Small.font(), *theme.muted);
        for entry in moves {
            let look = Action::new(say!("game-look-at", played = entry.label.clone()), LookAt(entry.count));
            let action = look.on(on_the_board == Some(entry.count));
            ui.move_cell(MoveCell { action, name: ui.say(&entry.label), ink: *theme.text, round: None, width });
        }
    });
}

/// Red's checkers and Blue's in turn. The switch is a star on the root, so that the colours keep their columns.
fn entries(game: &Game) -> Vec<Entry> {
    let entry = |(count, played): (usize, &Move)| match *played {
        Move::Place(root) if count == 1 && game.swapped() => {
            Some(Entry { label: say!("game-switched-root", square = root), count: 2 })
        }
        Move::Place(_) => Some(Entry { label: (*played).into(), count }),
        Move::Swap | Move::Resign => None,
    };
    (1..).zip(game.moves()).filter_map(entry).collect()
}
