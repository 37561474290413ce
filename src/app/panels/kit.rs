//! The few widgets from which every panel is made.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Align2, Color32, FontId, Galley, Pos2, Rect, Response, Sense, StrokeKind, Ui, pos2, vec2};
use serde::Serialize;

use super::{keyboard, theme::*};
use crate::{
    app::{
        layout::{BUTTON, GAP},
        model::{Action, Toggle, View},
        view::Button,
    },
    rules::Colour,
};

/// What is on screen this frame, for those who cannot see the canvas.
#[derive(Resource, Default)]
pub struct Outline {
    pub landmarks: Vec<Landmark>,
    /// The label of the widget that the keyboard has reached.
    pub focused: Option<String>,
}

#[derive(Serialize)]
pub struct Landmark {
    pub label: String,
    /// Left, top, width and height, in points.
    area: [f32; 4],
    is_button: bool,
    is_enabled: bool,
    /// For a switch, or one choice of several.
    is_on: Option<bool>,
    #[serde(skip)]
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page has a mirror to press"))]
    pub action: Option<Action>,
}

impl Landmark {
    pub fn text(label: impl Into<String>, rect: Rect) -> Self {
        Self { is_button: false, ..Self::button(label, rect, None) }
    }

    /// A button with no action is greyed out.
    pub fn button(label: impl Into<String>, rect: Rect, action: Option<Action>) -> Self {
        let area = [rect.left(), rect.top(), rect.width(), rect.height()];
        Self { label: label.into(), area, is_button: true, is_enabled: action.is_some(), is_on: None, action }
    }
}

pub struct Kit<'a> {
    pub view: View<'a>,
    pub outline: &'a mut Outline,
    pub actions: Vec<Action>,
    /// Only a dialog's widgets take the keyboard's focus. Elsewhere the arrows and Enter are the board's.
    pub in_dialog: bool,
}

