//! A surface to draw on, and its buttons.

use bevy_egui::egui::{self, Align2, Rect, Response, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, vec2};

use super::outline::Landmark;
use super::{
    button::Button,
    gui::Gui,
    keyboard::Key,
    layout::{BUTTON, GAP, columns},
    theme::*,
};

pub struct Panel<'a> {
    pub ui: Ui,
    pub gui: &'a mut Gui,
    pub(super) is_dialog: bool,
}

impl Gui {
    /// A panel over the whole window. Each system that draws gives its own name.
    pub fn panel(&mut self, name: &'static str) -> Panel<'_> {
        let whole = UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.context.viewport_rect());
        Panel { ui: Ui::new(self.context.clone(), name.into(), whole), gui: self, is_dialog: false }
    }
}

impl Panel<'_> {
    /// A screen takes no input while a dialog lies over it.
    pub fn is_live(&self) -> bool {
        self.is_dialog == self.gui.has_dialog()
    }

    /// Whether this key was pressed.
    pub fn key(&mut self, key: Key) -> bool {
        self.is_live() && self.gui.take_key(key)
    }

    /// Adds something to the outline, and tells whether a screen reader pressed it.
    pub fn landmark(&mut self, landmark: Landmark) -> bool {
        let mut is_pressed = self.is_live() && landmark.is_enabled && self.gui.input.take_label(&landmark.label);
        if self.is_live() {
            let id = egui::Id::new((self.gui.outline.landmarks.len(), &landmark.label));
            let mut builder = UiBuilder::new().id(id);
            builder.accessibility_parent = self.gui.outline.dialog_node;
            let node = self.ui.new_child(builder);
            let (id, rect) = (node.unique_id(), landmark.rect());
            drop(node);
            self.ui.accesskit_node_builder(id, |node| {
                use egui::accesskit::{Rect, Role};
                node.set_role(if landmark.is_button { Role::Button } else { Role::Label });
                node.set_label(landmark.label.as_str());
                node.set_value(landmark.label.as_str());
                node.set_bounds(Rect::new(
                    rect.left().into(),
                    rect.top().into(),
                    rect.right().into(),
                    rect.bottom().into(),
                ));
                if !landmark.is_enabled {
                    node.set_disabled();
                }
                if let Some(is_on) = landmark.is_on {
                    node.set_toggled(is_on.into());
                }
            });
            is_pressed |= landmark.is_enabled
                && self.ui.input(|input| input.has_accesskit_action_request(id, egui::accesskit::Action::Click));
            self.gui.outline.landmarks.push(landmark);
        }
        self.gui.act_if(is_pressed)
    }

    /// A button that is not drawn here, but answers to its key.
    pub fn shortcut(&mut self, button: &Button) -> bool {
        let keys = &mut self.gui.outline.keys;
        let key = button
            .key
            .filter(|&key| button.is_shown && (self.is_dialog || keys.iter().all(|taken| taken.key != Some(key))));
        if key.is_some() && !self.is_dialog {
            keys.push(button.clone());
        }
        button.is_enabled && key.is_some_and(|key| self.key(key))
    }

    /// A button that lies behind More.
    pub fn menu_item(&mut self, button: Button) -> bool {
        if !button.is_shown {
            return false;
        }
        let is_chosen = self.is_live() && button.is_enabled && self.gui.input.take_label(&button.label);
        let is_key_free = self.gui.outline.keys.iter().all(|taken| taken.key != button.key);
        let is_pressed = self.gui.act_if(is_chosen) | self.shortcut(&button);
        self.gui.outline.menu.push(Button { key: button.key.filter(|_| is_key_free), ..button });
        is_pressed
    }

    /// Makes an area act as a button. Returns how it is being touched, and whether it was pressed in any way.
    pub fn press(&mut self, rect: Rect, button: &Button) -> (Response, bool) {
        let Button { label, is_enabled, is_on, .. } = button;
        // Only a dialog's widgets take the keyboard's focus. Elsewhere the arrows and Enter are the board's.
        let sense = match (is_enabled, self.is_dialog) {
            (false, _) => Sense::hover(),
            (true, true) => Sense::click(),
            (true, false) => Sense::CLICK,
        };
        let namesakes = self.gui.outline.landmarks.iter().filter(|landmark| landmark.label == *label).count();
        let id = if self.is_live() { self.ui.id().with((label, namesakes)) } else { self.ui.next_auto_id() };
        self.ui.skip_ahead_auto_ids(1);
        let response = self.ui.interact(rect, id, sense);
        if response.has_focus() {
            self.gui.outline.focus =
                format!("{label}{}", is_on.map_or("", |is_on| if is_on { ", on" } else { ", off" }));
            self.ui.painter().rect_stroke(rect.expand(1.0), RADIUS + 1.0, (2.0, TEXT), StrokeKind::Outside);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.hovered() && *is_enabled {
            self.ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        let is_live = self.is_live() && *is_enabled;
        let is_tapped = is_live && response.clicked() && self.gui.accept_tap(response.interact_pointer_pos(), label);
        let is_entered =
            is_live && button.is_main && self.gui.input.take_key(Key::Enter) && self.gui.accept_tap(None, label);
        let mut landmark = Landmark::button(label, rect);
        (landmark.is_enabled, landmark.is_on) = (*is_enabled, *is_on);
        let is_pressed = is_tapped | is_entered | self.landmark(landmark) | self.shortcut(button);
        (response, is_pressed)
    }

    /// A band of words across the window, which acts as a button.
    pub fn strip(&mut self, rect: Rect, button: &Button, words: &str, fill: egui::Color32) -> bool {
        let (response, is_pressed) = self.press(rect, button);
        self.ui.painter().rect_filled(rect, 0.0, touched(fill, &response));
        self.line(rect, Align2::CENTER_CENTER, words, bold(13.0), TEXT);
        is_pressed
    }

    /// A button that has no room goes behind More.
    pub fn button(&mut self, rect: Rect, button: &Button) -> bool {
        if rect.height() < BUTTON - 1.0 {
            return self.menu_item(button.clone());
        }
        let (response, is_pressed) = self.press(rect, button);
        let (fill, ink) = match button {
            Button { is_enabled: false, .. } => (SHEET.lerp_to_gamma(CARD, 0.6), FAINT),
            Button { is_main: true, .. } => (touched(GOLD, &response), INK),
            Button { is_on: Some(true), .. } => (touched(TEXT, &response), INK),
            _ => (touched(RAISED, &response), TEXT),
        };
        self.ui.painter().rect_filled(rect, RADIUS, fill);
        let key = button.key.filter(|_| self.is_dialog && !self.gui.is_touch && rect.width() > 130.0);
        if let Some(key) = key {
            let corner = rect.right_center() - vec2(13.0, 0.0);
            self.ui.painter().text(
                corner,
                Align2::CENTER_CENTER,
                key.name(false),
                regular(11.0),
                ink.lerp_to_gamma(fill, 0.4),
            );
        }
        let words = rect.shrink2(vec2(if key.is_some() { 22.0 } else { 5.0 }, 0.0));
        self.line(words, Align2::CENTER_CENTER, &button.label, bold(if button.is_main { 16.0 } else { 15.0 }), ink);
        is_pressed
    }

    /// Buttons side by side, and for each whether it was pressed.
    pub fn row<const N: usize>(&mut self, rect: Rect, buttons: [Button; N]) -> [bool; N] {
        let pressed = self.row_of(rect, &buttons);
        std::array::from_fn(|index| pressed == Some(index))
    }

    /// They are equally wide if their labels allow, and otherwise as each needs. Returns the one that was pressed.
    pub fn row_of(&mut self, rect: Rect, buttons: &[Button]) -> Option<usize> {
        let gap = if rect.width() < 330.0 { GAP / 2.0 } else { GAP };
        let shown = buttons.iter().filter(|button| button.is_shown);
        let count = shown.clone().count() as f32;
        let spare = rect.width() - gap * (count - 1.0) - BUTTON * count;
        let painter = self.ui.painter().clone();
        let need =
            |button: &Button| painter.layout_no_wrap(button.label.clone(), bold(15.0), TEXT).size().x + 12.0 - BUTTON;
        let all_fit = shown.clone().all(|button| need(button) <= spare / count);
        let share = |button: &Button| if all_fit { 1.0 } else { need(button).max(0.0) + 8.0 };
        let (total, mut left) = (shown.map(share).sum::<f32>(), rect.left());
        let mut pressed = None;
        for (index, button) in buttons.iter().enumerate().filter(|(_, button)| button.is_shown) {
            let width = BUTTON + spare * share(button) / total;
            if self.button(Rect::from_x_y_ranges(left..=left + width, rect.y_range()), button) {
                pressed = Some(index);
            }
            left += width + gap;
        }
        pressed
    }

    /// Buttons in the next rows of a list. Returns the index of the one that was pressed.
    pub fn grid(&mut self, across: usize, buttons: &[Button]) -> Option<usize> {
        let mut pressed = Vec::new();
        for some in buttons.chunks(across) {
            let cells = columns(self.next_row(BUTTON), some.len());
            pressed.extend(cells.zip(some).map(|(cell, button)| self.button(cell, button)));
        }
        pressed.iter().position(|&is_pressed| is_pressed)
    }

    /// Takes a full-width row from a dialog or a list.
    pub fn next_row(&mut self, height: f32) -> Rect {
        self.ui.allocate_space(vec2(self.ui.available_width(), height)).1
    }

    /// A list that scrolls within a rectangle.
    pub fn list<R>(
        &mut self,
        name: impl std::hash::Hash + std::fmt::Debug,
        rect: Rect,
        fill: impl FnOnce(&mut Panel) -> R,
    ) -> R {
        self.scroll(name, rect, ScrollArea::vertical(), fill)
    }

    pub fn scroll<R>(
        &mut self,
        name: impl std::hash::Hash + std::fmt::Debug,
        rect: Rect,
        area: ScrollArea,
        fill: impl FnOnce(&mut Panel) -> R,
    ) -> R {
        let mut within = self.ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        within.shrink_clip_rect(rect);
        let area = area.auto_shrink(false).min_scrolled_height(0.0);
        area.show(&mut within, |ui| Panel::inside(ui, self.gui, self.is_dialog, fill)).inner
    }

    /// Fills one of egui's own containers.
    pub(super) fn inside<R>(ui: &mut Ui, gui: &mut Gui, is_dialog: bool, fill: impl FnOnce(&mut Panel) -> R) -> R {
        let mut panel = Panel { ui: ui.new_child(UiBuilder::new()), gui, is_dialog };
        let result = fill(&mut panel);
        ui.advance_cursor_after_rect(panel.ui.min_rect());
        result
    }

    /// Whether this panel was given another value the last time it asked.
    pub fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(&self, value: T) -> bool {
        let before = self.ui.data_mut(|data| data.get_temp::<T>(self.ui.id()));
        self.ui.data_mut(|data| data.insert_temp(self.ui.id(), value.clone()));
        before != Some(value)
    }
}
