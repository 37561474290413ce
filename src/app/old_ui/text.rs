//! Text on a panel.

use std::sync::Arc;

use bevy_egui::egui::{self, Align, Align2, Color32, FontId, Galley, Rect};

use super::outline::Landmark;
use super::{panel::Panel, theme::*};

impl Panel<'_> {
    /// One line of text, shrunk if it must be to fit. Returns where it went.
    pub fn line(&self, rect: Rect, align: Align2, text: &str, mut font: FontId, colour: Color32) -> Rect {
        let painter = self.ui.painter().with_clip_rect(rect.expand2(egui::vec2(2.0, 20.0)));
        let width = painter.layout_no_wrap(text.to_owned(), font.clone(), colour).size().x;
        if width > rect.width() {
            font.size = ((font.size * rect.width() / width * 2.0).floor() / 2.0).max(8.0);
        }
        painter.text(align.pos_in_rect(&rect), align, text, font, colour)
    }

    /// Wrapped text in the next rows of a list.
    pub fn paragraph(&mut self, text: &str, font: FontId, colour: Color32) {
        self.aligned_paragraph(text, font, colour, Align::Min);
    }

    pub fn aligned_paragraph(&mut self, text: &str, font: FontId, colour: Color32, align: Align) {
        let galley = self.wrap(text, font, colour, self.ui.available_width(), align);
        let rect = self.next_row(galley.size().y);
        self.ui.painter().galley(Align2([align, Align::Min]).pos_in_rect(&rect), galley, colour);
        self.landmark(Landmark::text(text, rect));
    }

    pub fn say(&mut self, text: &str) {
        self.paragraph(text, regular(15.0), TEXT);
    }

    pub fn caption(&mut self, text: &str) {
        self.paragraph(text, bold(13.5), MUTED);
    }

    pub fn wrap(&self, text: &str, font: FontId, colour: Color32, width: f32, align: Align) -> Arc<Galley> {
        let line_height = Some((font.size * 1.3).round());
        let format = egui::TextFormat { font_id: font, color: colour, line_height, ..Default::default() };
        let mut job = egui::text::LayoutJob::single_section(text.to_owned(), format);
        (job.wrap.max_width, job.halign) = (width, align);
        self.ui.painter().layout_job(job)
    }
}

/// A message in the command line's style, as a sentence for the screen.
pub fn sentence(message: &impl ToString) -> String {
    let mut text = message.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    format!("{}.", text.trim_end_matches('.'))
}
