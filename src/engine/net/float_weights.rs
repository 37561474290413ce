//! The learned numbers, and their file: for each row, a scale and then a small whole number for each weight.

use std::ops::Range;

use super::layout::{PROOF_SIZE, ROWS, VALUE, WAIT};
use super::vector::{Vector, WIDTH};
use crate::engine::{checksum, state::mix};

/// One network, as it is trained and stored.
#[derive(Clone)]
pub struct FloatWeights(pub Vec<Vector>);

impl FloatWeights {
    pub fn from_bytes<const N: usize>(bytes: &[u8]) -> Option<[Self; N]> {
        Self::read(checksum::verify(bytes)?, 0..0)
    }

    /// Release 1.0 kept the search's network and the two for traps in one file, with a checksum of its own and no
    /// rows for the size of a proof.
    pub fn from_first_release(bytes: &[u8]) -> Option<[Self; 3]> {
        let (content, sum) = bytes.split_last_chunk()?;
        let is_whole = content.iter().fold(0, |sum, &byte| mix(sum ^ u64::from(byte))) == u64::from_le_bytes(*sum);
        Self::read(is_whole.then_some(content)?, VALUE.end()..PROOF_SIZE.end())
    }

    fn read<const N: usize>(mut rest: &[u8], absent: Range<usize>) -> Option<[Self; N]> {
        let mut next = |row| if absent.contains(&row) { Some(Vector::ZERO) } else { read_row(&mut rest, bits(row)) };
        let mut network = || (0..ROWS).map(&mut next).collect::<Option<_>>().map(Self);
        let networks: Vec<Self> = (0..N).map(|_| network()).collect::<Option<_>>()?;
        networks.try_into().ok().filter(|_| rest.is_empty())
    }

    pub fn to_bytes(networks: &[Self]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for weights in networks {
            weights.0.iter().enumerate().for_each(|(row, vector)| write_row(vector, bits(row), &mut bytes));
        }
        checksum::append(bytes)
    }
}

/// The bits of each weight, and so the bytes of each eight. Features are many and their errors cancel, so they get
/// fewer.
const fn bits(row: usize) -> usize {
    if row < WAIT.end() { 8 } else { 5 }
}

/// The number that stands for 0, which is also the most steps on either side of it.
const fn middle(bits: usize) -> f32 {
    ((1 << (bits - 1)) - 1) as f32
}

fn read_row(bytes: &mut &[u8], bits: usize) -> Option<Vector> {
    let scale = f32::from_bits(u32::from(u16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?)) << 16);
    let mut row = Vector::ZERO;
    for eight in row.0.as_chunks_mut::<8>().0 {
        let word = bytes.split_off(..bits)?.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        *eight = std::array::from_fn(|at| ((word >> (at * bits) & ((1 << bits) - 1)) as f32 - middle(bits)) * scale);
    }
    Some(row)
}

fn write_row(Vector(row): &Vector, bits: usize, bytes: &mut Vec<u8>) {
    const { assert!(WIDTH.is_multiple_of(8)) };
    let largest = row.iter().fold(1e-6, |largest, weight| weight.abs().max(largest));
    let upper_half = (largest / middle(bits)).to_bits().div_ceil(1 << 16);
    let step = |weight: f32| (weight / f32::from_bits(upper_half << 16) + middle(bits)).round() as u64;
    bytes.extend((upper_half as u16).to_le_bytes());
    for eight in row.as_chunks::<8>().0 {
        bytes.extend(&eight.iter().rfold(0, |word, &weight| word << bits | step(weight)).to_le_bytes()[..bits]);
    }
}
