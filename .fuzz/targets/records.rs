#![no_main]

use qbf_fuzz::{records, sow};

libfuzzer_sys::fuzz_target!(init: sow("records", records::seeds()), |bytes| records::check(bytes));
