//! What both platforms' stores can say.

use crate::words::Message;

/// What lies under one key.
#[derive(Clone, Debug, PartialEq)]
pub enum Stored {
    Nothing,
    Text(String),
    Unreadable,
}

/// The room that a text takes in a browser: bevy_pkv stores it as JSON, and the browser counts UTF-16 units.
pub fn stored_size(text: &str) -> usize {
    serde_json::Value::from(text).to_string().encode_utf16().count()
}

/// Why something cannot be saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    /// A sentence for the player.
    pub cause: Message,
    pub remedy: Remedy,
}

/// What may get saving to work again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    Retry,
    SetAside,
    None,
}

impl Trouble {
    pub fn passing(cause: Message) -> Self {
        Self { cause, remedy: Remedy::Retry }
    }

    pub fn damage(cause: Message) -> Self {
        Self { cause, remedy: Remedy::SetAside }
    }

    pub fn lasting(cause: Message) -> Self {
        Self { cause, remedy: Remedy::None }
    }
}
