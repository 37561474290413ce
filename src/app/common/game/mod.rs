//! What a game shows beside the board, whether it is played here or online.

pub mod ending;
pub mod move_list;
mod seats;
pub mod words;

pub use self::seats::Seats;
