//! The network's arithmetic, recorded so that it can be run backwards for the gradient.

use std::fmt;

use super::games::Sample;
use crate::engine::net::{Arithmetic, FloatWeights, Model, Vector, WIDTH, log_proof_size, sigmoid};
use crate::engine::state::Play;

/// The policy's weight in the loss, against 1 for the value's.
const POLICY_WEIGHT: f32 = 0.7;
const SIZE_WEIGHT: f32 = 0.5;
/// A size is learned by the chance of its result, but never not at all.
const LEAST_CHANCE: f32 = 0.02;

/// How far a network was off, summed over some samples.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    count: f32,
    value: f32,
    policy: f32,
    size: f32,
}

impl std::ops::AddAssign for Errors {
    fn add_assign(&mut self, Self { count, value, policy, size }: Self) {
        self.count += count;
        self.value += value;
        self.policy += policy;
        self.size += size;
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [value, policy, size] = [self.value, self.policy, self.size].map(|sum| sum / self.count.max(1.0));
        write!(f, "off on new ones by: value {value:.4}, policy {policy:.4}")?;
        if size > 0.0 { write!(f, ", log of proof size {size:.4}") } else { Ok(()) }
    }
}

/// How a vector was made from earlier ones.
enum Operation {
    Zero,
    Plus(usize, usize),
    PlusRows(usize, std::ops::Range<usize>),
    PlusProduct { sum: usize, matrix: usize, input: usize },
    Greater(usize, usize),
    Rectified(usize),
}

struct Output {
    vector: usize,
    row: usize,
    value: f32,
    slope: f32,
}

#[derive(Default)]
struct Record {
    operations: Vec<Operation>,
    vectors: Vec<Vector>,
    rows: Vec<u16>,
    outputs: Vec<Output>,
}

#[derive(Default)]
pub struct Tape {
    model: Model<usize>,
    record: Record,
    choices: Vec<Play>,
    slopes: Vec<Vector>,
}

impl Tape {
    /// Runs the network on a sample, and returns its errors.
    #[inline(always)]
    pub fn measure(&mut self, weights: &FloatWeights, sample: &Sample) -> Errors {
        let Record { operations, vectors, rows, outputs } = &mut self.record;
        operations.clear();
        vectors.clear();
        rows.clear();
        outputs.clear();
        sample.state.list_choices(&mut self.choices);
        let mut recorder = Recorder { weights: &weights.rows, record: &mut self.record };
        self.model.run(&mut recorder, weights.shape, &sample.state, &self.choices);

        let ([value, sizes @ ..], moves) =
            self.record.outputs.split_first_chunk_mut::<3>().expect("the model gives three");
        Errors {
            count: 1.0,
            value: grade_value(value, sample),
            policy: grade_policy(moves, sample),
            size: grade_sizes(sizes, sample),
        }
    }

    /// Adds the gradient for the sample last measured. `transposed` has the weights' matrices, each transposed.
    #[inline(always)]
    pub fn add_gradient(&mut self, weights: &FloatWeights, transposed: &[Vector], gradient: &mut [Vector]) {
        let Record { operations, vectors, rows, outputs } = &self.record;
        let slopes = &mut self.slopes;
        slopes.clear();
        slopes.resize(vectors.len(), Vector::ZERO);
        for output in outputs {
            slopes[output.vector].add_scaled(&weights.rows[output.row], output.slope);
            gradient[output.row].add_scaled(&vectors[output.vector], output.slope);
        }
        for (made, operation) in operations.iter().enumerate().rev() {
            let mut slope = slopes[made];
            match *operation {
                Operation::Zero => {}
                Operation::Plus(one, other) => {
                    slopes[one].add(&slope);
                    slopes[other].add(&slope);
                }
                Operation::PlusRows(sum, ref range) => {
                    slopes[sum].add(&slope);
                    for &row in &rows[range.clone()] {
                        gradient[usize::from(row)].add(&slope);
                    }
                }
                Operation::PlusProduct { sum, matrix, input } => {
                    slopes[sum].add(&slope);
                    slopes[input].add_product(&transposed[matrix..], &slope);
                    for lane in vectors[input].active_lanes() {
                        gradient[matrix + lane].add_scaled(&slope, vectors[input].0[lane]);
                    }
                }
                Operation::Greater(one, other) => {
                    let is_first = |lane: usize| vectors[one].0[lane] >= vectors[other].0[lane];
                    let first = Vector(std::array::from_fn(|lane| if is_first(lane) { slope.0[lane] } else { 0.0 }));
                    slope.add_scaled(&first, -1.0);
                    slopes[one].add(&first);
                    slopes[other].add(&slope);
                }
                Operation::Rectified(input) => {
                    for lane in 0..WIDTH {
                        slope.0[lane] = if vectors[made].0[lane] > 0.0 { slope.0[lane] } else { 0.0 };
                    }
                    slopes[input].add(&slope);
                }
            }
        }
    }
}

