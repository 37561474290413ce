//! The cards that say who plays which colour, who holds the root, and how much time each has.

use std::time::Duration;

use bevy_egui::egui::{Align2, Color32, Rect, StrokeKind, vec2};

use crate::{
    app::{
        old_ui::{Button, Column, Landmark, Layout, Panel, columns, theme::*},
        session::{LiveGame, Player},
    },
    rules::{Colour, Seat, clock::face},
};

/// A clock turns gold below this.
const LOW_TIME: Duration = Duration::from_secs(20);

pub struct Seats<'a> {
    pub live: &'a LiveGame,
    /// Who holds the root, if that is to be shown.
    pub holder: Option<Colour>,
    pub times: Option<[Duration; 2]>,
    pub are_buttons: bool,
}

impl Seats<'_> {
    /// Returns whether a card was pressed. The opponent sits across the board from you. Where there is no room for
    /// that, the two share a row.
    pub fn draw(&self, panel: &mut Panel, layout: &Layout, column: &mut Column) -> bool {
        let near = if self.live.lineup().is_you(Seat::Second) { Seat::Second } else { Seat::First };
        let is_roomy = column.height() >= if self.live.game().is_over() { 460.0 } else { 260.0 };
        let cards =
            if is_roomy { vec![column.top(layout.top.height()), layout.top] } else { columns(layout.top, 2).collect() };
        let cards = cards.into_iter().zip([near, !near]).filter(|(rect, _)| rect.is_positive());
        cards.fold(false, |is_pressed, (rect, seat)| is_pressed | self.card(panel, rect, seat))
    }

    fn card(&self, panel: &mut Panel, rect: Rect, seat: Seat) -> bool {
        let (game, lineup) = (self.live.game(), self.live.lineup());
        let (colour, is_over) = (game.colour_of(seat), game.is_over());
        let is_up = game.outcome().map_or(game.seat_to_move() == seat, |outcome| outcome.winner == colour);
        let (holds_root, is_wide) = (self.holder == Some(colour) && !is_over, rect.width() >= 250.0);
        let has_badge = holds_root && rect.width() >= if self.times.is_some() { 345.0 } else { 250.0 };
        let standing = match () {
            () if is_up && is_over => format!("{colour}, wins"),
            () if holds_root && !has_badge => format!("{colour}, holds the root"),
            () if is_up => format!("{colour}, to move"),
            () => colour.to_string(),
        };
        let name = if is_over { lineup.credit(seat) } else { lineup.name(seat) }.to_string();
        let label = format!("{name}: {standing}{}", if has_badge { ", holds the root" } else { "" });
        let (response, is_pressed) = panel.press(rect, &Button::plain(label).enabled_if(self.are_buttons));
        panel.ui.painter().rect(
            rect,
            RADIUS,
            if self.are_buttons { touched(CARD, &response) } else { CARD },
            (if is_up { 2.0 } else { 0.0 }, GOLD),
            StrokeKind::Inside,
        );

        let radius = rect.height() / 2.0 - 6.0;
        let centre = rect.left_center() + vec2(radius + if is_wide { 10.0 } else { 6.0 }, 0.0);
        match lineup.players[seat] {
            Player::Human => panel.chip(centre, radius * 0.68, colour),
            Player::Computer(level) => {
                panel.portrait(centre, radius, level, 0.0);
                panel.ui.painter().circle_stroke(centre, radius, (2.5, side(colour)));
            }
        }
        let mut words = rect
            .shrink2(vec2(if is_wide { 12.0 } else { 5.0 }, rect.height() / 2.0 - 17.5))
            .with_min_x(centre.x + radius + 8.0);
        // A narrow card has room for the clock only beside the name.
        let mut name_ends = words.right();
        if let Some(left) = self.times.map(|times| times[seat as usize]) {
            let (align, size) = if is_wide { (Align2::RIGHT_CENTER, 21.0) } else { (Align2::RIGHT_TOP, 16.0) };
            let ink = if left < LOW_TIME {
                GOLD
            } else if is_up {
                TEXT
            } else {
                MUTED
            };
            let place = panel.line(words.with_max_x(words.right() - 2.0), align, &face(left), bold(size), ink);
            panel.landmark(Landmark::text(format!("{colour}’s clock: {}", face(left)), place));
            // The digits differ in width, and nothing beside them should move.
            name_ends -= size * 0.6 * face(left).len() as f32 + 6.0;
            words.max.x = if is_wide { name_ends } else { words.right() };
        }
        if has_badge {
            words.max.x = panel.badge(words, "holds the root", side(colour), Color32::WHITE).left() - 6.0;
        }
        panel.line(words.with_max_x(name_ends.min(words.right())), Align2::LEFT_TOP, &name, bold(15.0), TEXT);
        panel.line(words, Align2::LEFT_BOTTOM, &standing, regular(12.5), MUTED);
        is_pressed
    }
}
