//! What is on screen, in words. Screen readers are given it, and the tests read it.

use bevy_egui::egui::{Rect, pos2, vec2};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Mirror {
    pub status: String,
    pub moves: String,
    /// The invitation of the online game on the screen.
    pub invite: String,
    /// What the keyboard has just reached.
    pub focus: String,
    pub dialog: bool,
    pub landmarks: Vec<Landmark>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Landmark {
    pub label: String,
    /// Left, top, width and height, in points.
    area: [f32; 4],
    pub is_button: bool,
    pub is_enabled: bool,
    /// For a switch, or one choice of several.
    pub is_on: Option<bool>,
}

impl Landmark {
    pub fn text(label: impl Into<String>, rect: Rect) -> Self {
        let area = [rect.left(), rect.top(), rect.width(), rect.height()];
        Self { label: label.into(), area, is_button: false, is_enabled: false, is_on: None }
    }

    pub fn button(label: impl Into<String>, rect: Rect) -> Self {
        Self { is_button: true, is_enabled: true, ..Self::text(label, rect) }
    }

    pub fn rect(&self) -> Rect {
        let [left, top, width, height] = self.area;
        Rect::from_min_size(pos2(left, top), vec2(width, height))
    }
}
