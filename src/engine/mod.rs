//! Choosing, proving and judging moves.

pub mod baseline;
mod job;
mod knowledge;
mod level;
pub mod puzzle;
pub mod review;
mod thinking;

pub use job::{Answer, Candidate, Goal, Job};
pub use knowledge::{Knowledge, KnowledgeError};
pub use level::Level;
pub use thinking::Engine;

/// A generator that gives the same numbers on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;
