//! The little that players can say to each other.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::{Message, say};

/// A player's name, perhaps empty: one line of at most [`Name::MAX_CHARS`] characters. Show it as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 30;

    /// As much of the text as a name can hold.
    pub fn new(text: &str) -> Self {
        Self(one_line(text, Self::MAX_CHARS))
    }

    /// The name, unless it is empty.
    pub fn get(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|name| !name.is_empty())
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Some(Self::new(&text)).filter(|name| name.0 == text).ok_or("a name is one short line")
    }
}

/// The start of someone else's text, without the characters that break a line or reorder the text around it.
pub fn one_line(text: &str, max_chars: usize) -> String {
    let is_plain = |c: &char| !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.trim().chars().filter(is_plain).take(max_chars).collect::<String>().trim().to_owned()
}

/// A fixed greeting. It prints as its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Greeting {
    Hello,
    GoodLuck,
    NiceMove,
    BackLater,
    GoodGame,
    Thanks,
}

impl Greeting {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::NiceMove, Self::BackLater, Self::GoodGame, Self::Thanks];

    pub fn message(self) -> Message {
        match self {
            Self::Hello => say!("greeting-hello"),
            Self::GoodLuck => say!("greeting-good-luck"),
            Self::NiceMove => say!("greeting-nice-move"),
            Self::BackLater => say!("greeting-back-later"),
            Self::GoodGame => say!("greeting-good-game"),
            Self::Thanks => say!("greeting-thanks"),
        }
    }
}

impl fmt::Display for Greeting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}
