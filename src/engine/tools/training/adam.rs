//! Gradient descent by AdamW, with a running average of the weights that plays better than they do.

use rand::RngExt;

use super::{games::Sample, tape::Tape};
use crate::engine::net::layout::{MATRIX_ROWS, ROOM, ROWS, VALUE_BIAS};
use crate::engine::net::{FloatWeights, Shape, Vector, WIDTH};
use crate::engine::{Random, cpu};

pub const BATCH: usize = 256;
const WARM_UP_STEPS: f32 = 100.0;
const WEIGHT_DECAY: f32 = 0.02;
/// Keeps one sample from throwing a rare pattern far.
const LEAST_DEVIATION: f32 = 0.02;

pub fn random_weights(random: &mut Random) -> FloatWeights {
    let row = |row| {
        // Patterns start at nothing, so that a rare one adds no noise.
        let spread = if row < VALUE_BIAS.end() {
            0.2
        } else if row < ROOM.end() {
            0.1
        } else {
            0.0
        };
        Vector(std::array::from_fn(|_| spread * random.random_range(-1.0..1.0)))
    };
    FloatWeights { shape: Shape::Full, rows: (0..ROWS).map(row).collect() }
}

pub struct Adam {
    weights: FloatWeights,
    average: FloatWeights,
    gradient: Vec<Vector>,
    momentum: Vec<Vector>,
    variance: Vec<Vector>,
    steps: f32,
}

impl Adam {
    pub fn new(weights: FloatWeights) -> Self {
        let zeros = || vec![Vector::ZERO; ROWS];
        Self { average: weights.clone(), weights, gradient: zeros(), momentum: zeros(), variance: zeros(), steps: 0.0 }
    }

    pub const fn average(&self) -> &FloatWeights {
        &self.average
    }

    pub fn update_average(&mut self) {
        let share = (200.0 / self.steps).clamp(0.04, 1.0);
        for (average, row) in self.average.rows.iter_mut().zip(&self.weights.rows) {
            average.add_scaled(&average.clone(), -share);
            average.add_scaled(row, share);
        }
    }

    /// Learns from one batch.
    pub fn step<'a>(&mut self, tape: &mut Tape, batch: impl Iterator<Item = &'a Sample>, rate: f32) {
        let column = |row: usize| {
            Vector(std::array::from_fn(|lane| self.weights.rows[row / WIDTH * WIDTH + lane].0[row % WIDTH]))
        };
        let transposed: Vec<Vector> = (0..MATRIX_ROWS).map(column).collect();
        self.steps += 1.0;
        let rate = rate * (self.steps / WARM_UP_STEPS).min(1.0);
        cpu::fastest(
            #[inline(always)]
            || {
                for sample in batch {
                    tape.measure(&self.weights, sample);
                    tape.add_gradient(&self.weights, &transposed, &mut self.gradient);
                }
                self.descend(rate);
            },
        );
    }

    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        /// Keeps idle averages out of the subnormal numbers, which are slow.
        const TRICKLE: f32 = 1e-12;
        let decay = 1.0 - rate * WEIGHT_DECAY;
        let unbias = 1.0 / (1.0 - 0.999f32.powf(self.steps));
        for row in 0..ROWS {
            let gradient = std::mem::replace(&mut self.gradient[row], Vector::ZERO).0;
            let momentum = &mut self.momentum[row].0;
            let variance = &mut self.variance[row].0;
            let weights = &mut self.weights.rows[row].0;
            for lane in 0..WIDTH {
                momentum[lane] = 0.9 * momentum[lane] + 0.1 * gradient[lane] + TRICKLE;
                variance[lane] = 0.999 * variance[lane] + 0.001 * gradient[lane] * gradient[lane] + TRICKLE;
                weights[lane] = weights[lane] * decay
                    - rate * momentum[lane] / ((variance[lane] * unbias).sqrt() + LEAST_DEVIATION);
            }
        }
    }
}
