//! Finding an opponent.

mod bad_notices;
mod meeting;
mod town;
mod week;
