//! The walnut table, and the board: felt in an oak frame.

use bevy::prelude::*;

use super::{
    noise::{cloud, speckle},
    pixel::{blur, cover, lit, rgb, rounded_square},
};
use crate::app::old_ui::BoardLayout;

pub const FELT: Srgba = rgb(0xe8d6b2);
const LINE: Srgba = rgb(0xb08e60);
const OAK: Srgba = rgb(0xc48f4f);

/// A pool of lamplight on dark wood. `at` runs from -0.5 to 0.5.
pub fn table(at: Vec2) -> Srgba {
    let light = blur((at - Vec2::new(-0.15, -0.1)).length() - 0.4, 0.9);
    rgb(0x1b1613).mix(&rgb(0x3a3029), light * 0.9 + 0.1 * cloud(at.x * 2.0, at.y * 44.0))
}

pub fn board_shadow(at: Vec2) -> Srgba {
    rgb(0).with_alpha(0.8 * blur(rounded_square(at, 0.455, 0.03), 0.06))
}

pub fn board(x: u32, y: u32, layout: &BoardLayout) -> Srgba {
    let (side, frame) = (layout.side(), layout.frame);
    let line = (layout.cell as f32 / 52.0).round().max(1.0) as u32;
    // Lines straddle the edges of the squares, so the felt reaches a little under the frame.
    let start = frame.saturating_sub(line / 2);
    let felt = start..start + side - 2 * frame + line;
    if !felt.contains(&x) || !felt.contains(&y) {
        return oak(Vec2::new(x as f32, y as f32) + 0.5 - side as f32 / 2.0, layout);
    }
    let (across, down) = (x - start, y - start);
    let base = if across % layout.cell < line || down % layout.cell < line { FELT.mix(&LINE, 0.7) } else { FELT };
    let fibre = layout.pixels_per_point.max(1.0) as u32;
    let in_the_frames_shade = (1.0 - across.min(down) as f32 / (frame as f32 * 0.3)).max(0.0);
    let from_the_lamp = (Vec2::new(x as f32, y as f32) / side as f32 - Vec2::new(0.4, 0.35)).length_squared();
    lit(
        base,
        1.01 - 0.16 * from_the_lamp + 0.045 * speckle((x / fibre) as i32, (y / fibre) as i32)
            - 0.16 * in_the_frames_shade * in_the_frames_shade,
    )
}

/// Four mitred rails, each with the grain along its length. `at` is in pixels from the middle.
fn oak(at: Vec2, layout: &BoardLayout) -> Srgba {
    let (half, width) = (layout.side() as f32 / 2.0, layout.frame as f32);
    let is_upright = at.x.abs() > at.y.abs();
    let (along, across) = if is_upright { (at.y + 5000.0, at.x) } else { (at.x, at.y) };
    let (u, v) = (along / width, across / width);
    let figure = cloud(u * 0.22, v * 5.0 + 1.6 * cloud(u * 0.3, v * 0.7));
    let pores = cloud(u * 1.3, v * 17.0);
    let edge = rounded_square(at, half, width * 0.42);
    let facing = -across.signum();
    let outer_bevel = 1.0 - blur(edge + width * 0.07, width * 0.16);
    let inner_bevel = blur(across.abs() - (half - width * 0.93), width * 0.1);
    let mitre = cover((at.x.abs() - at.y.abs()).abs() - 0.3, 1.5);
    let light =
        0.15 * figure + 0.08 * pores + (0.18 * facing - 0.06) * outer_bevel - (0.16 * facing + 0.08) * inner_bevel;
    lit(OAK, 1.0 + light - 0.14 * mitre).with_alpha(cover(edge, 1.0))
}
