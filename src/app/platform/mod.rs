//! Everything that differs between the desktop and the web. Both offer the same functions.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

const RECORD_FILE_NAME: &str = "qbf-game.txt";
const SECONDS_PER_DAY: u64 = 86_400;