impl Kit<'_> {
    /// Makes an area pressable, and returns how it is being touched.
    pub fn press(&mut self, ui: &Ui, rect: Rect, label: &str, action: Option<Action>, is_on: Option<bool>) -> Response {
        let sense = match action {
            None => Sense::hover(),
            Some(_) if self.in_dialog => Sense::click(),
            Some(_) => Sense::CLICK,
        };
        let response = ui.interact(rect, ui.id().with(self.outline.landmarks.len()), sense);
        if response.has_focus() {
            let state = is_on.map_or("", |is_on| if is_on { ", on" } else { ", off" });
            self.outline.focused = Some(format!("{label}{state}"));
            ui.painter().rect_stroke(rect.expand(1.0), RADIUS + 1.0, (2.0, TEXT), StrokeKind::Outside);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.hovered() && action.is_some() {
            ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        self.actions.extend(action.clone().filter(|_| response.clicked()));
        self.outline.landmarks.push(Landmark { is_on, ..Landmark::button(label, rect, action) });
        response
    }

    pub fn button(&mut self, ui: &Ui, rect: Rect, button: &Button) {
        let response = self.press(ui, rect, &button.label, button.enabled.then(|| button.action.clone()), None);
        let (fill, ink) = match button {
            Button { enabled: false, .. } => (CARD, FAINT),
            Button { is_main: true, .. } => (GOLD, INK),
            _ => (RAISED, TEXT),
        };
        ui.painter().rect_filled(rect, RADIUS, if button.enabled { touched(fill, &response) } else { fill });
        let key = button.key.filter(|_| self.in_dialog && !self.view.device.touch && rect.width() > 130.0);
        if let Some(key) = key {
            let corner = rect.right_center() - vec2(13.0, 0.0);
            ui.painter().text(
                corner,
                Align2::CENTER_CENTER,
                keyboard::name(key),
                regular(11.0),
                ink.lerp_to_gamma(fill, 0.4),
            );
        }
        line(
            ui,
            rect.shrink2(vec2(if key.is_some() { 22.0 } else { 4.0 }, 0.0)),
            Align2::CENTER_CENTER,
            &button.label,
            bold(15.0),
            ink,
        );
    }

    /// Buttons side by side: equally wide if their labels allow, and otherwise as each needs.
    pub fn row(&mut self, ui: &Ui, rect: Rect, buttons: &[Button]) {
        let gap = if rect.width() < 330.0 { GAP / 2.0 } else { GAP };
        let room = rect.width() - gap * (buttons.len() as f32 - 1.0);
        let need = |button: &Button| {
            ui.painter().layout_no_wrap(button.label.clone(), bold(15.0), TEXT).size().x + 10.0 - BUTTON
        };
        let spare = room - BUTTON * buttons.len() as f32;
        let all_fit = buttons.iter().all(|button| need(button) <= spare / buttons.len() as f32);
        let share = |button| if all_fit { 1.0 } else { need(button).max(0.0) + 16.0 };
        let (total, mut left) = (buttons.iter().map(share).sum::<f32>(), rect.left());
        for button in buttons {
            let width = BUTTON + spare * share(button) / total;
            self.button(ui, Rect::from_x_y_ranges(left..=left + width, rect.y_range()), button);
            left += width + gap;
        }
    }

    /// One choice of several, each given with the action that picks it.
    pub fn choice(&mut self, ui: &Ui, rect: Rect, group: &str, options: impl Iterator<Item = (String, bool, Action)>) {
        let options: Vec<_> = options.collect();
        // A word among digits gets more room, as far as the digits can spare it.
        let even = rect.width() / options.len() as f32;
        let is_lopsided = options.len() > 1 && options[0].0.len() > 4 && options[1].0.len() == 1;
        let (width, mut left) = (if is_lopsided { (even - 5.0).max(BUTTON) } else { even }, rect.left());
        let count = options.len();
        ui.painter().rect_filled(rect, RADIUS, WELL);
        for (index, (label, is_chosen, action)) in options.into_iter().enumerate() {
            let right = rect.right() - width * (count - 1 - index) as f32;
            let cell = Rect::from_x_y_ranges(std::mem::replace(&mut left, right)..=right, rect.y_range());
            let response = self.press(ui, cell, &format!("{group}: {label}"), Some(action), Some(is_chosen));
            let (fill, ink) = if is_chosen { (TEXT, INK) } else { (WELL, TEXT) };
            ui.painter().rect_filled(cell.shrink(3.0), RADIUS - 2.0, touched(fill, &response));
            line(ui, cell.shrink(5.0), Align2::CENTER_CENTER, &label, bold(14.5), ink);
        }
    }

    pub fn toggle(&mut self, ui: &Ui, rect: Rect, toggle: Toggle) {
        let is_forced = toggle == Toggle::ReducedMotion && self.view.device.prefers_reduced_motion;
        let is_on = is_forced || self.view.settings.is_on(toggle);
        let response =
            self.press(ui, rect, toggle.label(), (!is_forced).then_some(Action::Toggle(toggle)), Some(is_on));
        let track = Rect::from_center_size(rect.right_center() - vec2(27.0, 0.0), vec2(42.0, 24.0));
        let (fill, knob, shift) = if is_on { (GOLD, INK, 9.0) } else { (RAISED, MUTED, -9.0) };
        ui.painter().rect_filled(track, 12.0, touched(fill, &response));
        ui.painter().circle_filled(track.center() + vec2(shift, 0.0), 9.0, knob);
        let words = rect.with_min_x(rect.left() + 6.0).with_max_x(track.left() - GAP);
        line(ui, words, Align2::LEFT_CENTER, toggle.label(), regular(15.0), if is_forced { MUTED } else { TEXT });
    }

    /// Wrapped text in a dialog.
    pub fn paragraph(&mut self, ui: &mut Ui, text: &str, font: FontId, colour: Color32) {
        let galley = wrapped(ui, text, font, colour, ui.available_width());
        let rect = next_row(ui, galley.size().y);
        ui.painter().galley(rect.min, galley, colour);
        self.outline.landmarks.push(Landmark::text(text, rect));
    }

    /// A side's checker in miniature.
    pub fn chip(&self, ui: &Ui, centre: Pos2, radius: f32, colour: Colour) {
        let is_squared = colour == Colour::Blue && self.view.settings.is_on(Toggle::ColourBlind);
        let face = Rect::from_center_size(centre, vec2(2.0, 2.0) * radius);
        let rounding = if is_squared { radius * 0.35 } else { radius };
        ui.painter().rect_filled(
            face.translate(vec2(0.0, radius * 0.14)),
            rounding,
            side(colour).lerp_to_gamma(Color32::BLACK, 0.4),
        );
        ui.painter().rect_filled(face, rounding, side(colour));
    }
}

/// A fill, a little lighter under the pointer and darker when pressed.
pub fn touched(fill: Color32, response: &Response) -> Color32 {
    match (response.is_pointer_button_down_on(), response.hovered()) {
        (true, _) => fill.lerp_to_gamma(Color32::BLACK, 0.15),
        (false, true) => fill.lerp_to_gamma(Color32::WHITE, 0.08),
        (false, false) => fill,
    }
}

/// One line of text, shrunk if it must be to fit. Returns where it went.
pub fn line(ui: &Ui, rect: Rect, align: Align2, text: &str, mut font: FontId, colour: Color32) -> Rect {
    let width = ui.painter().layout_no_wrap(text.to_owned(), font.clone(), colour).size().x;
    if width > rect.width() {
        font.size = ((font.size * rect.width() / width * 2.0).floor() / 2.0).max(7.0);
    }
    ui.painter().text(align.pos_in_rect(&rect), align, text, font, colour)
}

pub fn wrapped(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let line_height = Some((font.size * 1.33).round());
    let format = egui::TextFormat { font_id: font, color: colour, line_height, ..Default::default() };
    let mut job = egui::text::LayoutJob::single_section(text.to_owned(), format);
    job.wrap.max_width = width;
    ui.painter().layout_job(job)
}

/// Takes a full-width row from a dialog or a list.
pub fn next_row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// The `index`th of `count` equal columns.
pub fn column(row: Rect, index: usize, count: usize) -> Rect {
    let step = (row.width() + GAP) / count as f32;
    Rect::from_min_size(pos2(row.left() + step * index as f32, row.top()), vec2(step - GAP, row.height()))
}

/// A `Ui` confined to a rectangle.
pub fn within(ui: &mut Ui, name: &'static str, rect: Rect) -> Ui {
    let mut child = ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(rect));
    child.shrink_clip_rect(rect);
    child
}

/// Whether this `Ui` was given another value the last time it asked.
pub fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(ui: &Ui, value: T) -> bool {
    let before = ui.data_mut(|data| data.get_temp::<T>(ui.id()));
    ui.data_mut(|data| data.insert_temp(ui.id(), value.clone()));
    before != Some(value)
}
