//! What is left of a slow game's days, in words.

use std::time::Duration;

use crate::words::{Message, say};

const MINUTE: u64 = 60_000;
const HOUR: u64 = 60 * MINUTE;

/// It is in whole days, then in hours from two days, and in minutes from two hours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown(pub Duration);

impl Countdown {
    pub fn message(self) -> Message {
        match self.millis().div_ceil(HOUR) {
            0 => say!("countdown-over"),
            1..=2 => say!("countdown-minutes", minutes = self.millis().div_ceil(MINUTE)),
            hours @ 3..48 => say!("countdown-hours", hours = hours),
            hours => say!("countdown-days", days = hours / 24),
        }
    }

    /// How long the words stay true, unless that is for good.
    pub fn steady_for(self) -> Option<Duration> {
        let unit = if self.millis() > 2 * HOUR { HOUR } else { MINUTE };
        Some(Duration::from_millis(self.millis().checked_sub(1)? % unit + 1))
    }

    fn millis(self) -> u64 {
        self.0.as_millis().try_into().unwrap_or(u64::MAX)
    }
}
