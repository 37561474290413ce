//! Finding a stranger to play. `docs/lobby.md` gives the format and the limits.
//!
//! A challenge is an ordinary game that waits for its guest, and whose invitation is public. Each player's client
//! posts a [`Notice`] of how that game stands, and a reader's client gathers them on a board. A [`Seek`] goes from one
//! such game to the next, until both players have moved in one.

mod alias;
mod board;
mod notice;
mod seek;
mod seeks;
mod wish;
mod work;

pub use alias::Alias;
pub use board::MAX_NOTICES;
pub(super) use board::NoticeBoard;
pub use notice::{Notice, Stage};
pub use seek::{Seek, SeekNews};
pub use seeks::{SeekId, Seeks};
pub use wish::Wish;
pub use work::Miner;
