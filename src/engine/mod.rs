//! Choosing, proving and judging moves.

mod job;
mod level;

pub use job::{Answer, Candidate, Goal, Job};
pub use level::Level;
