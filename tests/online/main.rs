//! Online play: the format, games between honest players, messages that must change nothing, and relays that fail.

#![cfg(not(target_arch = "wasm32"))]

mod bad_messages;
mod clocks;
#[path = "../../examples/relays/device.rs"]
mod device;
mod format;
mod network;
mod play;
mod real_relay;
mod relay_faults;
mod simulation;
mod table;
