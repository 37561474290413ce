//! A QR code, for a phone's camera.

use bevy_egui::egui::{Color32, Mesh, Rect, Vec2, emath::GuiRounding, vec2};
use qrcodegen::QrCode;

use super::outline::Landmark;
use super::panel::Panel;

/// The white border that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

impl Panel<'_> {
    /// Draws it in the next row of a list, no wider than `widest`, with a whole number of pixels to a module.
    pub fn qr_code(&mut self, code: &QrCode, widest: f32, label: &str) {
        let (scale, modules) = (self.ui.pixels_per_point(), (code.size() + 2 * QUIET_ZONE) as f32);
        let module = (widest.min(self.ui.available_width()) * scale / modules).floor().max(1.0) / scale;
        let side = module * modules;
        let corner = (self.next_row(side).center_top() - vec2(side / 2.0, 0.0)).round_to_pixels(scale);
        let (whole, mut mesh) = (Rect::from_min_size(corner, Vec2::splat(side)), Mesh::default());
        mesh.add_colored_rect(whole, Color32::WHITE);
        for (x, y) in (0..code.size()).flat_map(|x| (0..code.size()).map(move |y| (x, y))) {
            if code.get_module(x, y) {
                let place = corner + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
                mesh.add_colored_rect(Rect::from_min_size(place, Vec2::splat(module)), Color32::BLACK);
            }
        }
        self.ui.painter().add(mesh);
        self.landmark(Landmark::text(label, whole));
    }
}
