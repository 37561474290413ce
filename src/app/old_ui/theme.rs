//! The panels' colours and type.

use bevy_egui::egui::{self, Color32, FontFamily, FontId};

use crate::rules::Colour;

pub const TEXT: Color32 = Color32::from_rgb(0xf1, 0xe7, 0xd3);
pub const MUTED: Color32 = Color32::from_rgb(0xbd, 0xae, 0x96);
pub const FAINT: Color32 = Color32::from_rgb(0x8f, 0x82, 0x72);
pub const GOLD: Color32 = Color32::from_rgb(0xe9, 0xc2, 0x5a);
pub const LEAF: Color32 = Color32::from_rgb(0x74, 0xc0, 0x4a);
pub const WARNING: Color32 = Color32::from_rgb(0x8c, 0x32, 0x24);
pub const INK: Color32 = Color32::from_rgb(0x2b, 0x20, 0x10);
pub const WELL: Color32 = Color32::from_rgb(0x1e, 0x19, 0x16);
pub const SHEET: Color32 = Color32::from_rgb(0x2e, 0x26, 0x21);
pub const CARD: Color32 = Color32::from_rgb(0x38, 0x2f, 0x29);
pub const RAISED: Color32 = Color32::from_rgb(0x47, 0x3c, 0x35);
pub const RADIUS: f32 = 10.0;

const BOLD: &str = "bold";

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn side(colour: Colour) -> Color32 {
    match colour {
        Colour::Red => Color32::from_rgb(0xe6, 0x50, 0x49),
        Colour::Blue => Color32::from_rgb(0x5c, 0x6f, 0xb7),
    }
}

/// A fill, a little lighter under the pointer and darker when pressed.
pub fn touched(fill: Color32, response: &egui::Response) -> Color32 {
    match (response.is_pointer_button_down_on(), response.hovered()) {
        (true, _) => fill.lerp_to_gamma(Color32::BLACK, 0.15),
        (false, true) => fill.lerp_to_gamma(Color32::WHITE, 0.08),
        (false, false) => fill,
    }
}
