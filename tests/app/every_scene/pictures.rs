//! Pictures of the panels, for a translator to look through. The board's art needs a window, and is left out.

use std::{fs::File, path::Path};

use bevy_egui::egui::{
    ClippedPrimitive, Color32, ColorImage, Pos2, Rect,
    epaint::{Primitive, Vertex},
    pos2,
};
use qbf::app::{theme::Theme, ui::Gui};

use super::text::window;
use crate::harness::{TestApp, frames::Painted};

pub fn save(app: &TestApp, file: &Path) {
    let gui = app.get::<Gui>();
    let window = window(app);
    let mut picture = ColorImage::filled([window.width() as usize, window.height() as usize], *app.get::<Theme>().page);
    let glyphs = gui.fonts(|fonts| fonts.image());
    for ClippedPrimitive { clip_rect, primitive } in gui.tessellate(app.get::<Painted>().0.clone(), 1.0) {
        let Primitive::Mesh(mesh) = primitive else { continue };
        for triangle in mesh.triangles() {
            let corners = triangle.map(|index| mesh.vertices[index as usize]);
            fill(&mut picture, clip_rect.intersect(window), corners, &glyphs);
        }
    }
    let mut encoder = png::Encoder::new(File::create(file).unwrap(), picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().unwrap().write_image_data(bytemuck::cast_slice(&picture.pixels)).unwrap();
}

fn fill(picture: &mut ColorImage, clip: Rect, [a, b, c]: [Vertex; 3], glyphs: &ColorImage) {
    let area = |a: Pos2, b: Pos2, c: Pos2| (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    let whole = area(a.pos, b.pos, c.pos);
    let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]).intersect(clip);
    for y in bounds.top() as usize..bounds.bottom().ceil() as usize {
        for x in bounds.left() as usize..bounds.right().ceil() as usize {
            // A little off the pixel's centre, so that it lies on no edge that two triangles share.
            let point = pos2(x as f32 + 0.503, y as f32 + 0.507);
            let (first, second) = (area(point, b.pos, c.pos) / whole, area(a.pos, point, c.pos) / whole);
            if first >= 0.0 && second >= 0.0 && first + second <= 1.0 {
                let uv = c.uv + (a.uv - c.uv) * first + (b.uv - c.uv) * second;
                let glyph = glyphs[((uv.x * glyphs.width() as f32) as usize, (uv.y * glyphs.height() as f32) as usize)];
                picture[(x, y)] = picture[(x, y)].blend(mixed([a.color, b.color, c.color], first, second) * glyph);
            }
        }
    }
}

fn mixed([a, b, c]: [Color32; 3], first: f32, second: f32) -> Color32 {
    if a == b && b == c {
        return a;
    }
    a.gamma_multiply(first) + b.gamma_multiply(second) + c.gamma_multiply((1.0 - first - second).max(0.0))
}
