//! The network. It has the shape of the formula: squares feed their gates, gates feed the top, and the
//! verdict flows back out to score each move.

use super::features::Features;
use super::layout::{
    FROM_SQUARES, FROM_TOP, GATE_BIAS, INWARD, INWARD_AGAIN, OUTWARD, POLICY, PROOF_SIZE, TO_DEAD, TO_POLICY, TO_VALUE,
    TURN_ROUND, VALUE, VALUE_BIAS, WAIT,
};
use crate::engine::state::{DEAD, Play, State, TOP};

/// The operations that the network is made of. Playing just does them; training also records them.
pub trait Arithmetic {
    type Vector: Copy;

    fn zero(&mut self) -> Self::Vector;
    fn plus(&mut self, sum: Self::Vector, other: &Self::Vector) -> Self::Vector;
    fn plus_rows(&mut self, sum: Self::Vector, rows: &[u16]) -> Self::Vector;
    fn plus_product(&mut self, sum: Self::Vector, matrix: u16, input: &Self::Vector) -> Self::Vector;
    fn rectified(&mut self, vector: Self::Vector) -> Self::Vector;
    /// Emits the dot product with a row as the next output.
    fn output(&mut self, vector: &Self::Vector, row: u16);
}

/// Room for one pass through the network.
pub struct Model<V> {
    features: Features,
    squares: Vec<V>,
    gates: Vec<V>,
}

impl<V> Default for Model<V> {
    fn default() -> Self {
        Self { features: Features::default(), squares: Vec::new(), gates: Vec::new() }
    }
}

impl<V: Copy> Model<V> {
    #[inline(always)]
    pub fn read(&mut self, state: &State) {
        self.features.read(state);
    }

    /// For the state last read, outputs the mover's log odds of winning, the two sizes of proof, and then a score
    /// for each choice.
    #[inline(always)]
    pub fn run(&mut self, math: &mut impl Arithmetic<Vector = V>, state: &State, choices: &[Play]) {
        let whole = self.gather(math, state);
        let zero = math.zero();
        let verdict = math.plus_rows(zero, &[VALUE_BIAS.at([])]);
        let verdict = math.plus_product(verdict, TO_VALUE.at([0]), &whole);
        let verdict = math.rectified(verdict);
        for row in [VALUE.at([]), PROOF_SIZE.at([0]), PROOF_SIZE.at([1])] {
            math.output(&verdict, row);
        }
        if choices.len() > 1 {
            self.spread(math, state, &whole);
            self.score(math, state, choices);
        }
    }

    /// Works inward, and returns a summary of the whole state.
    #[inline(always)]
    fn gather(&mut self, math: &mut impl Arithmetic<Vector = V>, state: &State) -> V {
        let zero = math.zero();
        self.squares.clear();
        self.gates.clear();
        self.gates.resize(state.gates().end.into(), zero);
        let (mut all_squares, mut start) = (zero, 0);
        for &(place, end) in &self.features.squares {
            let square = math.plus_rows(zero, &self.features.square_rows[start..end]);
            let square = math.rectified(square);
            let holder = &mut self.gates[usize::from(state.holder(place))];
            *holder = math.plus(*holder, &square);
            all_squares = math.plus(all_squares, &square);
            self.squares.push(square);
            start = end;
        }
        for gate in state.gates().rev() {
            let role = self.features.roles.of(gate);
            let hidden = math.plus_rows(zero, &self.features.gate_rows(gate));
            let hidden = math.plus_product(hidden, INWARD.at([role.side, 0]), &self.gates[usize::from(gate)]);
            let hidden = math.rectified(hidden);
            let summary = math.plus_rows(zero, &[GATE_BIAS.at([role.side])]);
            let summary = math.plus_product(summary, INWARD_AGAIN.at([role.side, 0]), &hidden);
            let summary = math.rectified(summary);
            self.gates[usize::from(gate)] = summary;
            let parent = &mut self.gates[usize::from(role.parent)];
            *parent = math.plus(*parent, &summary);
        }
        let whole = math.plus_rows(zero, &self.features.whole_rows);
        let whole = math.plus_product(whole, FROM_TOP.at([0]), &self.gates[usize::from(TOP)]);
        let whole = math.plus_product(whole, FROM_SQUARES.at([0]), &all_squares);
        math.rectified(whole)
    }

    /// Works outward, replacing each gate's summary with what the gate means for the whole.
    #[inline(always)]
    fn spread(&mut self, math: &mut impl Arithmetic<Vector = V>, state: &State, whole: &V) {
        let zero = math.zero();
        self.gates[usize::from(DEAD)] = *whole;
        for gate in state.gates() {
            let role = self.features.roles.of(gate);
            let meaning = math.plus_product(*whole, TURN_ROUND.at([role.side, 0]), &self.gates[usize::from(gate)]);
            let meaning = math.plus_product(meaning, OUTWARD.at([role.side, 0]), &self.gates[usize::from(role.parent)]);
            self.gates[usize::from(gate)] = math.rectified(meaning);
        }
        self.gates[usize::from(DEAD)] = math.plus_product(zero, TO_DEAD.at([0]), whole);
    }

    #[inline(always)]
    fn score(&mut self, math: &mut impl Arithmetic<Vector = V>, state: &State, choices: &[Play]) {
        let mut at = 0;
        for &choice in choices {
            let gate = if choice.is_waiting() { DEAD } else { state.holder(choice.0) };
            let context = self.gates[usize::from(gate)];
            let hidden = if choice.is_waiting() {
                math.plus_rows(context, &[WAIT.at([usize::from(state.heap) - 1, (state.heap ^ choice.0).into()])])
            } else {
                while self.features.squares[at].0 != choice.0 {
                    at += 1;
                }
                math.plus_product(context, TO_POLICY.at([0]), &self.squares[at])
            };
            let hidden = math.rectified(hidden);
            math.output(&hidden, POLICY.at([self.features.roles.kind(gate).div_ceil(2)]));
        }
    }
}
