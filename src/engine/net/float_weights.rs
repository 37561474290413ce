//! The learned numbers, and their file: for each row, a scale and then a small whole number for each weight.

use super::layout::{PROOF_SIZE, ROWS, Shape, VALUE, WAIT};
use super::vector::{Vector, WIDTH};
use crate::engine::{checksum, state::mix};

/// One network, as it is trained and stored.
#[derive(Clone)]
pub struct FloatWeights {
    pub shape: Shape,
    /// Those that its shape lacks are all 0.
    pub rows: Vec<Vector>,
}

impl FloatWeights {
    /// Reads a file of networks. The full ones come first, and the file's length tells how many they are.
    pub fn from_bytes(bytes: &[u8]) -> Option<Vec<Self>> {
        let mut rest = checksum::verify(bytes)?;
        let mut networks = Vec::new();
        while !rest.is_empty() {
            let shape = if rest.len().is_multiple_of(length(Shape::Light)) { Shape::Light } else { Shape::Full };
            networks.push(Self::read(&mut rest, shape, |row| shape.has(row))?);
        }
        Some(networks)
    }

    /// Release 1.0 kept the search's network and the two for traps in one file, with a checksum of its own and no
    /// rows for the size of a proof.
    pub fn from_first_release(bytes: &[u8]) -> Option<[Self; 3]> {
        let (mut rest, sum) = bytes.split_last_chunk()?;
        let is_whole = rest.iter().fold(0, |sum, &byte| mix(sum ^ u64::from(byte))) == u64::from_le_bytes(*sum);
        let is_stored = |row| Shape::Light.has(row) && !(VALUE.end()..PROOF_SIZE.end()).contains(&row);
        let mut next = || Self::read(&mut rest, Shape::Light, is_stored);
        let networks = [next()?, next()?, next()?];
        (is_whole && rest.is_empty()).then_some(networks)
    }

    fn read(bytes: &mut &[u8], shape: Shape, is_stored: impl Fn(usize) -> bool) -> Option<Self> {
        let row = |row| if is_stored(row) { read_row(bytes, bits(row)) } else { Some(Vector::ZERO) };
        Some(Self { shape, rows: (0..ROWS).map(row).collect::<Option<_>>()? })
    }

    /// Any full networks must come first.
    pub fn to_bytes(networks: &[Self]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Self { shape, rows } in networks {
            for row in (0..ROWS).filter(|&row| shape.has(row)) {
                write_row(&rows[row], bits(row), &mut bytes);
            }
        }
        checksum::append(bytes)
    }
}

/// The bytes of one network.
fn length(shape: Shape) -> usize {
    (0..ROWS).filter(|&row| shape.has(row)).map(|row| size_of::<u16>() + WIDTH / 8 * bits(row)).sum()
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

/// The size of a row's steps. Only the upper half of its bits is stored.
fn scale(row: &[f32], bits: usize) -> f32 {
    let largest = row.iter().fold(1e-6, |largest, weight| weight.abs().max(largest));
    let rounded_up = |steps: f32| f32::from_bits((largest / steps).to_bits().next_multiple_of(1 << 16));
    // Rounding up can leave the largest weight a step short. Such a row keeps its scale when it is saved again.
    let fewer = middle(bits) - 1.0;
    let was_saved = largest == fewer * rounded_up(fewer) && row.iter().all(|weight| weight % rounded_up(fewer) == 0.0);
    rounded_up(if was_saved { fewer } else { middle(bits) })
}

fn write_row(Vector(row): &Vector, bits: usize, bytes: &mut Vec<u8>) {
    const { assert!(WIDTH.is_multiple_of(8)) };
    let scale = scale(row, bits);
    let step = |weight: f32| (weight / scale + middle(bits)).round() as u64;
    bytes.extend(((scale.to_bits() >> 16) as u16).to_le_bytes());
    for eight in row.as_chunks::<8>().0 {
        bytes.extend(&eight.iter().rfold(0, |word, &weight| word << bits | step(weight)).to_le_bytes()[..bits]);
    }
}
