//! The grid of trees. Its rows are all of one height, so only those in view need be laid out.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Galley, Id, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use super::{
    plots::{Grove, Plot, Tree},
    selection::{Selection, ToggleOne},
};
use crate::{
    app::{
        board::TreePicture,
        ui::{Action, GAP, Gui, Icon, Key, Lettering, TARGET, widgets::*},
    },
    rules::{Colour, Position, Size},
    words::{Message, say},
};

/// The least width of a tree, in points.
const NARROWEST: f32 = 3.2 * TARGET;
const ROUNDING: f32 = 0.06;
/// Room for one line. A caption that needs more takes it from its picture.
const CAPTION: f32 = 22.0;
const TICK_RADIUS: f32 = 13.0;
const SAPLING: &str = "d2 d3 d4 c3 e4 d5";

/// Scrolls by this many screenfuls, for those who have no wheel and cannot drag.
#[derive(Event, Clone, Copy, Default)]
struct Scroll(f32);

pub fn plugin(app: &mut App) {
    app.add_observer(scroll);
}

/// Only a pass can scroll, so the wish waits in egui's memory for the next one.
fn scroll(by: On<Scroll>, gui: Res<Gui>) {
    gui.data_mut(|data| data.insert_temp(Id::NULL, *by.event()));
}

pub fn draw(ui: &mut Ui, grove: &Grove, selection: Option<&Selection>) {
    let fitting = ((ui.available_width() + GAP) / (NARROWEST + GAP)) as usize;
    // The first few trees share a whole row.
    let across = fitting.min(grove.plots.len()).max(2);
    let width = (ui.available_width() + GAP) / across as f32 - GAP;
    let cell = vec2(width, width + CAPTION).max(Vec2::ZERO);
    let pitch = cell + Vec2::splat(GAP);
    let rows = grove.plots.len().div_ceil(across);
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * pitch.y));

    // A row beyond each edge is there for Tab to reach.
    let row_at = |y: f32| ((y - whole.top()) / pitch.y) as usize;
    let first = row_at(ui.clip_rect().top()).saturating_sub(1);
    let end = rows.min(row_at(ui.clip_rect().bottom()) + 2);
    for index in first * across..grove.plots.len().min(end * across) {
        let offset = vec2((index % across) as f32, (index / across) as f32) * pitch;
        draw_plot(ui, Rect::from_min_size(whole.min + offset, cell), &grove.plots[index], selection);
    }
    if first > 0 {
        ui.offer_in_more(Action::new(say!("grove-newer"), Scroll(-1.0)).icon(Icon::Up).key(Key::PageUp));
    }
    if whole.bottom() > ui.clip_rect().bottom() {
        ui.offer_in_more(Action::new(say!("grove-older"), Scroll(1.0)).icon(Icon::Down).key(Key::PageDown));
    }
    if let Some(Scroll(screenfuls)) = ui.data_mut(|data| data.remove_temp(Id::NULL)) {
        ui.scroll_with_delta(vec2(0.0, -screenfuls * ui.clip_rect().height()));
    }
}

fn draw_plot(ui: &mut Ui, cell: Rect, plot: &Plot, selection: Option<&Selection>) {
    let look = ui.look();
    let Some(tree) = plot.tree(&look.words, look.device.today) else { return };
    let caption = caption(ui, tree, cell.width());
    let side = (cell.height() - caption.size().y - 4.0).min(cell.width()).max(0.0);
    let picture = Rect::from_min_size(cell.min, Vec2::splat(side));
    TreePicture { position: tree.past.game.position(), winner: tree.winner, growth: 1.0, rounding: ROUNDING }
        .paint(ui, picture);
    // A label would have a screen reader say the card's words twice.
    ui.painter().galley(picture.left_bottom() + vec2(0.0, 4.0), caption, *look.theme.muted);

    let label = Message::verbatim(&tree.description);
    let card = ui.interact(cell, Id::new(tree.id), Sense::click());
    if ui.memory(|memory| memory.allows_interaction(card.layer_id)) {
        card.clone().on_hover_ui(|ui| ui.caption(&label));
    }
    let is_selected = selection.map(|selection| selection.contains(&tree.id));
    let edge =
        if card.hovered() || is_selected == Some(true) { (2.0, look.theme.accent) } else { (1.0, look.theme.line) };
    ui.painter().rect_stroke(picture, side * ROUNDING, edge, StrokeKind::Inside);
    let action = match is_selected {
        Some(is_selected) => {
            tick(ui, picture, is_selected);
            Action::new(label, ToggleOne(tree.id)).on(is_selected)
        }
        None => Action::new(label, tree.review()),
    };
    ui.offer(&card, &action.with_id("past game"));
}

fn caption(ui: &Ui, tree: &Tree, width: f32) -> Arc<Galley> {
    let theme = &ui.look().theme;
    let (before, after) = tree.caption.split_once(&tree.outcome).unwrap_or_default();
    let mut job = ui.joined([
        Lettering::Small.text(before).color(theme.muted),
        Lettering::Strong.text(&tree.outcome).size(Lettering::Small.font().size).color(theme.text),
        Lettering::Small.text(after).color(theme.muted),
    ]);
    job.wrap.max_width = width;
    ui.painter().layout_job(job)
}

fn tick(ui: &Ui, picture: Rect, is_selected: bool) {
    let theme = &ui.look().theme;
    let centre = picture.right_top() + vec2(-1.0, 1.0) * (TICK_RADIUS + GAP);
    if is_selected {
        ui.painter().circle_filled(centre, TICK_RADIUS, theme.accent);
        let font = Lettering::Strong.font();
        ui.painter().text(centre, Align2::CENTER_CENTER, Icon::Check.glyph(), font, *theme.on_accent);
    } else {
        ui.painter().circle(centre, TICK_RADIUS, theme.card.gamma_multiply(0.3), (2.0, theme.text));
    }
}

/// A sapling stands in for the first tree.
pub fn bare_ground(ui: &mut Ui) {
    let theme = &ui.look().theme;
    let mut sapling = Position::new(Size::Seven);
    for square in SAPLING.split(' ').flat_map(str::parse) {
        _ = sapling.play(square);
    }
    let side = (ui.available_height() * 0.5).clamp(2.0 * TARGET, 2.0 * NARROWEST);
    ui.add_space(side * 0.15);
    ui.vertical_centered(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(side));
        TreePicture { position: &sapling, winner: Colour::Red, growth: 1.0, rounding: ROUNDING }.paint(ui, rect);
        ui.write(&say!("grove-empty"), Lettering::Name, theme.text);
        ui.write(&say!("grove-empty-detail"), Lettering::Body, theme.muted);
    });
}
