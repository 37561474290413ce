//! What the engine has learned and proven ahead of time.

use super::{
    Goal, Job, Level,
    net::{FloatWeights, Weights},
    proof::Book,
};
use crate::rules::Size;

#[cfg(not(target_arch = "wasm32"))]
pub static SHIPPED_WEIGHTS: &[u8] = include_bytes!("../../assets/engine/weights.bin");

pub struct Knowledge {
    /// Learned from self-play, to guide the search.
    pub weights: Weights,
    /// Learned from proofs, to guide the solver.
    pub solver_weights: Weights,
    /// The search's weights of release 1.1. Levels 1 to 7 and the puzzles' ratings keep them, and so their strength.
    pub level_weights: Weights,
    pub book: Book,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KnowledgeError {
    #[error("the engine's weights are damaged or belong to another version")]
    Weights,
    #[error("the engine's book is damaged or belongs to another version")]
    Book,
}

impl Knowledge {
    /// The weights and book that were built into this program. The web page fetches them, with a smaller book.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn embedded() -> std::sync::Arc<Self> {
        use std::sync::{Arc, LazyLock};

        static EMBEDDED: LazyLock<Arc<Knowledge>> = LazyLock::new(|| {
            let book = include_bytes!("../../assets/engine/large-book.bin");
            Arc::new(Knowledge::from_bytes(SHIPPED_WEIGHTS, book).expect("the tests load the shipped files"))
        });
        Arc::clone(&EMBEDDED)
    }

    pub fn from_bytes(weights: &[u8], book: &[u8]) -> Result<Self, KnowledgeError> {
        let without_book = Self::without_book(weights)?;
        Ok(Self { book: Book::from_bytes(book).ok_or(KnowledgeError::Book)?, ..without_book })
    }

    pub fn without_book(weights: &[u8]) -> Result<Self, KnowledgeError> {
        let networks = FloatWeights::from_bytes(weights).ok_or(KnowledgeError::Weights)?;
        Self::new(&networks, Book::default())
    }

    /// From the search's network, the solver's, and the levels' if they are not to share the first.
    pub fn new(networks: &[FloatWeights], book: Book) -> Result<Self, KnowledgeError> {
        let [search, solver, rest @ ..] = networks else { return Err(KnowledgeError::Weights) };
        Ok(Self {
            weights: Weights::new(search),
            solver_weights: Weights::new(solver),
            level_weights: Weights::new(rest.first().unwrap_or(search)),
            book,
        })
    }

    /// The book, if it has any of this board's roots.
    pub(super) fn book_for(&self, size: Size) -> Option<&Book> {
        has_book(size).then_some(&self.book)
    }
}

pub(super) const fn has_book(size: Size) -> bool {
    matches!(size, Size::Seven | Size::Nine)
}

impl Job {
    pub fn needs_book(&self) -> bool {
        has_book(self.game.size()) && !matches!(self.drawn_goal(), Goal::Play(level) if level != Level::MASTER)
    }
}
