#![no_main]

use qbf_fuzz::{mutate, relays, sow};

libfuzzer_sys::fuzz_target!(init: sow("relays", relays::seeds()), |bytes| relays::check(bytes));
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max: usize, seed: u32| { mutate(data, size, max, seed) });
