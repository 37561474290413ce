//! The shapes of the space round an open square, numbered so that mirror images share a number.
//!
//! The *ring* is the eight squares round it. An *arm* is a neighbour and the six squares that lie beyond.

use std::sync::LazyLock;

pub const BLOCKED: u8 = 0;
pub const UNTOUCHED: u8 = 1;
pub const OPEN: u8 = 2;

pub const RING_CLASSES: usize = 517;
pub const ARM_CLASSES: usize = 597;

pub struct Patterns {
    rings: Vec<u16>,
    arms: Vec<u16>,
}

pub static PATTERNS: LazyLock<Patterns> =
    LazyLock::new(|| Patterns { rings: number_classes(plainest_ring), arms: number_classes(plainest_arm) });

impl Patterns {
    /// The squares go round, starting with a neighbour.
    #[inline(always)]
    pub fn ring(&self, squares: [u8; 8]) -> usize {
        self.rings[code(squares)].into()
    }

    /// The neighbour; its left, far and right neighbours; then left of the far one, beyond it, and right of it.
    #[inline(always)]
    pub fn arm(&self, squares: [u8; 7]) -> usize {
        self.arms[code(squares)].into()
    }
}

#[inline(always)]
fn code<const N: usize>(squares: [u8; N]) -> usize {
    let mut code = 0;
    for square in squares {
        code = code * 3 + usize::from(square);
    }
    code
}

/// Numbers the patterns from 0, giving one number to all that have the same plainest form.
fn number_classes<const N: usize>(plainest: fn([u8; N]) -> [u8; N]) -> Vec<u16> {
    let mut classes = Vec::new();
    let mut count = 0;
    for own in 0..3usize.pow(N as u32) {
        let squares = std::array::from_fn(|at| (own / 3usize.pow((N - 1 - at) as u32) % 3) as u8);
        let earlier = classes.get(code(plainest(squares))).copied();
        classes.push(earlier.unwrap_or(count));
        count += u16::from(earlier.is_none());
    }
    classes
}

fn plainest_ring(mut ring: [u8; 8]) -> [u8; 8] {
    // An open square has a parent beside it, so a ring with no blocked neighbour never occurs.
    if ring.iter().step_by(2).all(|&square| square != BLOCKED) {
        return [BLOCKED; 8];
    }
    for corner in [1, 3, 5, 7] {
        if ring[corner - 1] == BLOCKED && ring[(corner + 1) % 8] == BLOCKED {
            ring[corner] = BLOCKED;
        }
    }
    let images = [0, 2, 4, 6].into_iter().flat_map(|turn| [(turn, 1), (turn, 7)]);
    images.map(|(turn, way)| std::array::from_fn(|at| ring[(turn + way * at) % 8])).fold(ring, Ord::min)
}

fn plainest_arm([near, left, far, right, far_left, beyond, far_right]: [u8; 7]) -> [u8; 7] {
    let if_reached = |square, ways: u8| if ways == BLOCKED { BLOCKED } else { square };
    let (far_left, far_right) = (if_reached(far_left, left | far), if_reached(far_right, right | far));
    let beyond = if_reached(beyond, far);
    let arm = [near, left, far, right, far_left, beyond, far_right];
    if near == BLOCKED { [BLOCKED; 7] } else { arm.min([near, right, far, left, far_right, beyond, far_left]) }
}
