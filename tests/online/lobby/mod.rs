//! Finding an opponent.

mod bad_notices;
mod meeting;
mod mischief;
pub mod town;
mod week;
