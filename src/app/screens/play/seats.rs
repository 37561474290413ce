//! The cards that say who plays which colour, and who holds the root.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align2, Color32, Rect, StrokeKind, vec2};

use super::dialogs::PlayersDialog;
use crate::{
    app::{
        session::{LiveGame, Player},
        ui::{Button, Column, Layout, Panel, columns, theme::*},
    },
    rules::{Colour, Seat},
};

/// The opponent sits across the board from you. Where there is no room for that, the two share a row.
pub fn draw(
    panel: &mut Panel,
    layout: &Layout,
    column: &mut Column,
    live: &LiveGame,
    holder: Option<Colour>,
    commands: &mut Commands,
) {
    let near = live.players().solo().map_or(Seat::First, |(seat, _)| seat);
    let is_roomy = column.height() >= if live.game().is_over() { 460.0 } else { 260.0 };
    let cards =
        if is_roomy { vec![column.top(layout.top.height()), layout.top] } else { columns(layout.top, 2).collect() };
    for (rect, seat) in cards.into_iter().zip([near, !near]).filter(|(rect, _)| rect.is_positive()) {
        if card(panel, rect, live, seat, holder) {
            commands.spawn(PlayersDialog);
        }
    }
}

fn card(panel: &mut Panel, rect: Rect, live: &LiveGame, seat: Seat, holder: Option<Colour>) -> bool {
    let (game, lineup) = (live.game(), live.lineup());
    let (colour, is_over) = (game.colour_of(seat), game.is_over());
    let is_up = game.outcome().map_or(game.seat_to_move() == seat, |outcome| outcome.winner == colour);
    let (holds_root, is_wide) = (holder == Some(colour) && !is_over, rect.width() >= 250.0);
    let standing = match () {
        () if is_up && is_over => format!("{colour}, wins"),
        () if holds_root && !is_wide => format!("{colour}, holds the root"),
        () if is_up => format!("{colour}, to move"),
        () => colour.to_string(),
    };
    let name = if is_over { lineup.credit(seat) } else { lineup.name(seat) };
    let label = format!("{name}: {standing}{}", if holds_root && is_wide { ", holds the root" } else { "" });
    let (response, is_pressed) = panel.press(rect, &Button::plain(label).enabled_if(!is_over));
    panel.ui.painter().rect(
        rect,
        RADIUS,
        touched(CARD, &response),
        (if is_up { 2.0 } else { 0.0 }, GOLD),
        StrokeKind::Inside,
    );

    let radius = rect.height() / 2.0 - 6.0;
    let face = rect.left_center() + vec2(radius + if is_wide { 10.0 } else { 6.0 }, 0.0);
    match lineup.players[seat] {
        Player::Human => panel.chip(face, radius * 0.68, colour),
        Player::Computer(level) => {
            panel.portrait(face, radius, level, 0.0);
            panel.ui.painter().circle_stroke(face, radius, (2.5, side(colour)));
        }
    }
    let mut words = rect
        .shrink2(vec2(if is_wide { 12.0 } else { 5.0 }, rect.height() / 2.0 - 17.5))
        .with_min_x(face.x + radius + 8.0);
    if holds_root && is_wide {
        words.max.x = panel.badge(words, "holds the root", side(colour), Color32::WHITE).left() - 6.0;
    }
    panel.line(words, Align2::LEFT_TOP, &name, bold(15.0), TEXT);
    panel.line(words, Align2::LEFT_BOTTOM, &standing, regular(12.5), MUTED);
    is_pressed
}
