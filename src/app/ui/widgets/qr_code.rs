//! A QR code, for a phone's camera.

use bevy_egui::egui::{Color32, Mesh, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, emath::GuiRounding, vec2};
use qrcodegen::QrCode;

use super::themed::Themed;
use crate::words::Message;

/// The white border that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

pub trait QrCodes {
    /// It is no wider than `widest`, and has a whole number of pixels to a module.
    fn qr_code(&mut self, code: &QrCode, widest: f32, label: &Message);
}

impl QrCodes for Ui {
    fn qr_code(&mut self, code: &QrCode, widest: f32, label: &Message) {
        let scale = self.pixels_per_point();
        let modules = (code.size() + 2 * QUIET_ZONE) as f32;
        let module = (widest.min(self.available_width()) * scale / modules).floor().max(1.0) / scale;
        let side = module * modules;
        let (id, row) = self.allocate_space(vec2(self.available_width(), side));
        let corner = (row.center_top() - vec2(side / 2.0, 0.0)).round_to_pixels(scale);
        let whole = Rect::from_min_size(corner, Vec2::splat(side));

        let mut mesh = Mesh::default();
        mesh.add_colored_rect(whole, Color32::WHITE);
        for (x, y) in (0..code.size()).flat_map(|x| (0..code.size()).map(move |y| (x, y))) {
            if code.get_module(x, y) {
                let place = corner + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
                mesh.add_colored_rect(Rect::from_min_size(place, Vec2::splat(module)), Color32::BLACK);
            }
        }
        self.painter().add(mesh);
        let picture = self.interact(whole, id, Sense::hover());
        let label = self.say(label);
        picture.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &label));
    }
}
