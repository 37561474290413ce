//! The learned numbers, and their file: for each row, a scale and then a signed byte for each weight.

use super::layout::ROWS;
use super::vector::{Vector, WIDTH};
use crate::engine::seal::{sealed, unsealed};

const ROW_BYTES: usize = 4 + WIDTH;

#[derive(Clone)]
pub struct Weights(pub Vec<Vector>);

/// Two sets of weights for the one model.
#[derive(Clone)]
pub struct Networks {
    /// Expects the best play from both sides.
    pub judge: Weights,
    /// Expects the mover to be fallible.
    pub guile: Weights,
}

impl Networks {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let bytes = unsealed(bytes).filter(|bytes| bytes.len() == 2 * ROWS * ROW_BYTES)?;
        let read = |rows: &[[u8; ROW_BYTES]]| Weights(rows.iter().map(read_row).collect());
        let (judge, guile) = bytes.as_chunks().0.split_at(ROWS);
        Some(Self { judge: read(judge), guile: read(guile) })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        sealed(self.judge.0.iter().chain(&self.guile.0).flat_map(write_row).collect())
    }
}

fn read_row(&[a, b, c, d, ref steps @ ..]: &[u8; ROW_BYTES]) -> Vector {
    let scale = f32::from_le_bytes([a, b, c, d]);
    Vector(steps.map(|step| f32::from(step.cast_signed()) * scale))
}

fn write_row(Vector(row): &Vector) -> impl Iterator<Item = u8> {
    let scale = row.iter().fold(1e-6, |largest, weight| weight.abs().max(largest)) / 127.0;
    scale.to_le_bytes().into_iter().chain(row.map(|weight| ((weight / scale).round() as i8).cast_unsigned()))
}
