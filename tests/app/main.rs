//! The app. One test program, since each links Bevy anew.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod features;
mod harness;
mod layout;
mod learning;
mod monkey;
mod storage;
#[cfg(target_os = "linux")]
mod window;
