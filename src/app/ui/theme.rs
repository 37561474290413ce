//! The panels' colours and type.

use bevy_egui::egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId};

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

/// Must come before egui's first pass, which would otherwise have no font at all.
pub fn install(context: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    for (family, name, bytes) in [
        (FontFamily::Proportional, "regular", include_bytes!("../../../assets/fonts/Inter-Regular.otf").as_slice()),
        (FontFamily::Name(BOLD.into()), BOLD, include_bytes!("../../../assets/fonts/Inter-SemiBold.otf")),
    ] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
        fonts.families.insert(family, vec![name.into()]);
    }
    fonts.families.insert(FontFamily::Monospace, vec!["regular".into()]);
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        // The board is laid out in the window's own points.
        options.zoom_with_keyboard = false;
        // A slow frame or a lingering finger is still a tap.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 12.0;
    });
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = egui::vec2(8.0, 8.0);
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.spacing.scroll.bar_width = 6.0;
        style.spacing.scroll.floating_width = 3.0;
        style.spacing.scroll.foreground_color = true;
        style.spacing.scroll.dormant_handle_opacity = 0.5;
        style.always_scroll_the_only_direction = true;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.interaction.interact_radius = 0.0;
        style.visuals.extreme_bg_color = WELL;
        style.visuals.override_text_color = Some(TEXT);
        // Bevy blends in linear light, which already thickens pale text on a dark ground.
        style.visuals.text_options.color_transfer_function = egui::epaint::FontColorTransferFunction::Gamma(0.85);
    });
}
