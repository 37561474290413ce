//! What both platforms' stores can say.

/// What lies under one key.
#[derive(Clone, Debug, PartialEq)]
pub enum Stored {
    Nothing,
    Text(String),
    Unreadable,
}

/// Why something cannot be saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    /// A sentence for the player.
    pub cause: String,
    pub cure: Cure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cure {
    Retry,
    SetAside,
    None,
}

impl Trouble {
    pub fn passing(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), cure: Cure::Retry }
    }

    pub fn damage(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), cure: Cure::SetAside }
    }

    pub fn lasting(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), cure: Cure::None }
    }
}
