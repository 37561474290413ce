//! What a pass of the panels has put on screen, or within reach of the keys.

use bevy::prelude::{Deref, DerefMut};

use super::button::Button;
use bevy_egui::egui::{Rect, pos2, vec2};

#[derive(Clone, Debug, Default, PartialEq)]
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

#[derive(Clone, Debug, PartialEq)]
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

#[derive(Clone, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct Outline {
    #[deref]
    pub mirror: Mirror,
    pub dialog_node: Option<bevy_egui::egui::Id>,
    /// The screen's buttons that have a key.
    pub keys: Vec<Button>,
    /// The screen's buttons that lie behind More.
    pub menu: Vec<Button>,
}
