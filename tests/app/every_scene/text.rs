//! No text is cut, shrunk, or laid over other text.

use bevy::prelude::Window;
use bevy_egui::egui::{
    Rect, Shape,
    epaint::{ClippedShape, TextShape},
    vec2,
};
use qbf::app::ui::{Layout, Lettering};

use crate::harness::{TestApp, frames::Painted};

struct Text<'a> {
    shape: &'a TextShape,
    clip: Rect,
}

impl Text<'_> {
    fn rows(&self) -> impl Iterator<Item = Rect> {
        let inked = self.shape.galley.rows.iter().filter(|row| row.visuals.mesh_bounds.is_positive());
        inked.map(|row| row.visuals.mesh_bounds.translate(self.shape.pos.to_vec2() + row.pos.to_vec2()))
    }

    fn visible_rows(&self) -> impl Iterator<Item = Rect> {
        self.rows().map(|row| row.shrink(1.0).intersect(self.clip)).filter(Rect::is_positive)
    }

    /// A link or a record may break anywhere, and so may Chinese and Japanese.
    fn breaks_a_word(&self) -> bool {
        self.shape.galley.rows.windows(2).any(|pair| {
            let (line, next) = (pair[0].text(), pair[1].text());
            let word = line.rsplit(' ').next().unwrap_or_default();
            let is_word =
                word.chars().count() < 30 && !word.contains(|mark: char| mark.is_ascii_digit() || mark == '/');
            is_word && !pair[0].ends_with_newline && word.ends_with(is_spelt) && next.starts_with(is_spelt)
        })
    }
}

/// Whether it is a letter of a script that has spaces between its words.
fn is_spelt(letter: char) -> bool {
    letter.is_alphabetic() && !matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

fn gather<'a>(shape: &'a Shape, clip: Rect, window: Rect, texts: &mut Vec<Text<'a>>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| gather(shape, clip, window, texts)),
        Shape::Text(shape) => texts.push(Text { shape, clip }),
        // A dialog's backdrop.
        Shape::Rect(sheet) if sheet.rect.contains_rect(window) => texts.clear(),
        _ => {}
    }
}

pub fn window(app: &TestApp) -> Rect {
    let size = app.app.world().iter_entities().find_map(|entity| entity.get::<Window>()).unwrap().size();
    Rect::from_min_size(Default::default(), vec2(size.x, size.y))
}

fn texts(app: &TestApp) -> Vec<Text<'_>> {
    let window = window(app);
    let mut texts = Vec::new();
    for ClippedShape { shape, clip_rect } in &app.get::<Painted>().0 {
        gather(shape, clip_rect.intersect(window), window, &mut texts);
    }
    texts
}

pub fn painted(app: &TestApp) -> Vec<String> {
    texts(app).iter().map(|text| text.shape.galley.text().to_owned()).collect()
}

pub fn faults(app: &TestApp) -> Vec<String> {
    let layout = app.get::<Layout>();
    let window = window(app);
    let mut texts = texts(app);
    let board = Some(layout.board.rect()).filter(|_| layout.shows_board && !app.has_dialog());
    // The board's own figures go by the size of its squares, and the tree view scrolls both ways.
    let is_within = |text: &Text, area: Rect| text.visible_rows().all(|row| area.expand(1.0).contains_rect(row));
    texts.retain(|text| !board.is_some_and(|board| is_within(text, board) || is_within(text, layout.tree)));

    let mut faults = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        let galley = &text.shape.galley;
        let mut fault = |what: &str| faults.push(format!("{:?} {what}", galley.text()));
        // A list may scroll a row out of view, but never sideways. The window, its top row and a footer do not scroll.
        let is_fixed = [layout.top, layout.warning, layout.panel].contains(&text.clip);
        let scrolls = text.clip.height() < window.height() && !is_fixed;
        let room = text.clip.expand2(vec2(1.5, if scrolls { f32::INFINITY } else { 1.5 }));
        if galley.elided || text.rows().any(|row| !room.contains_rect(row)) || text.breaks_a_word() {
            fault("is cut");
        }
        if galley.job.sections.iter().any(|part| part.format.font_id.size < Lettering::Small.font().size) {
            fault("is shrunk");
        }
        let meets = |area: Rect| text.visible_rows().any(|row| row.intersects(area));
        if let Some(other) = texts[..index].iter().find(|other| other.visible_rows().any(meets)) {
            fault(&format!("overlaps {:?}", other.shape.galley.text()));
        }
        if board.is_some_and(meets) {
            fault("overlaps the board");
        }
    }
    faults
}
