//! Learning to win: the tutorial and the course, the puzzles, the review of a game, and the words that say why.
//!
//! Nothing here draws, waits or keeps time. What needs the engine hands out a [`Job`](crate::engine::Job) and takes
//! back its [`Answer`](crate::engine::Answer).

pub mod course;
mod idea;
pub mod journey;
#[cfg(not(target_arch = "wasm32"))]
pub mod mining;
pub mod mirror;
pub mod puzzle;
pub mod rating;
pub mod reason;
pub mod review;
pub mod starts;
pub mod tactics;

pub use idea::Idea;
