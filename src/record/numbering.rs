//! Checks move numbers against the moves, so that a lost line or a lost letter shows.

use super::{draft::Action, error::Cause, token::Token};
use crate::rules::{Colour, Move};

#[derive(Default)]
pub(super) struct Numbering {
    moves: usize,
    swaps: usize,
    first: Option<usize>,
    last: Option<usize>,
    /// Whether the last number still awaits its move.
    is_pending: bool,
    /// The ways of counting that some number has not fitted, in the order of `counts`.
    ruled_out: [bool; 4],
}

impl Numbering {
    /// The number that would come next.
    pub fn next(&self) -> usize {
        self.last.map_or(1, |last| last.saturating_add(1))
    }

    pub fn is_used(&self) -> bool {
        self.last.is_some()
    }

    pub fn turn(&self) -> Colour {
        if (self.moves - self.swaps).is_multiple_of(2) { Colour::Red } else { Colour::Blue }
    }

    /// Whether the number at this place in a line can be a move number at all.
    pub fn admits(&self, number: usize, tokens: &[Token], at: usize) -> bool {
        let has_dots = tokens[at].gap.starts_with('.');
        let leads_on = tokens.get(at + 1).is_some_and(|next| !next.is_number());
        match self.last {
            _ if has_dots && leads_on => true,
            None => self.moves == 0 && (number == 1 || number == 0 && leads_on),
            Some(_) if at == 0 => leads_on || number == self.next() || has_dots,
            Some(_) => !self.is_pending && number == self.next() && (leads_on || has_dots),
        }
    }

    pub fn number(&mut self, number: usize) {
        if self.moves == 0 {
            self.first = Some(number);
        }
        self.last = Some(number);
        self.is_pending = true;
    }

    /// Counts a move, and checks any number that stood before it.
    pub fn count(&mut self, action: Action) -> Result<Action, Cause> {
        let counts = self.counts();
        self.moves += 1;
        self.swaps += usize::from(action == Action::Play(Move::Swap));
        let Some(number) = self.last.filter(|_| std::mem::take(&mut self.is_pending)) else { return Ok(action) };
        // Exported tables count from 0.
        let base = usize::from(self.first != Some(0));
        for (ruled_out, count) in self.ruled_out.iter_mut().zip(counts) {
            *ruled_out |= count + base != number;
        }
        if self.ruled_out.contains(&false) { Ok(action) } else { Err(Cause::Misnumbered(number)) }
    }

    /// What came before the next move: in moves or in rounds, with the switch or without.
    fn counts(&self) -> [usize; 4] {
        let placements = self.moves - self.swaps;
        [self.moves, placements, self.moves / 2, placements / 2]
    }
}
