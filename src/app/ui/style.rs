//! The panels' type and measures, and egui's style from a theme.

use bevy_egui::egui::{
    self, Context, FontFamily, FontId, RichText, Stroke, TextStyle, Visuals,
    epaint::FontColorTransferFunction,
    style::{ScrollAnimation, ScrollStyle},
    vec2,
};

use crate::app::theme::Theme;

/// The least height and width of anything that is pressed, in points.
pub const TARGET: f32 = 44.0;
pub const GAP: f32 = 8.0;
pub const RADIUS: f32 = 10.0;
/// The width of a scroll bar. It lies in the margin beside what it scrolls, clear of the cards.
pub const SCROLL_BAR: f32 = 6.0;

pub const REGULAR: &str = "regular";
pub const BOLD: &str = "bold";
pub const SERIF: &str = "serif";

/// Every style of text that the panels use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    /// The game's name, or a rating.
    Display,
    Title,
    /// An opponent's, or a dialog's.
    Name,
    Headline,
    /// Buttons and the titles of cards.
    Strong,
    Body,
    Small,
}

impl Lettering {
    pub fn font(self) -> FontId {
        let (size, family) = match self {
            Self::Display => (40.0, SERIF),
            Self::Title => (28.0, SERIF),
            Self::Name => (21.0, SERIF),
            Self::Headline => (17.0, BOLD),
            Self::Strong => (15.0, BOLD),
            Self::Body => (15.0, REGULAR),
            Self::Small => (12.5, REGULAR),
        };
        FontId::new(size, FontFamily::Name(family.into()))
    }

    pub fn text(self, text: impl Into<String>) -> RichText {
        RichText::new(text).font(self.font())
    }
}

pub fn install(context: &Context) {
    context.options_mut(|options| {
        // The board is laid out in the window's own points.
        options.zoom_with_keyboard = false;
        // A slow frame or a lingering finger is still a tap.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 16.0;
    });
    context.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, Lettering::Body.font());
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.icon_spacing = GAP;
        style.spacing.scroll = ScrollStyle::floating();
        style.spacing.scroll.bar_width = SCROLL_BAR;
        style.spacing.scroll.bar_outer_margin = -SCROLL_BAR;
        style.spacing.scroll.floating_width = 3.0;
        style.spacing.scroll.foreground_color = true;
        style.spacing.scroll.dormant_handle_opacity = 0.5;
        style.always_scroll_the_only_direction = true;
        style.scroll_animation = ScrollAnimation::none();
        style.interaction.interact_radius = 0.0;
        style.interaction.selectable_labels = false;
    });
}

pub fn apply(context: &Context, theme: &Theme) {
    let mut visuals = if theme.is_dark { Visuals::dark() } else { Visuals::light() };
    visuals.override_text_color = Some(*theme.text);
    visuals.extreme_bg_color = *theme.page;
    visuals.selection.bg_fill = theme.accent.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(2.0, theme.accent);
    visuals.text_cursor.stroke.color = *theme.text;
    visuals.ime_composition.active_underline_stroke.color = *theme.accent;
    visuals.ime_composition.inactive_underline_stroke.color = *theme.muted;
    visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, theme.line);
    // Bevy blends in linear light, which thickens pale text on a dark ground and thins dark text on a pale one.
    let gamma = if theme.is_dark { 0.85 } else { 0.55 };
    visuals.text_options.color_transfer_function = FontColorTransferFunction::Gamma(gamma);
    context.set_theme(egui::Theme::from_dark_mode(theme.is_dark));
    context.set_visuals(visuals);
}
