//! A matrix times a vector, where the network spends most of its time.
//!
//! AVX2 and `simd128` can multiply two pairs of 16-bit numbers and add them in one step, so inputs are taken in
//! pairs. Rectifying leaves many pairs at nothing, and those are skipped.

use bytemuck::{Pod, Zeroable};

use super::{Vector, WIDTH};
use crate::engine::cpu::Avx2;

/// The bits of a matrix's weight that lie after the point.
const FRACTION_BITS: i32 = 12;
const HALF: i32 = 1 << (FRACTION_BITS - 1);
const PAIRS: usize = WIDTH / 2;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Lanes(pub [i16; WIDTH]);

/// For each pair of inputs and each output, the two weights.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Matrix([[[i16; 2]; WIDTH]; PAIRS]);

impl Matrix {
    pub fn new(rows: &[Vector; WIDTH]) -> Self {
        let weight = |row: usize, lane: usize| (rows[row].0[lane] * (1 << FRACTION_BITS) as f32).round() as i16;
        Self(std::array::from_fn(|pair| std::array::from_fn(|lane| [0, 1].map(|at| weight(2 * pair + at, lane)))))
    }

    #[inline(always)]
    pub fn times(&self, input: &Lanes, _avx2: Option<Avx2>) -> Lanes {
        #[cfg(target_arch = "x86_64")]
        if _avx2.is_some() {
            // SAFETY: an `Avx2` exists only on a processor that has those instructions.
            return unsafe { self.times_with_avx2(input) };
        }
        self.times_anywhere(input)
    }

    #[cfg(not(target_feature = "simd128"))]
    fn times_anywhere(&self, input: &Lanes) -> Lanes {
        let mut sums = [HALF; WIDTH];
        for (row, &[a, b]) in self.0.iter().zip(input.0.as_chunks().0).filter(|(_, pair)| **pair != [0, 0]) {
            for (sum, &[x, y]) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_add(i32::from(a) * i32::from(x)).wrapping_add(i32::from(b) * i32::from(y));
            }
        }
        Lanes(sums.map(|sum| (sum >> FRACTION_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16))
    }

    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn times_anywhere(&self, input: &Lanes) -> Lanes {
        use bytemuck::{cast, cast_ref};
        use std::arch::wasm32::*;

        let pairs = cast_ref::<_, [i32; PAIRS]>(input);
        let mut active = 0u32;
        for (at, &four) in cast_ref::<_, [v128; PAIRS / 4]>(input).iter().enumerate() {
            active |= u32::from(i32x4_bitmask(i32x4_ne(four, i32x4_splat(0)))) << (4 * at);
        }
        let rows = cast_ref::<_, [[v128; WIDTH / 4]; PAIRS]>(self);
        let mut sums = [i32x4_splat(HALF); WIDTH / 4];
        while active != 0 {
            let pair = active.trailing_zeros() as usize;
            active &= active - 1;
            for (sum, &weights) in sums.iter_mut().zip(&rows[pair]) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(weights, i32x4_splat(pairs[pair])));
            }
        }
        let half = |at: usize| i32x4_shr(sums[at], FRACTION_BITS as u32);
        cast::<[v128; WIDTH / 8], _>(std::array::from_fn(|at| i16x8_narrow_i32x4(half(2 * at), half(2 * at + 1))))
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    #[inline]
    fn times_with_avx2(&self, input: &Lanes) -> Lanes {
        use bytemuck::{cast, cast_ref};
        use std::arch::x86_64::*;

        let pairs = cast_ref::<_, [i32; PAIRS]>(input);
        let mut active = (1u32 << PAIRS) - 1;
        for (at, &eight) in cast_ref::<_, [__m256i; PAIRS / 8]>(input).iter().enumerate() {
            let idle = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(eight, _mm256_setzero_si256())));
            active ^= (idle as u32) << (8 * at);
        }
        let rows = cast_ref::<_, [[__m256i; WIDTH / 8]; PAIRS]>(self);
        let mut sums = [_mm256_set1_epi32(HALF); WIDTH / 8];
        while active != 0 {
            let pair = active.trailing_zeros() as usize;
            active &= active - 1;
            for (sum, &weights) in sums.iter_mut().zip(&rows[pair]) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(weights, _mm256_set1_epi32(pairs[pair])));
            }
        }
        let mut product = [_mm256_setzero_si256(); WIDTH / 16];
        for (sixteen, &[low, high]) in product.iter_mut().zip(sums.as_chunks().0) {
            let (low, high) = (_mm256_srai_epi32::<FRACTION_BITS>(low), _mm256_srai_epi32::<FRACTION_BITS>(high));
            // Packing interleaves the two halves' quarters.
            *sixteen = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high));
        }
        cast(product)
    }
}
