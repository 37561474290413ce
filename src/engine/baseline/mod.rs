//! Search without knowledge: the measure of everything else, and the fallback when the weights are missing.

mod playout;
mod uct;

pub use playout::Playout;
pub use uct::Uct;
