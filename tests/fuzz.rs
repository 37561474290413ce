//! The fuzz targets that need no Bevy, each on its seeds. `scripts/fuzz` goes on from there.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../.fuzz/src/invitations.rs"]
mod invitations;
#[path = "../.fuzz/src/records.rs"]
mod records;
#[path = "../.fuzz/src/relays.rs"]
mod relays;

#[test]
fn the_seeds_of_records_pass() {
    records::seeds().iter().for_each(|seed| records::check(seed));
}

#[test]
fn the_seeds_of_invitations_pass() {
    invitations::seeds().iter().for_each(|seed| invitations::check(seed));
}

#[test]
fn the_seeds_of_relays_pass() {
    relays::seeds().iter().for_each(|seed| relays::check(seed));
}
