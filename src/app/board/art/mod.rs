//! The art, painted by code at the exact size at which it is shown, so it is crisp on every screen.

mod marble;
mod noise;
mod pixel;
mod signs;
mod wood;

use bevy::{asset::RenderAssetUsages, platform::collections::HashMap, prelude::*, render::render_resource::*};

use self::pixel::{Pixel, rgb};
use crate::{app::layout::BoardLayout, rules::Colour};

/// How many different slabs of marble there are.
pub const VARIETIES: u8 = 8;
pub const GOLD: Color = Color::srgb_u8(0xff, 0xc8, 0x32);

/// `squared`, `shaped` and `dotted` are the colour-blind forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Page,
    BoardShadow,
    Board,
    /// Plain white, one square in size, to be stretched and tinted.
    Block,
    Open {
        dotted: bool,
    },
    RootFrame,
    Checker {
        colour: Colour,
        variety: u8,
        squared: bool,
    },
    Shadow {
        squared: bool,
    },
    Halo {
        squared: bool,
    },
    Owner {
        owner: Colour,
        shaped: bool,
    },
    LastRing {
        squared: bool,
    },
    Dashes {
        squared: bool,
    },
    Hint,
    Cursor,
    Star,
    Cross,
}

/// The images painted so far for the board's present size.
#[derive(Resource, Default)]
pub struct Art {
    painted_for: (u32, u32, u32),
    images: HashMap<Shape, Handle<Image>>,
}

impl Art {
    pub fn image(&mut self, shape: Shape, board: &BoardLayout, images: &mut Assets<Image>) -> Handle<Image> {
        let measures = (board.cell, board.frame, board.side());
        if std::mem::replace(&mut self.painted_for, measures) != measures {
            self.images.clear();
        }
        self.images.entry(shape).or_insert_with(|| images.add(shape.paint(board))).clone()
    }
}

impl Shape {
    /// The side of its image.
    pub fn pixels(self, board: &BoardLayout) -> u32 {
        // The same margin on both sides keeps the image on the pixel grid.
        let with_margin =
            |squares: f32| board.cell.saturating_add_signed(2 * (board.cell as f32 * squares).ceil() as i32);
        match self {
            Self::Page | Self::BoardShadow => 128,
            Self::Board => board.side(),
            Self::Shadow { .. } | Self::Halo { .. } => with_margin(0.16),
            Self::RootFrame | Self::Cursor => with_margin(0.06),
            Self::Owner { .. } | Self::Star | Self::Cross => with_margin(-0.22),
            _ => board.cell,
        }
    }

    fn paint(self, board: &BoardLayout) -> Image {
        let side = self.pixels(board);
        let grain = 1.0 / board.cell as f32;
        let mut data = Vec::with_capacity((4 * side * side) as usize);
        for y in 0..side {
            for x in 0..side {
                let from_middle = Vec2::new(x as f32, y as f32) + 0.5 - side as f32 / 2.0;
                let at = from_middle * grain;
                let pixel: Pixel = match self {
                    Self::Page => wood::page(from_middle / side as f32),
                    Self::BoardShadow => wood::board_shadow(from_middle / side as f32),
                    Self::Board => wood::board(x, y, board),
                    Self::Checker { colour, variety, squared } => marble::checker(at, grain, colour, variety, squared),
                    sign => signs::paint(sign, at, grain),
                };
                data.extend(pixel.bytes());
            }
        }
        let size = Extent3d { width: side, height: side, depth_or_array_layers: 1 };
        Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
    }
}

fn stone(colour: Colour) -> Pixel {
    rgb(if colour == Colour::Red { 0xe65049 } else { 0x5c6fb7 })
}

/// A branch takes a darker shade of its owner's colour, or a neutral one.
pub fn branch_colour(owner: Option<Colour>) -> Color {
    match owner {
        Some(Colour::Red) => Color::srgb_u8(0xb0, 0x2c, 0x28),
        Some(Colour::Blue) => Color::srgb_u8(0x36, 0x47, 0x8e),
        None => Color::srgb_u8(0x7d, 0x62, 0x3f),
    }
}
