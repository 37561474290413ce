//! Sets of squares that can spread to their neighbours all at once.

use std::ops::{BitAnd, BitOr, Sub};

/// One bit for each place in the rules' 16×16 grid, whose margin keeps a spreading set from wrapping round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits(pub [u64; 4]);

/// The steps from a place to its four neighbours, going round.
pub const STEPS: [i8; 4] = [1, 16, -1, -16];

/// Each place's four neighbours.
static AROUND: [Bits; 256] = {
    let mut table = [Bits::EMPTY; 256];
    let mut place = 0;
    while place < 256 {
        table[place] = Bits::single(place as u8).beside();
        place += 1;
    }
    table
};

impl Bits {
    pub const EMPTY: Self = Self([0; 4]);

    #[inline(always)]
    pub const fn single(place: u8) -> Self {
        let (word, bit) = (place >> 6, place & 63);
        Self([
            ((word == 0) as u64) << bit,
            ((word == 1) as u64) << bit,
            ((word == 2) as u64) << bit,
            ((word == 3) as u64) << bit,
        ])
    }

    #[inline(always)]
    pub fn around(place: u8) -> Self {
        AROUND[usize::from(place)]
    }

    /// The places next to a member.
    #[inline(always)]
    pub const fn beside(self) -> Self {
        const fn spread(below: u64, word: u64, above: u64) -> u64 {
            word << 1 | word >> 1 | word << 16 | word >> 16 | below >> 48 | above << 48
        }
        let [a, b, c, d] = self.0;
        Self([spread(0, a, b), spread(a, b, c), spread(b, c, d), spread(c, d, 0)])
    }

    /// Everything that can be reached from this set without leaving `area`, of which it is a part.
    #[inline(always)]
    pub fn flood(mut self, area: Self) -> Self {
        loop {
            let grown = (self | self.beside()) & area;
            // Adding carries a seed along its file to the end of the area.
            let grown = grown.zip(area, |seeds, area| seeds | (area.wrapping_add(seeds) ^ area) & area);
            if (grown - self).is_empty() || (area - grown).is_empty() {
                return grown;
            }
            self = grown;
        }
    }

    /// Takes out one connected part.
    #[inline(always)]
    pub fn pop_region(&mut self) -> Option<Self> {
        let region = Self::single(self.first()?).flood(*self);
        *self = *self - region;
        Some(region)
    }

    #[inline(always)]
    pub fn first(self) -> Option<u8> {
        let low = u128::from(self.0[0]) | u128::from(self.0[1]) << 64;
        let high = u128::from(self.0[2]) | u128::from(self.0[3]) << 64;
        let place = if low == 0 { 128 + high.trailing_zeros() } else { low.trailing_zeros() };
        u8::try_from(place).ok()
    }

    #[inline(always)]
    pub fn contains(&self, place: u8) -> bool {
        self.0[usize::from(place >> 6)] >> (place & 63) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones() + self.0[3].count_ones()) as usize
    }

    #[inline(always)]
    pub fn hash(self, seed: u64) -> u64 {
        let [a, b, c, d] = self.0;
        mix(mix(mix(mix(seed ^ a) ^ b) ^ c) ^ d)
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2]), join(a[3], b[3])])
    }
}

/// Scrambles a number, one to one.
#[inline(always)]
pub const fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 31).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (value ^ value >> 29).wrapping_mul(0x94d0_49bb_1331_11eb)
}

pub struct Places(Bits);

impl Iterator for Places {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let place = self.0.first()?;
        let [a, b, c, d] = self.0.0;
        let (low, high) = (u128::from(a) | u128::from(b) << 64, u128::from(c) | u128::from(d) << 64);
        let (low, high) = (low & low.wrapping_sub(1), high & high.wrapping_sub(u128::from(low == 0)));
        self.0 = Bits([low as u64, (low >> 64) as u64, high as u64, (high >> 64) as u64]);
        Some(place)
    }
}

impl IntoIterator for Bits {
    type Item = u8;
    type IntoIter = Places;

    #[inline(always)]
    fn into_iter(self) -> Places {
        Places(self)
    }
}

impl FromIterator<u8> for Bits {
    fn from_iter<I: IntoIterator<Item = u8>>(places: I) -> Self {
        places.into_iter().fold(Self::EMPTY, |set, place| set | Self::single(place))
    }
}

impl BitAnd for Bits {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Bits {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for Bits {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
