//! Finding an opponent.

mod bad_notices;
mod meeting;
mod mischief;
mod town;
mod week;
