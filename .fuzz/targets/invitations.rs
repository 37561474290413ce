#![no_main]

use qbf_fuzz::{invitations, sow};

libfuzzer_sys::fuzz_target!(init: sow("invitations", invitations::seeds()), |bytes| invitations::check(bytes));
