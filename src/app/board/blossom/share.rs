//! A game's tree as a picture to keep.

use bevy::prelude::{App, Event, MessageWriter, On, Res};
use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, epaint::Vertex, pos2};

use super::{mesh::TreePicture, palette::Palette};
use crate::{
    app::{
        platform::PlatformRequest,
        settings::{Settings, Toggle},
        theme::Theme,
    },
    rules::{Colour, Game},
};

/// In pixels.
const SIDE: usize = 1080;

/// Saves or sends the game's tree as a PNG.
#[derive(Event, Clone)]
pub struct SharePicture {
    pub game: Game,
    pub winner: Colour,
}

pub fn plugin(app: &mut App) {
    app.add_observer(share);
}

fn share(
    share: On<SharePicture>,
    theme: Res<Theme>,
    settings: Res<Settings>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let SharePicture { game, winner } = share.event();
    let picture = TreePicture { position: game.position(), winner: *winner, growth: 1.0, rounding: 0.0 };
    let mesh = picture.mesh(SIDE as f32, &theme, settings.is_on(Toggle::ColourBlind));
    let pixels = rasterise(&mesh, Palette::new(&theme, *winner).shade);
    let name = format!("QBF-tree-{0}x{0}-{1}.png", game.size().side(), game.moves().len());
    let png = as_png(&pixels).expect("the picture has its stated size, and memory takes any write");
    requests.write(PlatformRequest::SharePicture { name, png });
}

fn as_png(pixels: &[[u8; 3]]) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, SIDE as u32, SIDE as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(pixels.as_flattened())?;
    Ok(file)
}

/// Draws the same triangles as the screen does, without the graphics card, which is slow to give pixels back.
fn rasterise(mesh: &Mesh, background: Color32) -> Vec<[u8; 3]> {
    let mut pixels = vec![[background.r(), background.g(), background.b()]; SIDE * SIDE];
    for triangle in mesh.triangles() {
        fill(&mut pixels, triangle.map(|index| mesh.vertices[index as usize]));
    }
    pixels
}

fn fill(pixels: &mut [[u8; 3]], corners: [Vertex; 3]) {
    /// Rounding must leave no gap between two triangles.
    const SLACK: f32 = 1e-4;
    let [a, b, c] = corners.map(|corner| corner.pos);
    let whole = area(a, b, c);
    if whole.abs() < SLACK {
        return;
    }
    let colours = corners.map(|corner| corner.color.to_array().map(f32::from));
    let bounds = Rect::from_points(&[a, b, c]);
    let lines = |from: f32, to: f32| from as usize..(to.ceil() as usize).min(SIDE);
    for y in lines(bounds.top(), bounds.bottom()) {
        for x in lines(bounds.left(), bounds.right()) {
            let point = pos2(x as f32 + 0.5, y as f32 + 0.5);
            let first = area(point, b, c) / whole;
            let second = area(a, point, c) / whole;
            let third = 1.0 - first - second;
            if first.min(second).min(third) < -SLACK {
                continue;
            }
            let mixed = |part: usize| colours[0][part] * first + colours[1][part] * second + colours[2][part] * third;
            // egui's colours are already multiplied by their opacity.
            let showing_through = 1.0 - mixed(3) / 255.0;
            for (part, below) in pixels[y * SIDE + x].iter_mut().enumerate() {
                *below = (mixed(part) + f32::from(*below) * showing_through + 0.5) as u8;
            }
        }
    }
}

/// Twice a triangle's area, with a sign for the way that it winds.
fn area(a: Pos2, b: Pos2, c: Pos2) -> f32 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}
