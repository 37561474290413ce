//! What a game's two clocks show.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Seat,
    clock::{Clock, TimeControl},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    pub clock: Clock,
    /// How long each seat has thought since its last move. Undo gives none of it back.
    pub thinking: [Duration; 2],
    /// The most moves that the game has had. Up to there, the increments have been earned already.
    #[serde(default)]
    furthest: usize,
}

impl Timing {
    pub fn new(control: TimeControl) -> Self {
        Self { clock: Clock::new(control), thinking: Default::default(), furthest: 0 }
    }

    pub fn left(&self, seat: Seat) -> Duration {
        self.clock.left_after(seat, self.thinking[seat as usize])
    }

    pub fn both_left(&self) -> [Duration; 2] {
        [Seat::First, Seat::Second].map(|seat| self.left(seat))
    }

    /// Charges a seat for the move that has brought the game to this length.
    pub(super) fn charge(&mut self, seat: Seat, length: usize) {
        let thinking = std::mem::take(&mut self.thinking[seat as usize]);
        if length > self.furthest {
            self.furthest = length;
            // A clock that ran out would have ended the game before this move.
            _ = self.clock.charge(seat, thinking);
        } else {
            self.clock.spend(seat, thinking);
        }
    }
}
