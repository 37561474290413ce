//! A card in a list: a game, a puzzle, a chapter.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::{button::Button, layout::BUTTON, panel::Panel, theme::*};
use crate::rules::{Game, Position};

const HEIGHT: f32 = 60.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub title: String,
    pub subtitle: String,
    pub picture: Option<Position>,
    pub badge: Option<String>,
    /// Whether the badge is gold.
    pub is_urgent: bool,
    /// From 0 to 1.
    pub progress: Option<f32>,
    /// The label of a cross that removes the card.
    pub dismissal: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CardPress {
    Open,
    Dismiss,
}

impl Card {
    /// A game's picture, board and length.
    pub fn of_game(game: &Game) -> Self {
        let (size, moves) = (game.size(), game.moves().len());
        let subtitle = format!("{size}×{size}, {moves} {}", if moves == 1 { "move" } else { "moves" });
        Self { subtitle, picture: Some(game.position().clone()), ..Self::default() }
    }
}

impl Panel<'_> {
    /// Draws a card in the next row of a list.
    pub fn card(&mut self, card: &Card) -> Option<CardPress> {
        let whole = self.next_row(HEIGHT + if card.progress.is_some() { 6.0 } else { 0.0 });
        let rect = whole.with_max_x(whole.right() - if card.dismissal.is_some() { BUTTON } else { 0.0 });
        let label = [Some(&card.title), Some(&card.subtitle), card.badge.as_ref()].into_iter().flatten();
        let (response, is_opened) = self.press(rect, &Button::plain(label.cloned().collect::<Vec<_>>().join(". ")));
        if !self.ui.is_rect_visible(whole) {
            return is_opened.then_some(CardPress::Open);
        }
        self.ui.painter().rect_filled(whole, RADIUS, touched(CARD, &response));

        let mut words =
            rect.shrink2(vec2(13.0, 11.0)).with_max_x(rect.right() - if card.dismissal.is_some() { 0.0 } else { 12.0 });
        if let Some(position) = &card.picture {
            let picture = Rect::from_min_size(rect.min + vec2(8.0, 8.0), vec2(44.0, 44.0));
            self.thumbnail(picture, position);
            words.min.x = picture.right() + 11.0;
        }
        if let Some(share) = card.progress {
            self.progress_bar(words.with_min_y(words.bottom() - 3.0).with_max_y(words.bottom() + 2.0), share);
            words = words.translate(vec2(0.0, -2.0)).with_max_y(words.bottom() - 9.0);
        }
        if let Some(badge) = &card.badge {
            let (fill, ink) = if card.is_urgent { (GOLD, INK) } else { (RAISED, TEXT) };
            words.max.x = self.badge(words, badge, fill, ink).left() - 6.0;
        }
        self.line(words, Align2::LEFT_TOP, &card.title, bold(15.0), TEXT);
        self.line(words, Align2::LEFT_BOTTOM, &card.subtitle, regular(13.0), MUTED);

        let is_dismissed =
            card.dismissal.as_ref().is_some_and(|label| self.cross(whole.with_min_x(rect.right()), label));
        is_opened.then_some(CardPress::Open).or(is_dismissed.then_some(CardPress::Dismiss))
    }

    /// A pill at the right of a row. Returns where it went.
    pub fn badge(&self, row: Rect, text: &str, fill: Color32, ink: Color32) -> Rect {
        let galley = self.ui.painter().layout_no_wrap(text.to_owned(), bold(12.0), ink);
        let pill = Align2::RIGHT_CENTER.align_size_within_rect(vec2(galley.size().x + 18.0, 24.0), row);
        self.ui.painter().rect_filled(pill, 12.0, fill);
        self.ui.painter().galley(pill.center() - galley.size() / 2.0, galley, ink);
        pill
    }

    pub fn progress_bar(&self, bar: Rect, share: f32) {
        self.ui.painter().rect_filled(bar, 3.0, RAISED);
        self.ui.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 3.0, GOLD);
    }

    /// A button that shows only a cross.
    pub fn cross(&mut self, rect: Rect, label: &str) -> bool {
        let (response, is_pressed) = self.press(rect, &Button::plain(label));
        self.line(rect, Align2::CENTER_CENTER, "×", regular(22.0), if response.hovered() { TEXT } else { FAINT });
        is_pressed
    }
}
