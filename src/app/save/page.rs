//! A shelf lies in the store as pages, each under its own key, so that a change rewrites little.
//!
//! A page has a line for each identity: that, and then its editions, with tabs between them.

use std::{fmt, str::FromStr};

use super::{
    edition::{Edition, Identity, Item},
    format::{self, Fault},
    numbers::{pack_numbers, unpack_numbers},
};
use crate::app::platform::Stored;

/// Earlier versions had one key for all the games, and one for all the analyses.
pub const FIRST_VERSION: u64 = 3;
pub const VERSION: u64 = 3;
pub const BINS: u64 = 128;

/// They are written in this order, so a result is stored before the move that brought it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Page {
    /// What seldom changes: results and deletions.
    Bin(u64),
    /// An item in use.
    Own(Identity),
}

/// As much as can be read of a page, and what is wrong with the rest.
pub struct Contents<T> {
    pub editions: Vec<Edition<T>>,
    pub fault: Option<Fault>,
}

impl Page {
    pub fn of<T: Item>(edition: &Edition<T>) -> Self {
        if edition.is_in_use() { Self::Own(edition.identity) } else { Self::Bin(edition.identity % BINS) }
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bin(bin) => write!(f, "bin-{bin}"),
            Self::Own(identity) => write!(f, "{identity}"),
        }
    }
}

impl FromStr for Page {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.strip_prefix("bin-") {
            Some(bin) => bin.parse().map(Self::Bin),
            None => text.parse().map(Self::Own),
        }
    }
}

impl<T: Item> Contents<T> {
    pub fn decode(stored: &Stored) -> Self {
        let (lines, mut fault) = format::unseal(stored, VERSION);
        let mut editions = Vec::new();
        for line in lines {
            if decode_line(line, &mut editions).is_none() {
                fault = Some(Fault::Damaged);
            }
        }
        Self { editions, fault }
    }
}

fn decode_line<T: Item>(line: &str, editions: &mut Vec<Edition<T>>) -> Option<()> {
    let (identity, rest) = line.split_once('\t')?;
    let identity = *unpack_numbers(identity)?.first()?;
    for text in rest.split('\t') {
        editions.push(Edition::unpack(identity, text)?);
    }
    Some(())
}

pub fn encode<'a, T: Item>(editions: impl IntoIterator<Item = &'a Edition<T>>) -> String {
    let editions: Vec<_> = editions.into_iter().collect();
    let line = |editions: &[&Edition<T>]| {
        let packed = editions.iter().map(|edition| edition.pack());
        packed.fold(pack_numbers([editions[0].identity]), |line, edition| line + "\t" + &edition)
    };
    format::seal(VERSION, editions.chunk_by(|one, next| one.identity == next.identity).map(line).collect())
}

/// It is the same for the same editions, whatever their order and keys, and 0 for none.
pub fn digest<'a, T: Item>(editions: impl IntoIterator<Item = &'a Edition<T>>) -> u64 {
    let part = |edition: &Edition<T>| (u64::from(edition.checksum) + 1).wrapping_mul(edition.identity | 1);
    editions.into_iter().map(part).fold(0, u64::wrapping_add)
}
