//! Buttons, alone and in rows.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Atom, AtomExt, AtomLayout, Atoms, Color32, Frame, Margin, Ui, Vec2, vec2};

use super::{offering::Offering, texts::Texts, themed::Themed};
use crate::app::{
    theme::Theme,
    ui::{
        action::Action,
        style::{GAP, Lettering, RADIUS, TARGET},
    },
};

const PADDING: Margin = Margin::symmetric(10, 4);
const ICON_SIZE: f32 = 18.0;

pub trait Buttons {
    /// A button as wide as there is room.
    fn action(&mut self, action: &Action);
    /// Buttons of one width, side by side. They take more rows if their labels need it.
    fn buttons(&mut self, actions: impl IntoIterator<Item = Action>);
    /// Buttons in columns, each with its key.
    fn menu(&mut self, actions: impl IntoIterator<Item = Action>);
    /// A square button that shows only its icon. Its label is for screen readers.
    fn icon_button(&mut self, action: &Action);
    /// Such buttons, sharing a row's width.
    fn icon_buttons(&mut self, actions: impl IntoIterator<Item = Action>);
}

impl Buttons for Ui {
    fn action(&mut self, action: &Action) {
        let atoms = if action.icon.is_some() { icon_and_label(self, action) } else { centred_label(self, action) };
        button(self, action, atoms, Align2::CENTER_CENTER);
    }

    fn buttons(&mut self, actions: impl IntoIterator<Item = Action>) {
        let actions: Vec<_> = actions.into_iter().collect();
        // Five that do not fit go three and two, not four and one.
        let rows = actions.len().div_ceil(how_many_across(self, &actions, 0.0)).max(1);
        for row in actions.chunks(actions.len().div_ceil(rows).max(1)) {
            in_columns(self, row.len(), row, Self::action);
        }
    }

    fn menu(&mut self, actions: impl IntoIterator<Item = Action>) {
        let look = self.look();
        let actions: Vec<_> = actions.into_iter().collect();
        let across = how_many_across(self, &actions, if look.device.touch { 0.0 } else { 3.0 * GAP }).min(3);
        for row in actions.chunks(across) {
            in_columns(self, across, row, |ui, action| {
                let mut atoms = icon_and_label(ui, action);
                if let Some(key) = action.keys.first().filter(|_| !look.device.touch) {
                    atoms.push_right(Atom::grow());
                    atoms.push_right(
                        Lettering::Small.text(ui.say(&key.name(look.device.is_apple))).color(look.theme.muted),
                    );
                }
                button(ui, action, atoms, Align2::LEFT_CENTER);
            });
        }
    }

    fn icon_button(&mut self, action: &Action) {
        let theme = &self.look().theme;
        let ink = if action.is_enabled { *theme.muted } else { *theme.line };
        let layout = AtomLayout::new(icon(action, ink).unwrap_or_default())
            .frame(Frame::new().corner_radius(RADIUS))
            .min_size(Vec2::splat(TARGET))
            .align2(Align2::CENTER_CENTER);
        self.pressable(layout, action);
    }

    fn icon_buttons(&mut self, actions: impl IntoIterator<Item = Action>) {
        let actions: Vec<_> = actions.into_iter().collect();
        in_columns(self, actions.len(), &actions, |ui, action| {
            let (_, ink) = colours(&ui.look().theme, action);
            button(ui, action, Atoms::new(icon(action, ink).unwrap_or_default()), Align2::CENTER_CENTER);
        });
    }
}

fn button(ui: &mut Ui, action: &Action, atoms: Atoms, align: Align2) {
    let (fill, _) = colours(&ui.look().theme, action);
    let frame = Frame::new().fill(fill).corner_radius(RADIUS).inner_margin(PADDING);
    let layout = AtomLayout::new(atoms).frame(frame).min_size(vec2(ui.available_width(), TARGET)).align2(align);
    ui.pressable(layout, action);
}

/// The fill, and the ink on it.
fn colours(theme: &Theme, action: &Action) -> (Color32, Color32) {
    if !action.is_enabled {
        (theme.raised.gamma_multiply(0.4), theme.muted.gamma_multiply(0.5))
    } else if action.is_main && action.is_destructive {
        (*theme.danger, *theme.on_chip)
    } else if action.is_main {
        (*theme.accent, *theme.on_accent)
    } else if action.is_on == Some(true) {
        (*theme.text, *theme.page)
    } else {
        (*theme.raised, *theme.text)
    }
}

fn icon(action: &Action, ink: Color32) -> Option<Atom<'static>> {
    Some(Lettering::Strong.text(action.icon?.glyph()).size(ICON_SIZE).color(ink).into())
}

fn icon_and_label(ui: &Ui, action: &Action) -> Atoms<'static> {
    let (_, ink) = colours(&ui.look().theme, action);
    let label = Lettering::Strong.text(ui.say(&action.label)).color(ink).atom_shrink(true);
    icon(action, ink).into_iter().chain([label]).collect()
}

/// egui centres a label that wraps as one block, and leaves its lines to the left.
fn centred_label(ui: &Ui, action: &Action) -> Atoms<'static> {
    let (_, ink) = colours(&ui.look().theme, action);
    let room = ui.available_width() - PADDING.sum().x;
    let mut label = ui.painter().layout(ui.say(&action.label), Lettering::Strong.font(), ink, room);
    let width = label.size().x;
    for row in &mut Arc::make_mut(&mut label).rows {
        row.pos.x += ((width - row.size.x) / 2.0).round();
    }
    Atoms::new(label)
}

/// As many as fit with no label wrapped.
fn how_many_across(ui: &Ui, actions: &[Action], extra: f32) -> usize {
    let width =
        |action: &Action| ui.width_of(&action.label, Lettering::Strong) + action.icon.map_or(0.0, |_| ICON_SIZE + GAP);
    let widest = actions.iter().map(width).fold(0.0, f32::max) + PADDING.sum().x + extra + 1.0;
    (((ui.available_width() + GAP) / (widest.max(TARGET) + GAP)) as usize).max(1)
}

pub fn in_columns(ui: &mut Ui, across: usize, actions: &[Action], mut draw: impl FnMut(&mut Ui, &Action)) {
    if !actions.is_empty() {
        ui.columns(across, |columns| columns.iter_mut().zip(actions).for_each(|(ui, action)| draw(ui, action)));
    }
}
