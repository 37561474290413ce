//! The one shape of data in the network as training sees it, and plain loops over it that compile to vector
//! instructions.

pub const WIDTH: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Vector(pub [f32; WIDTH]);

impl Vector {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for lane in 0..WIDTH {
            self.0[lane] += other.0[lane];
        }
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, scale: f32) {
        for lane in 0..WIDTH {
            self.0[lane] += other.0[lane] * scale;
        }
    }

    /// Adds the product of `input` and the matrix that starts at `rows[0]`.
    #[inline(always)]
    pub fn add_product(&mut self, rows: &[Self], input: &Self) {
        let mut sum = *self;
        let rows = &rows[..WIDTH];
        for lane in input.active_lanes() {
            sum.add_scaled(&rows[lane], input.0[lane]);
        }
        *self = sum;
    }

    /// Those that hold more than nothing. Rectifying leaves few.
    #[inline(always)]
    pub fn active_lanes(&self) -> impl Iterator<Item = usize> {
        let mut active = 0u64;
        for lane in 0..WIDTH {
            active |= u64::from(self.0[lane] != 0.0) << lane;
        }
        std::iter::from_fn(move || {
            let lane = active.trailing_zeros() as usize;
            active &= active.wrapping_sub(1);
            (lane < WIDTH).then_some(lane)
        })
    }

    #[inline(always)]
    pub fn rectify(&mut self) {
        for lane in &mut self.0 {
            *lane = if *lane > 0.0 { *lane } else { 0.0 };
        }
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; 8];
        for (own, other) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            for lane in 0..8 {
                sums[lane] += own[lane] * other[lane];
            }
        }
        ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
    }
}

/// `e` to this power, within 0.02 %. The standard one differs between platforms, and is slower.
#[inline(always)]
pub fn exp(power: f32) -> f32 {
    let doublings = power.clamp(-80.0, 80.0) * std::f32::consts::LOG2_E + 127.0;
    let whole = doublings as i32;
    let part = doublings - whole as f32;
    f32::from_bits((whole as u32) << 23) * (1.0 + part * (0.695_502 + part * (0.226_270 + part * 0.078_024)))
}

#[inline(always)]
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + exp(-log_odds))
}
