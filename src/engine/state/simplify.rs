//! Rewriting a state as the simplest one that has the same winner.
//!
//! A square is *lone* when no square beside it can be filled. Someone will play it, to no other effect.

use super::{Bits, DEAD, Gate, MOST_GATES, Play, State, TOP, WAITING_MOVES};
use crate::rules::Colour;

/// The inputs of a gate that can still matter.
#[derive(Clone, Copy, Default)]
struct Inputs {
    count: u8,
    /// How many are lone squares. An input that is lost for good counts as two.
    lone: u8,
    /// The last input that is a gate of the other colour, or [`DEAD`].
    gate: u8,
}

impl Inputs {
    /// Of two lone squares the opponent always gets one.
    const fn is_lost(self) -> bool {
        self.lone >= 2
    }

    /// A gate that only passes on what another gate, or a lone square, will decide.
    const fn is_wire(self) -> bool {
        self.count == 1 && (self.lone == 1 || self.gate != DEAD)
    }

    #[inline(always)]
    fn absorb(&mut self, other: Self) {
        self.count += other.count;
        self.lone = self.lone.saturating_add(other.lone);
        self.gate |= other.gate;
    }
}

impl State {
    /// Simplifies the state. If that shows the winner, returns it and leaves the state unfit for further use.
    #[inline(always)]
    pub fn simplify(&mut self) -> Option<Colour> {
        let inputs = self.count_inputs();
        let (top, colour) = (inputs[usize::from(TOP)], self.gate(TOP).colour);
        if top.is_lost() {
            return Some(!colour);
        } else if top.count == 0 {
            return Some(colour);
        } else if top.is_wire() && top.lone == 1 {
            return Some(self.turn);
        }
        let live = self.drop_idle_gates(&inputs);
        if self.gate(TOP).colour != self.turn && !self.final_squares().is_empty() {
            return Some(self.turn);
        }
        self.heap_up_dead_regions(live);
        None
    }

    /// The key of the simplified state, or the winner if that is plain.
    pub fn simplified_key(&self) -> Result<u64, Colour> {
        let mut simple = self.clone();
        simple.simplify().map_or_else(|| Ok(simple.key()), Err)
    }

    /// The same after a move.
    #[inline(always)]
    pub fn key_after(&self, play: Play) -> Result<u64, Colour> {
        let mut next = self.after(play);
        next.simplify().map_or_else(|| Ok(next.key()), Err)
    }

    /// The squares that can still be filled, once simplified. There are none if the winner is plain.
    pub fn area_that_matters(&self) -> usize {
        let mut simple = self.clone();
        simple.simplify().map_or_else(|| simple.space.area().len(), |_| 0)
    }

    /// The top gate's squares that open nothing: the other colour wins by playing one.
    #[inline(always)]
    pub(super) fn final_squares(&self) -> Bits {
        let mut squares = Bits::EMPTY;
        for place in self.space.open - self.space.untouched.beside() {
            if self.holder(place) == TOP {
                squares = squares | Bits::single(place);
            }
        }
        squares
    }

    #[inline(always)]
    pub(super) fn lone_squares(&self) -> Bits {
        self.space.open - self.space.area().beside()
    }

    /// Works inward from the squares, looking through wires and through gates of the same colour.
    #[inline(always)]
    fn count_inputs(&self) -> [Inputs; MOST_GATES] {
        let mut inputs = [Inputs::default(); MOST_GATES];
        let lone = self.lone_squares();
        for place in self.space.open {
            let holder = &mut inputs[usize::from(self.holder(place)) % MOST_GATES];
            holder.count += 1;
            holder.lone += u8::from(lone.contains(place));
        }
        for gate in (TOP + 1..self.gate_count).rev() {
            let own = inputs[usize::from(gate) % MOST_GATES];
            // Colours alternate, so a gate lost to its colour is won for its parent's, and the other way round.
            let passed = if own.is_lost() {
                Inputs::default()
            } else if own.count == 0 {
                Inputs { count: 1, lone: 2, gate: DEAD }
            } else if !own.is_wire() {
                Inputs { count: 1, lone: 0, gate }
            } else if own.lone == 1 {
                own
            } else {
                inputs[usize::from(own.gate) % MOST_GATES]
            };
            inputs[usize::from(self.gate(gate).parent) % MOST_GATES].absorb(passed);
        }
        inputs
    }

    /// Works outward from the top, renumbering the gates that stay. Returns the squares that still matter.
    #[inline(always)]
    fn drop_idle_gates(&mut self, inputs: &[Inputs; MOST_GATES]) -> Bits {
        /// Stands above the first gate that stays.
        const ABOVE: u8 = u8::MAX;
        let mut renamed = [DEAD; MOST_GATES];
        let mut kept = TOP;
        for gate in self.gates() {
            let (Gate { parent, colour }, own) = (self.gate(gate), inputs[usize::from(gate) % MOST_GATES]);
            let parent = if gate == TOP { ABOVE } else { renamed[usize::from(parent) % MOST_GATES] };
            renamed[usize::from(gate) % MOST_GATES] = if parent == DEAD || own.is_lost() || own.count == 0 {
                DEAD
            } else if own.is_wire() || parent != ABOVE && self.gate(parent).colour == colour {
                parent
            } else {
                self.gates[usize::from(kept) % MOST_GATES] =
                    Gate { parent: if parent == ABOVE { DEAD } else { parent }, colour };
                kept += 1;
                kept - 1
            };
        }
        self.gate_count = kept;
        let mut live = Bits::EMPTY;
        for place in self.space.open {
            let holder = renamed[usize::from(self.holder(place)) % MOST_GATES];
            self.holders[usize::from(place)] = holder;
            live.0[usize::from(place >> 6)] |= u64::from(holder != DEAD) << (place & 63);
        }
        live
    }

    /// Where no live square can reach, moves only pass the turn. Such a region is an impartial game,
    /// and so equal to a heap of Nim.
    #[inline(always)]
    fn heap_up_dead_regions(&mut self, live: Bits) {
        let mut kept = live.flood(self.space.area());
        let mut rest = self.space.area() - kept;
        while let Some(region) = rest.pop_region() {
            let nimber = (region.len() <= self.largest_heaped.into()).then(|| self.space.within(region).nimber());
            if let Some(nimber @ ..WAITING_MOVES) = nimber {
                self.heap ^= nimber;
            } else if !(region & self.space.open).is_empty() {
                kept = kept | region;
            }
        }
        self.space = self.space.within(kept);
    }
}
