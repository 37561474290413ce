//! An opponent's three stars. The icon font has only outlines, so they are painted.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{Color32, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::{app::ui::widgets::*, teaching::journey::Stars, words::say};

/// How far the corners between the points lie from the middle, in radii.
const WAIST: f32 = 0.48;

/// A row of this height, which a screen reader counts.
pub fn star_row(ui: &mut Ui, stars: Stars, height: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(stars.len() as f32 * height, height), Sense::hover());
    paint_stars(ui, rect, stars);
    let won = stars.into_iter().filter(|&is_won| is_won).count();
    let description = ui.say(&say!("home-stars", won = won, all = stars.len()));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &description));
}

/// A star that is won is solid, and one that is not is hollow.
pub fn paint_stars(ui: &Ui, rect: Rect, stars: Stars) {
    let theme = &ui.look().theme;
    let radius = rect.height() / 2.0;
    for (index, is_won) in stars.into_iter().enumerate() {
        let centre = rect.left_center() + vec2((2 * index + 1) as f32 * radius, 0.0);
        if is_won {
            ui.painter().extend(solid_star(centre, radius, *theme.accent));
        } else {
            ui.painter().extend(solid_star(centre, radius, theme.muted.lerp_to_gamma(*theme.card, 0.4)));
            ui.painter().extend(solid_star(centre, 0.62 * radius, *theme.card));
        }
    }
}

/// egui fills only convex shapes, so it is five kites that overlap.
fn solid_star(centre: Pos2, radius: f32, colour: Color32) -> impl Iterator<Item = Shape> {
    let corner = move |tenths: u8| {
        let reach = if tenths.is_multiple_of(2) { radius } else { WAIST * radius };
        centre + Vec2::angled(f32::from(tenths) * TAU / 10.0 - FRAC_PI_2) * reach
    };
    (0..10).step_by(2).map(move |tip: u8| {
        let kite = [tip, tip + 1, tip + 5, tip + 9].map(corner);
        Shape::convex_polygon(kite.into(), colour, Stroke::NONE)
    })
}
