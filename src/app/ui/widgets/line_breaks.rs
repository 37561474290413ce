//! Chinese and Japanese may break between any two characters, but keep punctuation with its word. egui knows only a
//! part of that rule, and would start a line with a comma.

use bevy_egui::egui::{Color32, FontId, Ui};

const NEVER_FIRST: &str =
    " ，。、．：；？！）］｝〉》」』】〕”’…—・·～％ー々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ,.:;?!)]%";
const NEVER_LAST: &str = "（［｛〈《「『【〔“‘([";

fn is_wide(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}' | '\u{ff00}'..='\u{ff60}')
}

fn may_break(before: char, after: char) -> bool {
    let is_boundary = before == ' ' || is_wide(before) || is_wide(after);
    is_boundary && !NEVER_LAST.contains(before) && !NEVER_FIRST.contains(after)
}

/// The text with its lines broken to fit, unless egui can be left to do it.
pub fn broken(ui: &Ui, text: &str, font: &FontId, width: f32) -> Option<String> {
    let lines = text.split('\n').map(|paragraph| break_paragraph(ui, paragraph, font, width));
    text.contains(is_wide).then(|| lines.collect::<Vec<_>>().join("\n"))
}

fn break_paragraph(ui: &Ui, text: &str, font: &FontId, width: f32) -> String {
    let galley = ui.painter().layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER);
    let glyphs: Vec<_> = galley.rows.iter().flat_map(|row| &row.glyphs).collect();
    // Text that no font can shape may have more glyphs or fewer.
    if glyphs.len() != text.chars().count() {
        return text.into();
    }
    let mut breaks = Vec::new();
    let mut left = 0.0;
    let mut before = None;
    let mut last_chance = None;
    for ((at, character), glyph) in text.char_indices().zip(glyphs) {
        if before.replace(character).is_some_and(|before| may_break(before, character)) {
            last_chance = Some((at, glyph.pos.x));
        }
        // A line that starts afresh may round to a pixel more.
        if glyph.max_x() - left > width - 1.0
            && let Some((at, x)) = last_chance.take()
        {
            breaks.push(at);
            left = x;
        }
    }
    let mut text = text.to_owned();
    breaks.into_iter().rev().for_each(|at| text.insert(at, '\n'));
    text
}
