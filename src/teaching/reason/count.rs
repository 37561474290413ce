//! Counting waiting moves. Buds are not moves: one that is filled may close its neighbour, or open more.

use std::collections::HashMap;

use super::{effect::Voice, placement::Placement};
use crate::rules::{Size, Square, SquareSet};
use crate::teaching::tactics::{is_untouched, waiting_squares};
use crate::words::{Message, say};

/// With more ways than this to fill the settled branches, no player counts them either.
const MOST_POSITIONS: usize = 1000;

/// How things would go if both sides made nothing but waiting moves.
#[derive(Clone, Copy)]
pub struct Count {
    fewest: u8,
    most: u8,
    /// Whether the side whose turn it is can make sure of the last one.
    pub starter_has_last: bool,
}

/// The part of the board that waiting moves can use.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Room {
    buds: SquareSet,
    untouched: SquareSet,
}

impl Count {
    /// `None` if there are too many to count.
    pub fn after(placement: &Placement) -> Option<Self> {
        let position = &placement.after;
        let size = position.size();
        let untouched = size.squares().filter(|&square| is_untouched(position, square)).collect();
        Room { buds: waiting_squares(position), untouched }.count(size, &mut HashMap::new())
    }

    pub fn message(self, placement: &Placement, voice: Voice) -> Message {
        let square = placement.square;
        if self.fewest == self.most {
            return say!(
                "reason-count",
                square = square,
                count = self.most,
                odd = self.starter_has_last,
                voice = voice
            );
        }
        let last = if self.starter_has_last { placement.opponent() } else { placement.mover() };
        say!("reason-last-wait", square = square, last = last, voice = voice)
    }
}

impl Room {
    fn count(self, size: Size, known: &mut HashMap<Self, Count>) -> Option<Count> {
        if let Some(&count) = known.get(&self) {
            return Some(count);
        }
        if known.len() >= MOST_POSITIONS {
            return None;
        }
        let next: Option<Vec<Count>> = self.buds.iter().map(|bud| self.after(bud, size).count(size, known)).collect();
        let next = next?;
        let count = Count {
            fewest: next.iter().map(|count| count.fewest + 1).min().unwrap_or(0),
            most: next.iter().map(|count| count.most + 1).max().unwrap_or(0),
            starter_has_last: next.iter().any(|count| !count.starter_has_last),
        };
        known.insert(self, count);
        Some(count)
    }

    fn after(mut self, bud: Square, size: Size) -> Self {
        self.buds.remove(bud);
        for beside in bud.neighbours(size) {
            if self.untouched.contains(beside) {
                self.untouched.remove(beside);
                self.buds.insert(beside);
            } else {
                self.buds.remove(beside);
            }
        }
        self
    }
}
