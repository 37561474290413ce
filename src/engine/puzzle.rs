//! The name by which `app` still knows [`crate::teaching::puzzle`].

pub use crate::teaching::puzzle::{Puzzle, parse};
