//! What the engine has learned and proven ahead of time.

pub struct Knowledge {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KnowledgeError {
    #[error("the engine's weights are damaged or belong to another version")]
    Weights,
    #[error("the engine's book is damaged or belongs to another version")]
    Book,
}

impl Knowledge {
    /// The weights and book that were built into this program.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn embedded() -> std::sync::Arc<Self> {
        std::sync::Arc::new(Self {})
    }

    pub fn from_bytes(_weights: &[u8], _book: &[u8]) -> Result<Self, KnowledgeError> {
        Ok(Self {})
    }
}
