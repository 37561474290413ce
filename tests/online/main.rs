//! Online play: the format, games between honest players, messages that must change nothing, and relays that fail.

#![cfg(not(target_arch = "wasm32"))]

mod bad_messages;
mod clocks;
mod dealt;
#[allow(dead_code, reason = "the example uses the rest")]
#[path = "../../examples/relays/device.rs"]
mod device;
mod endings;
mod format;
mod lobby;
mod network;
mod play;
mod quiet_sockets;
mod real_relay;
mod relay_faults;
mod release_1_1;
mod release_1_2;
mod seats;
mod simulation;
mod slow;
mod strangers;
mod table;
mod thrift;
