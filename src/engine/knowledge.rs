//! What the engine has learned and proven ahead of time.

use super::net::{Networks, Weights};
use super::proof::Book;

pub struct Knowledge {
    pub weights: Weights,
    pub networks: Networks,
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
    /// The weights and book that were built into this program. The web page fetches them instead.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn embedded() -> std::sync::Arc<Self> {
        use std::sync::{Arc, LazyLock};

        static EMBEDDED: LazyLock<Arc<Knowledge>> = LazyLock::new(|| {
            let weights = include_bytes!("../../assets/engine/weights.bin");
            let book = include_bytes!("../../assets/engine/book.bin");
            Arc::new(Knowledge::from_bytes(weights, book).expect("the tests load the shipped files"))
        });
        Arc::clone(&EMBEDDED)
    }

    pub fn from_bytes(weights: &[u8], book: &[u8]) -> Result<Self, KnowledgeError> {
        let networks = Networks::from_bytes(weights).ok_or(KnowledgeError::Weights)?;
        Ok(Self { weights: networks.main.clone(), networks, book: Book::from_bytes(book).ok_or(KnowledgeError::Book)? })
    }
}
