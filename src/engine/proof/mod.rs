//! Exact results: a solver, its table, and the book that it wrote.

mod book;
mod prover;
mod table;

pub use book::Book;
pub use prover::{Proof, Prover};
pub use table::{ProofNumbers, Status, TranspositionTable};
