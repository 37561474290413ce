//! Where each group of weights lies. All are rows of one table, and a matrix is `WIDTH` rows in a run.

use super::patterns::{ARM_CLASSES, RING_CLASSES};
use super::vector::WIDTH;

/// Rows chosen by `N` small numbers.
#[derive(Clone, Copy)]
pub struct Rows<const N: usize> {
    start: usize,
    counts: [usize; N],
}

impl<const N: usize> Rows<N> {
    const fn after<const M: usize>(previous: Rows<M>, counts: [usize; N]) -> Self {
        Self { start: previous.end(), counts }
    }

    pub const fn end(self) -> usize {
        let mut rows = 1;
        let mut axis = 0;
        while axis < N {
            rows *= self.counts[axis];
            axis += 1;
        }
        self.start + rows
    }

    /// A number too large for its axis shares the last place on it.
    #[inline(always)]
    pub fn at(self, numbers: [usize; N]) -> u16 {
        let mut offset = 0;
        for (count, number) in self.counts.into_iter().zip(numbers) {
            offset = offset * count + number.min(count - 1);
        }
        (self.start + offset) as u16
    }
}

// Matrices. Those in pairs have one for the opponent's gates and one for the mover's.
pub const INWARD: Rows<2> = Rows { start: 0, counts: [2, WIDTH] };
pub const INWARD_AGAIN: Rows<2> = Rows::after(INWARD, [2, WIDTH]);
pub const OUTWARD: Rows<2> = Rows::after(INWARD_AGAIN, [2, WIDTH]);
pub const TURN_ROUND: Rows<2> = Rows::after(OUTWARD, [2, WIDTH]);
pub const FROM_TOP: Rows<1> = Rows::after(TURN_ROUND, [WIDTH]);
pub const FROM_SQUARES: Rows<1> = Rows::after(FROM_TOP, [WIDTH]);
pub const TO_VALUE: Rows<1> = Rows::after(FROM_SQUARES, [WIDTH]);
pub const TO_DEAD: Rows<1> = Rows::after(TO_VALUE, [WIDTH]);
pub const TO_POLICY: Rows<1> = Rows::after(TO_DEAD, [WIDTH]);
pub const FROM_NEARBY: Rows<1> = Rows::after(TO_POLICY, [WIDTH]);
pub const SQUARE_AGAIN: Rows<1> = Rows::after(FROM_NEARBY, [WIDTH]);
pub const FROM_MOVES: Rows<1> = Rows::after(SQUARE_AGAIN, [WIDTH]);
pub const MATRIX_ROWS: usize = FROM_MOVES.end();

// Outputs and biases.
pub const VALUE: Rows<0> = Rows::after(FROM_MOVES, []);
/// The size of the proof if the mover loses, and if the mover wins.
pub const PROOF_SIZE: Rows<1> = Rows::after(VALUE, [2]);
pub const POLICY: Rows<1> = Rows::after(PROOF_SIZE, [3]);
pub const VALUE_BIAS: Rows<0> = Rows::after(POLICY, []);
pub const GATE_BIAS: Rows<1> = Rows::after(VALUE_BIAS, [2]);
/// The heap before and after a waiting move.
pub const WAIT: Rows<2> = Rows::after(GATE_BIAS, [4, 3]);

// The whole state.
/// The heap, and whether the top gate is the mover's.
pub const HEAP: Rows<2> = Rows::after(WAIT, [5, 2]);
/// The size of the space.
pub const AREA: Rows<1> = Rows::after(HEAP, [32]);
/// The nimber of the heap and all small regions together, and the number of other regions.
pub const TEMPO: Rows<2> = Rows::after(AREA, [4, 3]);

// A gate.
/// Whether it is the mover's; the flips each side lacks outside it; the flips its own colour lacks inside.
pub const GATE_ROLE: Rows<4> = Rows::after(TEMPO, [2, 3, 3, 4]);
/// Whether it is the mover's; its depth; its squares; its gates.
pub const GATE_SHAPE: Rows<4> = Rows::after(GATE_ROLE, [2, 3, 6, 4]);

// An open square. Its side is dead, the opponent's or the mover's; its kind adds whether it flips the root.
/// Side; the flips each side lacks elsewhere; the squares that it opens.
pub const ROLE: Rows<4> = Rows::after(GATE_SHAPE, [3, 4, 4, 4]);
/// Kind; the squares that it opens; those that it closes; the squares of its gate.
pub const EFFECT: Rows<4> = Rows::after(ROLE, [5, 4, 4, 4]);
/// Kind; the untouched squares that it leads into; the other open squares that lead there.
pub const ROOM: Rows<3> = Rows::after(EFFECT, [5, 20, 6]);
/// Side; its region's size, open squares and nimber.
pub const REGION: Rows<4> = Rows::after(ROOM, [3, 16, 4, 3]);
/// Kind; a nearby open square's kind; how the two lie on the board; how they lie in the formula.
pub const PAIR: Rows<4> = Rows::after(REGION, [5, 5, 5, 8]);
pub const RING: Rows<2> = Rows::after(PAIR, [5, RING_CLASSES]);
pub const ARM: Rows<2> = Rows::after(RING, [5, ARM_CLASSES]);

/// Kind, if live; the steps of a staircase from it; whether an open square ends them; what lies beside that end.
pub const STAIRCASE: Rows<4> = Rows::after(ARM, [4, 20, 2, 3]);
/// For the whole state: as [`TEMPO`], with larger regions counted in, and whether the top gate is the mover's.
pub const LONG_TEMPO: Rows<3> = Rows::after(STAIRCASE, [5, 3, 2]);

pub const ROWS: usize = LONG_TEMPO.end();

/// Which of the rows a network has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Quick, as the solver needs.
    Light,
    /// With three more layers and two more inputs. While their rows are all 0, it judges as a light one does.
    Full,
}

impl Shape {
    pub fn has(self, row: usize) -> bool {
        self == Self::Full || row < TO_POLICY.end() || (MATRIX_ROWS..ARM.end()).contains(&row)
    }
}
