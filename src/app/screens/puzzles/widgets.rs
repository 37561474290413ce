//! What only the puzzles' panels draw.

use bevy_egui::egui::{
    Align2, Atom, AtomExt, AtomLayout, Frame, Margin, Rect, Sense, Ui, Vec2, pos2, text::LayoutJob, vec2,
};

use super::{attempt::Series, picking::Pick};
use crate::{
    app::{
        board::{Branches, branch_chips},
        ui::{Action, Announcement, GAP, Gui, Icon, Lettering, RADIUS, TARGET, widgets::*},
    },
    teaching::Idea,
    words::{Message, say},
};

/// An idea that is this far from the overall rating is at the end of its scale.
const SCALE_REACH: f32 = 300.0;
const SCALE_HEIGHT: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub struct IdeaRating {
    pub idea: Idea,
    /// There is none until the idea has come up.
    pub rating: Option<u16>,
}

/// A small phone has little room under the words. What would be sliced through there is left to a screen reader.
pub fn footnote(ui: &mut Ui, gui: &Gui, note: &Message) {
    let theme = &ui.look().theme;
    let text = ui.painter().layout(ui.say(note), Lettering::Small.font(), *theme.muted, ui.available_width());
    if text.size().y <= ui.available_height() {
        ui.announce(note, Lettering::Small, theme.muted);
    } else {
        read_out(ui, gui, note);
    }
}

pub fn read_out(ui: &Ui, gui: &Gui, note: &Message) {
    if !note.is_empty() {
        gui.announce(Announcement::Status, &ui.say(note));
    }
}

/// They only repeat the board, so they too give way to the words.
pub fn chips_if_room(ui: &mut Ui, branches: &Branches) {
    if ui.available_height() >= TARGET - GAP {
        branch_chips(ui, branches);
    }
}

/// A row for each idea, and what their scales mean.
pub fn idea_rows(ui: &mut Ui, ideas: &[IdeaRating], overall: u16) {
    // The scope is always there, so that the rows keep their ids when the caption appears.
    ui.scope(|ui| {
        if ideas.iter().any(|idea| idea.rating.is_some()) {
            ui.caption(&say!("puzzle-idea-scale", rating = overall));
        }
    });
    ideas.iter().for_each(|&idea| idea_row(ui, idea, overall));
}

/// The idea's name and rating, over a scale. Pressing it practises the idea.
fn idea_row(ui: &mut Ui, IdeaRating { idea, rating }: IdeaRating, overall: u16) {
    let theme = &ui.look().theme;
    let figure = rating.map(|rating| say!("puzzle-idea-rating", rating = rating)).unwrap_or_default();
    let name = Lettering::Strong.text(ui.say(&idea.name())).color(theme.text).atom_shrink(true);
    let end = if rating.is_some() { ui.say(&figure) } else { Icon::Next.glyph() };
    let margin = Margin { bottom: if rating.is_some() { 18 } else { 4 }, ..Margin::same(4) };
    let layout = AtomLayout::new((name, Atom::grow(), Lettering::Small.text(end).color(theme.muted)))
        .frame(Frame::new().corner_radius(RADIUS).inner_margin(margin).fill(*theme.card))
        .min_size(vec2(ui.available_width(), TARGET))
        .align2(Align2::LEFT_CENTER);
    let practise = Action::new(Message::facts([idea.name(), figure]), Pick::From(Series::Idea(idea)));
    let inside = ui.pressable(layout, &practise.with_id(idea.id())).response.rect.shrink2(vec2(4.0, 5.0));
    if let Some(rating) = rating {
        paint_scale(ui, inside.with_min_y(inside.bottom() - SCALE_HEIGHT), f32::from(rating) - f32::from(overall));
    }
}

/// A dot to one side of a notch. A bar that fills would look like progress.
fn paint_scale(ui: &Ui, scale: Rect, lead: f32) {
    let theme = &ui.look().theme;
    let radius = scale.height() / 2.0;
    let notch = scale.center();
    let dot = pos2(notch.x + (lead / SCALE_REACH).clamp(-1.0, 1.0) * (scale.width() / 2.0 - radius), notch.y);
    let ink = if lead > 0.0 { theme.good } else { theme.accent };
    ui.painter().hline(scale.x_range(), notch.y, (2.0, theme.raised));
    ui.painter().line_segment([notch, dot], (2.0, ink));
    ui.painter().vline(notch.x, scale.y_range().expand(1.0), (2.0, theme.muted));
    ui.painter().circle_filled(dot, radius, ink);
}

/// The button shows only its icon, and is as tall as the card.
pub fn card_with_button(ui: &mut Ui, card: &Card, action: &Action) {
    let width = TARGET + GAP;
    ui.horizontal_top(|ui| {
        let card = ui.allocate_ui(vec2(ui.available_width() - width - GAP, 0.0), |ui| ui.vertical(|ui| ui.card(card)));
        let icon = Lettering::Name.text(action.icon.map(|icon| icon.glyph()).unwrap_or_default());
        let layout = AtomLayout::new(icon.color(ui.look().theme.accent)).frame(ui.card_frame());
        ui.pressable(layout.min_size(vec2(width, card.response.rect.height())).align2(Align2::CENTER_CENTER), action);
    });
}

/// A tick or a cross for each answer of a run. The scoreboard says the same in words.
pub fn answer_trail(ui: &mut Ui, answers: &[bool]) {
    let theme = &ui.look().theme;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        for &is_right in answers {
            let (icon, fill, ink) = if is_right {
                (Icon::Check, theme.good, theme.page)
            } else {
                (Icon::Close, theme.danger, theme.on_chip)
            };
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(TARGET / 2.0 + GAP), Sense::hover());
            ui.painter().rect_filled(rect, RADIUS, fill);
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon.glyph(), Lettering::Headline.font(), *ink);
        }
    });
}

/// Cards side by side and of one height, each with its icon on top.
pub fn tiles(ui: &mut Ui, cards: &[Card]) {
    let frame = ui.card_frame();
    let width = (ui.available_width() + GAP) / cards.len() as f32 - GAP - frame.total_margin().sum().x;
    let height = |card| {
        let mut job = tile_words(ui, card);
        job.wrap.max_width = width;
        ui.painter().layout_job(job).size().y + frame.total_margin().sum().y
    };
    let tallest = cards.iter().map(height).fold(TARGET, f32::max);
    ui.columns(cards.len(), |columns| {
        for (ui, card) in columns.iter_mut().zip(cards) {
            let layout = AtomLayout::new(tile_words(ui, card).atom_shrink(true)).frame(frame);
            let mut open = card.open.clone().with_id(card.open.id().to_owned());
            open.label = Message::facts([card.open.label.clone(), card.subtitle.clone()]);
            ui.pressable(layout.min_size(vec2(ui.available_width(), tallest)).align2(Align2::LEFT_TOP), &open);
        }
    });
}

fn tile_words(ui: &Ui, card: &Card) -> LayoutJob {
    let theme = &ui.look().theme;
    let icon = card.open.icon.map(|icon| icon.glyph()).unwrap_or_default();
    let lines = [
        Lettering::Name.text(icon).color(theme.accent).line_height(Some(30.0)),
        Lettering::Strong.text(format!("\n{}", ui.say(&card.open.label))).color(theme.text).line_height(Some(20.0)),
        Lettering::Small.text(format!("\n{}", ui.say(&card.subtitle))).color(theme.muted),
    ];
    ui.joined(lines)
}
