//! A position as the search sees it: a formula over the open squares, the space left, and a heap of Nim.
//!
//! Many positions simplify to one state, which is why the searches meet so many transpositions.

mod bits;
mod choices;
mod simplify;
mod space;
mod symmetry;

pub use bits::{Bits, STEPS, mix};
pub use space::{LARGEST_HEAPED, Space};
pub use symmetry::{Symmetries, Symmetry};

use crate::rules::{Colour, Game, Size, Square};

/// More than the checkers that any board can hold.
pub const MOST_GATES: usize = 128;
/// The gate of the open squares that cannot matter.
pub const DEAD: u8 = 0;
/// The gate that decides the game.
pub const TOP: u8 = 1;
/// There are this many numbers for waiting moves, so a heap must be smaller.
const WAITING_MOVES: u8 = 16;

/// A placement, or a waiting move that changes the heap by its exclusive or.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play(pub u8);

impl Play {
    pub const fn place(square: Square) -> Self {
        Self(square.index() as u8)
    }

    /// Waiting moves use the numbers of the grid's margin.
    pub const fn is_waiting(self) -> bool {
        self.0 < WAITING_MOVES
    }

    pub const fn square(self) -> Square {
        Square::from_index(self.0)
    }
}

/// Checkers of one colour that act as one: the colour owns the gate when it owns all the gate's inputs.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    /// An earlier gate.
    pub parent: u8,
    pub colour: Colour,
}

#[derive(Clone, Debug)]
pub struct State {
    pub space: Space,
    pub turn: Colour,
    /// The nimber of the dead regions that have been taken out of the space.
    pub heap: u8,
    /// The most squares in such a region, up to 31. More make each state dearer to simplify, and leave fewer states.
    pub largest_heaped: u8,
    symmetries: Symmetries,
    gate_count: u8,
    gates: [Gate; MOST_GATES],
    /// The gate that each open square is an input of.
    holders: [u8; 256],
}

impl State {
    /// A position with a root, not yet simplified: its open squares are the real ones.
    pub fn new(size: Size, placements: impl IntoIterator<Item = Square>) -> Self {
        let mut state = Self {
            space: Space { open: Bits::EMPTY, untouched: size.squares().map(|square| square.index() as u8).collect() },
            turn: Colour::Red,
            heap: 0,
            largest_heaped: LARGEST_HEAPED as u8,
            symmetries: Symmetries::of_empty_board(size),
            gate_count: TOP + 1,
            gates: [Gate { parent: DEAD, colour: Colour::Red }; MOST_GATES],
            holders: [TOP; 256],
        };
        placements.into_iter().for_each(|square| state.play(Play::place(square)));
        state
    }

    pub fn of(game: &Game) -> Self {
        Self::new(game.size(), game.placements())
    }

    /// Makes a move without simplifying, which can wait until the end of a line.
    #[inline(always)]
    pub fn play(&mut self, play: Play) {
        if play.is_waiting() {
            self.heap ^= play.0;
        } else {
            self.place(play.0);
        }
        self.turn = !self.turn;
    }

    #[inline(always)]
    pub fn after(&self, play: Play) -> Self {
        let mut next = self.clone();
        next.play(play);
        next
    }

    #[inline(always)]
    fn place(&mut self, place: u8) {
        let mut gate = self.holder(place);
        if gate != DEAD && self.gate(gate).colour != self.turn {
            self.gates[usize::from(self.gate_count)] = Gate { parent: gate, colour: self.turn };
            gate = self.gate_count;
            self.gate_count += 1;
        }
        for step in STEPS {
            self.holders[usize::from(place.wrapping_add_signed(step))] = gate;
        }
        self.space = self.space.after(place);
        self.symmetries.keep_those_fixing(place);
    }

    #[inline(always)]
    pub fn holder(&self, place: u8) -> u8 {
        self.holders[usize::from(place)]
    }

    #[inline(always)]
    pub fn gate(&self, gate: u8) -> Gate {
        self.gates[usize::from(gate) % MOST_GATES]
    }

    /// The live gates, parents first.
    #[inline(always)]
    pub fn gates(&self) -> std::ops::Range<u8> {
        TOP..self.gate_count
    }

    /// A hash that is the same for the same game from the mover's side, whatever the colour or the move order.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let mut sums = [0u64; MOST_GATES];
        for place in self.space.open {
            let sum = &mut sums[usize::from(self.holder(place)) % MOST_GATES];
            *sum = sum.wrapping_add(mix(place.into()));
        }
        for gate in self.gates().rev() {
            let Gate { parent, colour } = self.gate(gate);
            let hash = mix(sums[usize::from(gate) % MOST_GATES] ^ u64::from(colour == self.turn));
            let sum = &mut sums[usize::from(parent) % MOST_GATES];
            *sum = sum.wrapping_add(hash ^ hash >> 32);
        }
        let hash = self.space.untouched.hash(sums[usize::from(DEAD)] ^ u64::from(self.heap));
        hash ^ hash >> 32
    }
}
