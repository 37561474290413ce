//! A screen's heading, and its words: what happens next, and what just did.

use bevy_egui::egui::{Align, Align2, Color32, FontId, Rect, vec2};

use super::outline::Landmark;
use super::{panel::Panel, theme::*};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    pub headline: String,
    pub detail: String,
}

impl Words {
    pub fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), detail: detail.into() }
    }
}

impl Panel<'_> {
    pub fn heading(&mut self, rect: Rect, title: &str, note: &str) {
        if !rect.is_positive() {
            return;
        }
        self.ui.painter().rect_filled(rect, RADIUS, CARD);
        let words = rect.shrink2(vec2(14.0, 0.0));
        let titled = self.line(words.with_max_x(words.right() - 84.0), Align2::LEFT_CENTER, title, bold(17.0), GOLD);
        self.line(words.with_min_x(titled.right() + 10.0), Align2::RIGHT_CENTER, note, regular(13.5), MUTED);
        self.landmark(Landmark::text(format!("{title}. {note}"), rect));
    }

    /// Draws the words, with any remark. They shrink a little to fit, and then scroll.
    pub fn status(&mut self, rect: Rect, words: &Words) {
        self.aligned_status(rect, words, (bold(17.0), TEXT), Align::Min);
    }

    pub fn aligned_status(&mut self, rect: Rect, words: &Words, (font, colour): (FontId, Color32), align: Align) {
        let asides: Vec<_> = self.gui.remark.iter().chain(&self.gui.aside).map(String::as_str).collect();
        let asides = if self.gui.has_dialog() { String::new() } else { asides.join(" ") };
        let mut parts = vec![
            (&words.headline, font, colour),
            (&asides, regular(14.5), GOLD),
            (&words.detail, regular(14.5), MUTED),
        ];
        parts.retain(|(text, ..)| !text.is_empty());
        self.gui.outline.status = parts.iter().map(|(text, ..)| text.as_str()).collect::<Vec<_>>().join(" ");

        let rect = rect.shrink2(vec2(4.0, 0.0));
        let smaller = |font: &FontId, by: f32| FontId::new(font.size - by, font.family.clone());
        let fits = |&by: &f32| {
            let heights = parts.iter().map(|(text, font, colour)| {
                self.wrap(text, smaller(font, by), *colour, rect.width(), align).size().y + 3.0
            });
            heights.sum::<f32>() <= rect.height() + 3.0
        };
        let by = [0.0, 1.0].into_iter().find(fits).unwrap_or(2.0);
        self.list(("status", &words.headline), rect, |panel| {
            panel.ui.spacing_mut().item_spacing.y = 3.0;
            for (text, font, colour) in &parts {
                panel.aligned_paragraph(text, smaller(font, by), *colour, align);
            }
        });
    }

    /// Draws the remark alone, on a screen that has no status.
    pub fn remark(&mut self) {
        if let Some(remark) = self.gui.remark.clone().filter(|_| self.is_live()) {
            self.gui.outline.status += &format!(" {remark}");
            self.paragraph(&remark, regular(14.0), GOLD);
        }
    }
}
