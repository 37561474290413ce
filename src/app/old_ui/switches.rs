//! Switches, and choices of one among several.

use bevy_egui::egui::{Align2, Rect, vec2};

use super::{
    button::Button,
    layout::{BUTTON, GAP},
    panel::Panel,
    theme::*,
};

impl Panel<'_> {
    pub fn switch(&mut self, rect: Rect, button: &Button) -> bool {
        let (response, is_pressed) = self.press(rect, button);
        let track = Rect::from_center_size(rect.right_center() - vec2(27.0, 0.0), vec2(42.0, 24.0));
        let (fill, knob, shift) = if button.is_on == Some(true) { (GOLD, INK, 9.0) } else { (RAISED, MUTED, -9.0) };
        self.ui.painter().rect_filled(track, 12.0, touched(fill, &response));
        self.ui.painter().circle_filled(track.center() + vec2(shift, 0.0), 9.0, knob);
        let words = rect.with_min_x(rect.left() + 6.0).with_max_x(track.left() - GAP);
        self.line(
            words,
            Align2::LEFT_CENTER,
            &button.label,
            regular(15.0),
            if button.is_enabled { TEXT } else { MUTED },
        );
        is_pressed
    }

    /// A caption and a row of options, in the next rows of a list. Returns the option that was pressed.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        caption: &str,
        options: &[T],
        chosen: T,
        name: impl Fn(T) -> String,
    ) -> Option<T> {
        self.caption(caption);
        let row = self.next_row(BUTTON);
        self.ui.painter().rect_filled(row, RADIUS, WELL);
        let width = row.width() / options.len() as f32;
        let mut pressed = None;
        for (index, &option) in options.iter().enumerate() {
            let cell = Rect::from_min_size(row.min + vec2(width * index as f32, 0.0), vec2(width, BUTTON));
            let (response, is_pressed) =
                self.press(cell, &Button::plain(format!("{caption}: {}", name(option))).on(option == chosen));
            let (fill, ink) = if option == chosen { (TEXT, INK) } else { (WELL, TEXT) };
            self.ui.painter().rect_filled(cell.shrink(3.0), RADIUS - 2.0, touched(fill, &response));
            self.line(cell.shrink(6.0), Align2::CENTER_CENTER, &name(option), bold(14.5), ink);
            pressed = pressed.or(is_pressed.then_some(option));
        }
        pressed
    }
}
