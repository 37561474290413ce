use bevy_egui::egui::{Rect, vec2};

pub use crate::app::ui::{BoardLayout, GAP, Layout, Room, TARGET as BUTTON};

impl Layout {
    /// Room for a screen's words, up to `height`, and for the buttons that answer them. Beside the board those follow
    /// the words, and below it they lie under the thumb.
    pub fn words_and_choices(&self, column: &mut Column, height: f32, has_choices: bool) -> (Rect, Rect) {
        if self.is_wide() && column.height() > height + 2.0 * BUTTON {
            return (column.top(height), column.top(BUTTON));
        }
        let choices = column.bottom(if has_choices { BUTTON } else { 0.0 });
        (column.top(if column.height() < height + 80.0 { column.height() } else { height }), choices)
    }
}

/// Room that is handed out a row at a time.
pub struct Column(pub Rect);

impl Column {
    pub fn top(&mut self, height: f32) -> Rect {
        let row = self.0.with_max_y(self.0.min.y + height.min(self.height()).max(0.0));
        self.0.min.y = (row.max.y + GAP).min(self.0.max.y);
        row
    }

    pub fn bottom(&mut self, height: f32) -> Rect {
        let row = self.0.with_min_y(self.0.max.y - height.min(self.height()).max(0.0));
        self.0.max.y = (row.min.y - GAP).max(self.0.min.y);
        row
    }

    pub fn height(&self) -> f32 {
        self.0.height()
    }
}

/// A row cut into equal columns.
pub fn columns(row: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let step = (row.width() + GAP) / count as f32;
    (0..count)
        .map(move |index| Rect::from_min_size(row.min + vec2(step * index as f32, 0.0), vec2(step - GAP, row.height())))
}
