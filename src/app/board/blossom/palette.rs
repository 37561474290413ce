//! A tree's colours, from the theme's.

use bevy_egui::egui::Color32;

use super::geometry::TONES;
use crate::{app::theme::Theme, rules::Colour};

pub struct Palette {
    /// The ground at the root, and far from it.
    pub light: Color32,
    pub shade: Color32,
    pub bark: Color32,
    pub root: Color32,
    pub rim: Color32,
    pub leaves: [Color32; TONES],
}

impl Palette {
    pub fn new(theme: &Theme, winner: Colour) -> Self {
        let is_ground_dark = theme.ground.intensity() < 0.5;
        let (light, shade) = if is_ground_dark {
            (theme.grid.lerp_to_gamma(*theme.bud, 0.06), *theme.frame)
        } else {
            (theme.ground.lerp_to_gamma(Color32::WHITE, 0.45), theme.ground.lerp_to_gamma(*theme.grid, 0.6))
        };
        let root = theme.side(winner);
        let leaf = theme.leaf(winner);
        // The palest leaves must still show on a pale ground.
        let palest = leaf.lerp_to_gamma(Color32::WHITE, if is_ground_dark { 0.5 } else { 0.35 });
        let leaves = [root.lerp_to_gamma(Color32::BLACK, 0.22), root, leaf, palest];
        Self { light, shade, bark: *theme.bark, root, rim: *theme.edge, leaves }
    }
}
