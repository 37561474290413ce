//! Choosing, proving and judging moves.

pub mod baseline;
mod checksum;
mod cpu;
mod driver;
mod job;
mod knowledge;
mod level;
pub mod net;
pub mod proof;
pub mod score;
pub mod search;
mod shared;
pub mod state;
mod thinking;
#[cfg(not(target_arch = "wasm32"))]
pub mod tools;
pub mod traps;

pub use job::{Answer, Candidate, Effort, Findings, Goal, Job, Solution, chance_of, share_of_clock};
pub use knowledge::{Knowledge, KnowledgeError};
pub use level::Level;
pub use thinking::{Engine, Options, Style, roots};

/// A generator that gives the same numbers on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;
