//! The time and the random numbers that the game is given. A test can replace either source on its own thread.

use std::cell::Cell;

use jiff::Timestamp;

thread_local! {
    pub static CLOCK: Cell<fn() -> u64> = const { Cell::new(|| Timestamp::now().as_millisecond().max(0) as u64) };
    pub static DICE: Cell<fn() -> u32> = const { Cell::new(rand::random) };
}

/// Milliseconds since 1970.
pub fn now_millis() -> u64 {
    CLOCK.get()()
}

pub fn seed() -> u32 {
    DICE.get()()
}
