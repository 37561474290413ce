//! The time and the random numbers that the game is given. A test or a fuzzer can make both repeat.

use std::cell::RefCell;

use jiff::Timestamp;
use rand::{RngExt, SeedableRng};

use crate::engine::Random;

struct Script {
    millis: u64,
    random: Random,
}

thread_local! {
    static SCRIPT: RefCell<Option<Script>> = const { RefCell::new(None) };
}

/// From now on this thread's numbers follow from the seed, and its time goes on a millisecond whenever it is read.
pub fn make_repeatable(seed: u64) {
    const NEW_YEAR_2027: u64 = 1_798_761_600_000;
    SCRIPT.set(Some(Script { millis: NEW_YEAR_2027, random: Random::seed_from_u64(seed) }));
}

/// Milliseconds since 1970.
pub fn now_millis() -> u64 {
    SCRIPT.with_borrow_mut(|script| match script {
        Some(script) => {
            script.millis += 1;
            script.millis
        }
        None => Timestamp::now().as_millisecond().max(0) as u64,
    })
}

pub fn seed() -> u32 {
    SCRIPT.with_borrow_mut(|script| script.as_mut().map_or_else(rand::random, |script| script.random.random()))
}
