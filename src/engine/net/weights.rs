//! The learned numbers as 16-bit integers, and the network's arithmetic on them. It is exact, so every platform
//! gets the same result.

use super::layout::{MATRIX_ROWS, Shape};
use super::product::{Lanes, Matrix};
use super::{Arithmetic, FloatWeights, Vector, WIDTH};
use crate::engine::cpu::Avx2;

/// The integer that stands for 1 in a row or a vector.
const ONE: f32 = 256.0;

/// One network, ready to play.
#[derive(Clone)]
pub struct Weights {
    pub shape: Shape,
    matrices: Vec<Matrix>,
    rows: Vec<Lanes>,
}

impl Weights {
    pub fn new(FloatWeights { shape, rows }: &FloatWeights) -> Self {
        let rounded = |row: &Vector| Lanes(row.0.map(|weight| (weight * ONE).round() as i16));
        Self {
            shape: *shape,
            matrices: rows[..MATRIX_ROWS].as_chunks().0.iter().map(Matrix::new).collect(),
            rows: rows.iter().map(rounded).collect(),
        }
    }

    /// Reads a file of exactly this many networks.
    pub fn from_bytes<const N: usize>(bytes: &[u8]) -> Option<[Self; N]> {
        let networks: [FloatWeights; N] = FloatWeights::from_bytes(bytes)?.try_into().ok()?;
        Some(networks.each_ref().map(Self::new))
    }
}

pub struct Integers<'a> {
    pub weights: &'a Weights,
    pub outputs: &'a mut Vec<f32>,
    pub avx2: Option<Avx2>,
}

impl Arithmetic for Integers<'_> {
    type Vector = Lanes;

    #[inline(always)]
    fn zero(&mut self) -> Lanes {
        Lanes([0; WIDTH])
    }

    #[inline(always)]
    fn plus(&mut self, mut sum: Lanes, other: &Lanes) -> Lanes {
        for lane in 0..WIDTH {
            sum.0[lane] = sum.0[lane].saturating_add(other.0[lane]);
        }
        sum
    }

    #[inline(always)]
    fn plus_rows(&mut self, mut sum: Lanes, rows: &[u16]) -> Lanes {
        for &row in rows {
            sum = self.plus(sum, &self.weights.rows[usize::from(row)]);
        }
        sum
    }

    #[inline(always)]
    fn plus_product(&mut self, sum: Lanes, matrix: u16, input: &Lanes) -> Lanes {
        let product = self.weights.matrices[usize::from(matrix) / WIDTH].times(input, self.avx2);
        self.plus(sum, &product)
    }

    #[inline(always)]
    fn greater(&mut self, mut one: Lanes, other: &Lanes) -> Lanes {
        for lane in 0..WIDTH {
            one.0[lane] = one.0[lane].max(other.0[lane]);
        }
        one
    }

    #[inline(always)]
    fn rectified(&mut self, mut vector: Lanes) -> Lanes {
        for lane in &mut vector.0 {
            *lane = if *lane > 0 { *lane } else { 0 };
        }
        vector
    }

    #[inline(always)]
    fn output(&mut self, vector: &Lanes, row: u16) {
        let row = &self.weights.rows[usize::from(row)];
        let mut sum = 0i32;
        for lane in 0..WIDTH {
            sum = sum.wrapping_add(i32::from(vector.0[lane]) * i32::from(row.0[lane]));
        }
        self.outputs.push(sum as f32 / (ONE * ONE));
    }
}
