//! The text on the board: its coordinates, the numbers of a line, and tags. It is sized by the board, like its art.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, Rect, pos2, vec2};

use super::view::{BoardView, Focus, Tag, TagKind};
use crate::{
    app::{
        theme::Theme,
        ui::{Gui, Layout, Lettering},
    },
    rules::Square,
};

/// How many of the best buds show their figures.
const BEST_FEW: usize = 3;
/// On narrower squares, in points, two-figure ranks would run together.
const NARROWEST_NAMED: f32 = 17.0;

fn font(size: f32) -> FontId {
    FontId { size: size.round(), ..Lettering::Strong.font() }
}

pub fn coordinates(gui: Res<Gui>, layout: Res<Layout>, theme: Res<Theme>) {
    let board = &layout.board;
    if board.cell as f32 / board.pixels_per_point <= NARROWEST_NAMED {
        return;
    }
    let whole = board.rect();
    let frame = board.frame as f32 / board.pixels_per_point;
    let ui = gui.area("coordinates", whole);
    let font = font((frame * 0.52).clamp(8.5, 19.0));
    let write = |text, at| ui.painter().text(at, Align2::CENTER_CENTER, text, font.clone(), *theme.coordinates);
    for square in (0..board.size.side()).filter_map(|index| Square::new(index, index)) {
        let centre = board.square_rect(square).center();
        let mut letter = square.to_string();
        let number = letter.split_off(1);
        write(letter, pos2(centre.x, whole.bottom() - frame * 0.53));
        write(number, pos2(whole.left() + frame / 2.0, centre.y));
    }
}

pub fn line(gui: Res<Gui>, layout: Res<Layout>, theme: Res<Theme>, view: Res<BoardView>) {
    let ui = gui.area("line", layout.board.rect());
    let mut mover = view.game.position().turn();
    for (&square, number) in view.line.iter().zip(1..) {
        let cell = layout.board.square_rect(square);
        let font = font((cell.height() * 0.28).max(10.0));
        ui.painter().circle_filled(cell.center(), font.size * 0.75, theme.chip(mover));
        ui.painter().text(cell.center(), Align2::CENTER_CENTER, number, font, *theme.on_chip);
        mover = !mover;
    }
}

pub fn tags(gui: Res<Gui>, layout: Res<Layout>, theme: Res<Theme>, view: Res<BoardView>, focus: Res<Focus>) {
    let ui = gui.area("tags", layout.board.rect());
    for tag in worth_showing(&view.tags, focus.pointed()) {
        let cell = layout.board.square_rect(tag.square);
        let size = (cell.height() * 0.24).clamp(10.0, 18.0);
        let (centre, fill, ink) = match tag.kind {
            TagKind::Plain => (cell.center(), theme.card, theme.text),
            TagKind::Best => (cell.center(), theme.accent, theme.on_accent),
            TagKind::Fault => (cell.right_top() + vec2(-0.9, 0.8) * size, theme.danger, theme.on_chip),
        };
        let text = ui.painter().layout_no_wrap(tag.text.clone(), font(size), *ink);
        let plate = Rect::from_center_size(centre, text.size() + vec2(0.5, 0.15) * size);
        ui.painter().rect_filled(plate, size * 0.45, fill);
        ui.painter().galley(centre - text.size() / 2.0, text, *ink);
    }
}

/// Every bud with a value has a tint, so only the best few and the one pointed at need figures.
fn worth_showing(tags: &[Tag], pointed: Option<Square>) -> impl Iterator<Item = &Tag> {
    let mut best_first: Vec<_> = tags.iter().filter_map(|tag| Some((tag.square, tag.value?))).collect();
    best_first.sort_by(|(_, first), (_, second)| second.total_cmp(first));
    best_first.truncate(BEST_FEW);
    tags.iter().filter(|tag| !tag.text.is_empty()).filter(move |tag| {
        let is_among_the_best = best_first.iter().any(|&(square, _)| square == tag.square);
        tag.kind != TagKind::Plain || tag.value.is_none() || is_among_the_best || pointed == Some(tag.square)
    })
}
