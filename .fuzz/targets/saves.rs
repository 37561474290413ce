#![no_main]

use qbf_fuzz::{mutate, saves, sow};

libfuzzer_sys::fuzz_target!(init: sow("saves", saves::seeds()), |bytes| saves::check(bytes));
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max: usize, seed: u32| { mutate(data, size, max, seed) });
