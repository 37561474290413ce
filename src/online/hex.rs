//! Keys, ids and seals as text.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Bytes that print, parse and serialise as lowercase hexadecimal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Hex<const N: usize>(pub [u8; N]);

impl<const N: usize> fmt::Display for Hex<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&base16ct::lower::encode_string(&self.0))
    }
}

impl<const N: usize> fmt::Debug for Hex<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<const N: usize> FromStr for Hex<N> {
    type Err = base16ct::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        base16ct::lower::decode_vec(text)?.try_into().map(Self).map_err(|_| base16ct::Error::InvalidLength)
    }
}

impl<const N: usize> From<Hex<N>> for String {
    fn from(hex: Hex<N>) -> Self {
        hex.to_string()
    }
}

impl<const N: usize> TryFrom<String> for Hex<N> {
    type Error = base16ct::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
