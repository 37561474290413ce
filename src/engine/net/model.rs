//! The network. It has the shape of the formula: squares feed their gates, gates feed the top, and the
//! verdict flows back out to score each move. In a full network squares also hear of those nearby, and the moves have
//! a say in the value.

use super::features::Features;
use super::layout::{
    FROM_MOVES, FROM_NEARBY, FROM_SQUARES, FROM_TOP, GATE_BIAS, INWARD, INWARD_AGAIN, OUTWARD, POLICY, PROOF_SIZE,
    SQUARE_AGAIN, Shape, TO_DEAD, TO_POLICY, TO_VALUE, TURN_ROUND, VALUE, VALUE_BIAS, WAIT,
};
use crate::engine::state::{DEAD, Play, State, TOP};

/// The operations that the network is made of. Playing just does them; training also records them.
pub trait Arithmetic {
    type Vector: Copy;

    fn zero(&mut self) -> Self::Vector;
    fn plus(&mut self, sum: Self::Vector, other: &Self::Vector) -> Self::Vector;
    fn plus_rows(&mut self, sum: Self::Vector, rows: &[u16]) -> Self::Vector;
    fn plus_product(&mut self, sum: Self::Vector, matrix: u16, input: &Self::Vector) -> Self::Vector;
    /// Lane by lane.
    fn greater(&mut self, one: Self::Vector, other: &Self::Vector) -> Self::Vector;
    fn rectified(&mut self, vector: Self::Vector) -> Self::Vector;
    /// Emits the dot product with a row as the next output.
    fn output(&mut self, vector: &Self::Vector, row: u16);
}

/// Room for one pass through the network.
pub struct Model<V> {
    features: Features,
    squares: Vec<V>,
    /// The squares before they hear of each other.
    squares_alone: Vec<V>,
    gates: Vec<V>,
    /// Each choice, and the row that scores it.
    moves: Vec<(V, u16)>,
}

impl<V> Default for Model<V> {
    fn default() -> Self {
        Self {
            features: Features::default(),
            squares: Vec::new(),
            squares_alone: Vec::new(),
            gates: Vec::new(),
            moves: Vec::new(),
        }
    }
}

impl<V: Copy> Model<V> {
    /// Outputs the mover's log odds of winning, the two sizes of proof, and then a score for each choice. A light
    /// network does not score an only choice.
    #[inline(always)]
    pub fn run(&mut self, math: &mut impl Arithmetic<Vector = V>, shape: Shape, state: &State, choices: &[Play]) {
        let is_full = shape == Shape::Full;
        self.features.read(state, shape);
        self.look_at_squares(math);
        if is_full {
            self.look_nearby(math);
        }
        let whole = self.gather(math, state);
        self.moves.clear();
        if is_full || choices.len() > 1 {
            self.spread(math, state, &whole);
            self.look_at_moves(math, state, choices);
        }

        let zero = math.zero();
        let mut verdict = math.plus_rows(zero, &[VALUE_BIAS.at([])]);
        verdict = math.plus_product(verdict, TO_VALUE.at([0]), &whole);
        if is_full {
            // One good move is enough to win, so the moves count by their greatest and not by their sum.
            let mut greatest = zero;
            for (hidden, _) in &self.moves {
                greatest = math.greater(greatest, hidden);
            }
            verdict = math.plus_product(verdict, FROM_MOVES.at([0]), &greatest);
        }
        let verdict = math.rectified(verdict);
        for row in [VALUE.at([]), PROOF_SIZE.at([0]), PROOF_SIZE.at([1])] {
            math.output(&verdict, row);
        }
        for (hidden, row) in &self.moves {
            math.output(hidden, *row);
        }
    }

    #[inline(always)]
    fn look_at_squares(&mut self, math: &mut impl Arithmetic<Vector = V>) {
        let zero = math.zero();
        self.squares.clear();
        for square in &self.features.squares {
            let sum = math.plus_rows(zero, &self.features.square_rows[square.rows.clone()]);
            self.squares.push(math.rectified(sum));
        }
    }

    #[inline(always)]
    fn look_nearby(&mut self, math: &mut impl Arithmetic<Vector = V>) {
        let zero = math.zero();
        std::mem::swap(&mut self.squares, &mut self.squares_alone);
        self.squares.clear();
        for (square, &alone) in self.features.squares.iter().zip(&self.squares_alone) {
            let mut nearby = zero;
            for &place in &self.features.nearby[square.nearby.clone()] {
                nearby = math.plus(nearby, &self.squares_alone[self.features.number_of(place)]);
            }
            let hidden = math.plus_product(alone, FROM_NEARBY.at([0]), &nearby);
            let hidden = math.rectified(hidden);
            let hidden = math.plus_product(hidden, SQUARE_AGAIN.at([0]), &hidden);
            self.squares.push(math.rectified(hidden));
        }
    }

    /// Works inward, and returns a summary of the whole state.
    #[inline(always)]
    fn gather(&mut self, math: &mut impl Arithmetic<Vector = V>, state: &State) -> V {
        let zero = math.zero();
        self.gates.clear();
        self.gates.resize(state.gates().end.into(), zero);
        let mut all_squares = zero;
        for (square, hidden) in self.features.squares.iter().zip(&self.squares) {
            let holder = &mut self.gates[usize::from(state.holder(square.place))];
            *holder = math.plus(*holder, hidden);
            all_squares = math.plus(all_squares, hidden);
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
    fn look_at_moves(&mut self, math: &mut impl Arithmetic<Vector = V>, state: &State, choices: &[Play]) {
        for &choice in choices {
            let gate = if choice.is_waiting() { DEAD } else { state.holder(choice.0) };
            let context = self.gates[usize::from(gate)];
            let hidden = if choice.is_waiting() {
                math.plus_rows(context, &[WAIT.at([usize::from(state.heap) - 1, (state.heap ^ choice.0).into()])])
            } else {
                math.plus_product(context, TO_POLICY.at([0]), &self.squares[self.features.number_of(choice.0)])
            };
            let side = self.features.roles.kind(gate).div_ceil(2);
            self.moves.push((math.rectified(hidden), POLICY.at([side])));
        }
    }
}