/// Like the next two, it gives its output a slope, and returns the error.
#[inline(always)]
fn grade_value(value: &mut Output, sample: &Sample) -> f32 {
    let chance = sigmoid(value.value);
    value.slope = chance - sample.chance;
    divergence(sample.chance, chance) + divergence(1.0 - sample.chance, 1.0 - chance)
}

#[inline(always)]
fn grade_policy(moves: &mut [Output], sample: &Sample) -> f32 {
    let total: f32 = sample.shares.iter().copied().map(f32::from).sum();
    if total == 0.0 {
        return 0.0;
    }
    let best = moves.iter().map(|output| output.value).fold(f32::MIN, f32::max);
    let sum: f32 = moves.iter().map(|output| (output.value - best).exp()).sum();
    let mut error = 0.0;
    for (output, &share) in moves.iter_mut().zip(&sample.shares) {
        let guess = (output.value - best).exp() / sum;
        let target = f32::from(share) / total;
        output.slope = POLICY_WEIGHT * (guess - target);
        error += divergence(target, guess);
    }
    error
}

#[inline(always)]
fn grade_sizes(sizes: &mut [Output], sample: &Sample) -> f32 {
    let Some(targets) = sample.log_proof_sizes else { return 0.0 };
    let chances = [1.0 - sample.chance, sample.chance];
    let mut error = 0.0;
    for ((size, target), chance) in sizes.iter_mut().zip(targets).zip(chances) {
        let excess = log_proof_size(size.value) - target;
        size.slope = SIZE_WEIGHT * chance.max(LEAST_CHANCE) * excess.clamp(-1.0, 1.0);
        error += chance * excess.abs();
    }
    error
}

/// One term of the Kullback-Leibler divergence.
#[inline(always)]
fn divergence(target: f32, guess: f32) -> f32 {
    if target > 0.0 { target * (target / guess.max(1e-6)).ln() } else { 0.0 }
}

struct Recorder<'a> {
    weights: &'a [Vector],
    record: &'a mut Record,
}

impl Recorder<'_> {
    #[inline(always)]
    fn push(&mut self, operation: Operation, vector: Vector) -> usize {
        self.record.operations.push(operation);
        self.record.vectors.push(vector);
        self.record.vectors.len() - 1
    }
}

impl Arithmetic for Recorder<'_> {
    type Vector = usize;

    #[inline(always)]
    fn zero(&mut self) -> usize {
        self.push(Operation::Zero, Vector::ZERO)
    }

    #[inline(always)]
    fn plus(&mut self, sum: usize, &other: &usize) -> usize {
        let mut vector = self.record.vectors[sum];
        vector.add(&self.record.vectors[other]);
        self.push(Operation::Plus(sum, other), vector)
    }

    #[inline(always)]
    fn plus_rows(&mut self, sum: usize, rows: &[u16]) -> usize {
        let mut vector = self.record.vectors[sum];
        let start = self.record.rows.len();
        for &row in rows {
            vector.add(&self.weights[usize::from(row)]);
        }
        self.record.rows.extend_from_slice(rows);
        self.push(Operation::PlusRows(sum, start..start + rows.len()), vector)
    }

    #[inline(always)]
    fn plus_product(&mut self, sum: usize, matrix: u16, &input: &usize) -> usize {
        let mut vector = self.record.vectors[sum];
        let matrix = usize::from(matrix);
        vector.add_product(&self.weights[matrix..], &self.record.vectors[input]);
        self.push(Operation::PlusProduct { sum, matrix, input }, vector)
    }

    #[inline(always)]
    fn greater(&mut self, one: usize, &other: &usize) -> usize {
        let [first, second] = [one, other].map(|at| &self.record.vectors[at].0);
        let vector = Vector(std::array::from_fn(|lane| first[lane].max(second[lane])));
        self.push(Operation::Greater(one, other), vector)
    }

    #[inline(always)]
    fn rectified(&mut self, input: usize) -> usize {
        let mut vector = self.record.vectors[input];
        vector.rectify();
        self.push(Operation::Rectified(input), vector)
    }

    #[inline(always)]
    fn output(&mut self, &vector: &usize, row: u16) {
        let value = self.record.vectors[vector].dot(&self.weights[usize::from(row)]);
        self.record.outputs.push(Output { vector, row: row.into(), value, slope: 0.0 });
    }
}
