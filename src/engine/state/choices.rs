//! The moves worth trying in a simplified state. If any move wins, one of these does.

use super::{Bits, DEAD, Play, State};
use crate::rules::Square;

impl State {
    #[inline(always)]
    pub fn list_choices(&self, choices: &mut Vec<Play>) {
        choices.clear();
        let mut squares = self.space.open;
        let threats = self.final_squares();
        for threat in threats {
            squares = squares & (Bits::single(threat) | Bits::around(threat));
        }
        let lone = self.lone_squares();
        for place in squares {
            let is_dominated = lone.contains(place) && self.has_lone_square_above(self.holder(place), lone);
            if !is_dominated && self.symmetries.representative(place) == place {
                choices.push(Play(place));
            }
        }
        if threats.is_empty() {
            // Raising the heap is no use, as it can be lowered again. Taking a lone square is as good as one step.
            let changes = (0..self.heap).map(|lower| lower ^ self.heap);
            choices.extend(changes.filter(|&change| change != 1 || lone.is_empty()).map(Play));
        }
    }

    /// Whoever takes a gate's lone square decides at least as much as with any lone square below it.
    #[inline(always)]
    fn has_lone_square_above(&self, mut gate: u8, lone: Bits) -> bool {
        while gate != DEAD {
            gate = self.gate(gate).parent;
            if lone.into_iter().any(|place| self.holder(place) == gate) {
                return true;
            }
        }
        false
    }

    /// Whether a real placement only raises the heap. If it wins, so does a move that does not.
    pub fn only_raises_heap(&self, play: Play) -> bool {
        let (mut before, mut after) = (self.clone(), self.after(play));
        before.simplify().is_none()
            && !before.space.open.contains(play.0)
            && after.simplify().is_none()
            && after.heap > before.heap
    }

    /// The move that stands for this square among the distinct placements.
    pub fn distinct(&self, square: Square) -> Play {
        Play(self.symmetries.representative(square.index() as u8))
    }

    /// For an empty board, one square of each symmetric set.
    pub fn distinct_roots(self) -> impl Iterator<Item = Square> {
        let is_first = move |&place: &u8| self.symmetries.representative(place) == place;
        self.space.untouched.into_iter().filter(is_first).map(Square::from_index)
    }

    /// Every real placement of a state that has not been simplified, but only one of each symmetric set.
    pub fn distinct_placements(&self) -> impl Iterator<Item = Play> {
        self.space.open.into_iter().filter(|&place| self.symmetries.representative(place) == place).map(Play)
    }
}
