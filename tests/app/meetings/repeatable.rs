//! A clock and dice with which a run repeats.

use std::cell::{Cell, RefCell};

use qbf::{
    app::platform::{CLOCK, DICE},
    engine::Random,
};
use rand::{RngExt, SeedableRng};

const NEW_YEAR_2027: u64 = 1_798_761_600_000;

thread_local! {
    static MILLIS: Cell<u64> = const { Cell::new(0) };
    static RANDOM: RefCell<Random> = RefCell::new(Random::seed_from_u64(0));
}

/// From now on this thread's numbers follow from the seed, and its time goes on a millisecond whenever it is read.
pub fn make_repeatable(seed: u64) {
    MILLIS.set(NEW_YEAR_2027);
    RANDOM.set(Random::seed_from_u64(seed));
    CLOCK.set(|| {
        MILLIS.set(MILLIS.get() + 1);
        MILLIS.get()
    });
    DICE.set(|| RANDOM.with_borrow_mut(|random| random.random()));
}
