//! Repeatable randomness for grain and veins.

/// A value from -0.5 to 0.5 for each point of a grid.
pub fn speckle(x: i32, y: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32 - 0.5
}

/// [`speckle`], smoothed between its points.
pub fn cloud(x: f32, y: f32) -> f32 {
    let ease = |share: f32| share * share * (3.0 - 2.0 * share);
    let across = ease(x - x.floor());
    let down = ease(y - y.floor());
    let column = x.floor() as i32;
    let row = y.floor() as i32;
    let along = |row| speckle(column, row) * (1.0 - across) + speckle(column + 1, row) * across;
    along(row) * (1.0 - down) + along(row + 1) * down
}

/// Clouds of three sizes, added up.
pub fn turbulence(x: f32, y: f32) -> f32 {
    cloud(x, y) + 0.5 * cloud(2.1 * x + 17.0, 2.1 * y) + 0.25 * cloud(4.3 * x, 4.3 * y + 31.0)
}
