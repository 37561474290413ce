//! The addresses that a game may connect to.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::text::one_line;
use crate::words::{Message, say};

const LOOPBACK: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

/// A relay's address: `wss://HOST[:PORT][/PATH]`, or `ws://` on the loopback address.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RelayUrl(String);

/// From one to [`Relays::MAX`] different relays.
///
/// It parses from addresses between spaces, commas or line breaks, where `#` starts a comment. It prints and serialises
/// with spaces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Relays(Vec<RelayUrl>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum RelayError {
    Malformed(String),
    Unencrypted(String),
    TooLong,
    Count,
}

impl RelayError {
    pub fn message(&self) -> Message {
        match self {
            Self::Malformed(text) => say!("relay-malformed", text = text.as_str()),
            Self::Unencrypted(text) => say!("relay-unencrypted", text = text.as_str()),
            Self::TooLong => say!("relay-too-long", limit = RelayUrl::MAX_CHARS),
            Self::Count => say!("relay-count", limit = Relays::MAX),
        }
    }
}

impl RelayUrl {
    pub const MAX_CHARS: usize = 64;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// This takes far less than a URL may hold, so that no browser or library can find another host in the address.
impl FromStr for RelayUrl {
    type Err = RelayError;

    fn from_str(text: &str) -> Result<Self, RelayError> {
        if text.len() > Self::MAX_CHARS {
            return Err(RelayError::TooLong);
        }
        let malformed = || RelayError::Malformed(one_line(text, Self::MAX_CHARS));
        let (scheme, rest) = text.trim_end_matches('/').split_once("://").ok_or_else(malformed)?;
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let authority = authority.to_ascii_lowercase();
        let is_port = |port: &str| is_made_of(port, "") && port.parse::<u16>().is_ok();
        let host = authority.rsplit_once(':').filter(|(_, port)| is_port(port)).map_or(&*authority, |(host, _)| host);
        let is_loopback = LOOPBACK.contains(&host);
        let is_plain = (is_loopback || !host.is_empty() && is_made_of(host, ".-")) && is_made_of(path, "/.-_");
        match scheme {
            "ws" if is_plain && !is_loopback => Err(RelayError::Unencrypted(text.to_owned())),
            "ws" | "wss" if is_plain => Ok(Self(format!("{scheme}://{authority}{path}"))),
            _ => Err(malformed()),
        }
    }
}

fn is_made_of(text: &str, punctuation: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
}

impl fmt::Display for RelayUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl Relays {
    pub const MAX: usize = 5;

    /// The public relays of `assets/relays.txt`. This is not `Default`, so that no test reaches them by accident.
    pub fn public() -> Self {
        include_str!("../../assets/relays.txt").parse().expect("a test reads the list")
    }

    pub fn urls(&self) -> &[RelayUrl] {
        &self.0
    }

    /// The addresses as a list within a sentence.
    pub fn message(&self) -> Message {
        Message::list(self.0.iter().map(RelayUrl::as_str))
    }
}

impl FromStr for Relays {
    type Err = RelayError;

    fn from_str(text: &str) -> Result<Self, RelayError> {
        let lines = text.lines().map(|line| line.split_once('#').map_or(line, |(before, _)| before));
        let mut urls = Vec::new();
        for word in lines.flat_map(|line| line.split([' ', '\t', ','])).filter(|word| !word.is_empty()) {
            let url = word.parse()?;
            if !urls.contains(&url) {
                urls.push(url);
            }
            if urls.len() > Self::MAX {
                return Err(RelayError::Count);
            }
        }
        if urls.is_empty() { Err(RelayError::Count) } else { Ok(Self(urls)) }
    }
}

impl fmt::Display for Relays {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(RelayUrl::as_str).collect::<Vec<_>>().join(" "))
    }
}

impl From<Relays> for String {
    fn from(relays: Relays) -> Self {
        relays.to_string()
    }
}

impl TryFrom<String> for Relays {
    type Error = RelayError;

    fn try_from(text: String) -> Result<Self, RelayError> {
        text.parse()
    }
}
