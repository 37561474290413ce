//! The long runs that make and measure the engine's data. None of this is part of the game.

pub mod book;
pub mod calibration;
pub mod estimate;
pub mod files;
pub mod matches;
mod piece;
pub mod roots;
mod solver;
pub mod training;
pub(super) mod weights_file;

pub use piece::{Checked, FalseClaim, Piece};
pub use solver::Solver;
pub use weights_file::{TRAPS_FILE, WeightsFile};
