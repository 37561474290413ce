//! The ground behind a tree, lit from its root.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Vec2};

use super::palette::Palette;

const RINGS: u8 = 8;
const STEPS_TO_A_CORNER: u8 = 5;
const STEPS_TO_A_SIDE: u8 = 10;
/// How far the light reaches, in sides of the picture.
const REACH: f32 = 0.8;

/// Rays run from the root to the edge, where they fade out within a pixel. Lengths are in pixels.
pub fn ground(rect: Rect, rounding: f32, root: Pos2, palette: &Palette) -> Mesh {
    let mut mesh = Mesh::default();
    let outline = outline(rect, rounding);
    for &(edge, outward) in &outline {
        for ring in 0..=RINGS {
            let point = root.lerp(edge - outward / 2.0, f32::from(ring) / f32::from(RINGS));
            let nearness = 1.0 - (point.distance(root) / (rect.width() * REACH)).min(1.0);
            let light = nearness * nearness * (2.0 - nearness);
            mesh.colored_vertex(point, palette.shade.lerp_to_gamma(palette.light, light));
        }
        mesh.colored_vertex(edge + outward / 2.0, Color32::TRANSPARENT);
    }
    let per_ray = u32::from(RINGS) + 2;
    let rays = outline.len() as u32;
    for ray in 0..rays {
        join(&mut mesh, ray * per_ray, (ray + 1) % rays * per_ray, per_ray);
    }
    mesh
}

/// Fills the strip between two rows of vertices, given by their first ones.
pub fn join(mesh: &mut Mesh, first: u32, second: u32, length: u32) {
    for step in 0..length - 1 {
        mesh.add_triangle(first + step, first + step + 1, second + step);
        mesh.add_triangle(first + step + 1, second + step + 1, second + step);
    }
}

/// Points around a rounded rectangle, each with the way out.
fn outline(rect: Rect, rounding: f32) -> Vec<(Pos2, Vec2)> {
    let inner = rect.shrink(rounding);
    let centres = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
    let mut outline = Vec::new();
    for (corner, &centre) in centres.iter().enumerate() {
        let mut add = |centre: Pos2, turned: f32| {
            let outward = Vec2::angled((corner as f32 + turned) * FRAC_PI_2);
            outline.push((centre + outward * rounding, outward));
        };
        for step in 0..STEPS_TO_A_CORNER {
            add(centre, f32::from(step) / f32::from(STEPS_TO_A_CORNER));
        }
        for step in 0..STEPS_TO_A_SIDE {
            add(centre.lerp(centres[(corner + 1) % 4], f32::from(step) / f32::from(STEPS_TO_A_SIDE)), 1.0);
        }
    }
    outline
}
