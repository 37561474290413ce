//! Which changes a copy has been through, so that an older copy can be told from one that has parted.
//!
//! It is a version vector. A sitting is one window's run of changes to one copy, and has a random name.

use std::collections::BTreeMap;

use super::numbers::{pack_numbers, unpack_numbers};
use crate::app::platform;

/// How many changes each sitting has made, by its name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineage(BTreeMap<u64, u64>);

/// The same for this window's own sittings, in any copy.
#[derive(Clone, Debug, Default)]
pub struct OwnSittings(BTreeMap<u64, u64>);

impl Lineage {
    /// For what several windows may make alike. They all give it the same lineage.
    pub fn of_contents(fingerprint: u32) -> Self {
        Self([(fingerprint.into(), 1)].into())
    }

    /// Whether it has been through every change that the other has.
    pub fn covers(&self, other: &Self) -> bool {
        other.0.iter().all(|(name, changes)| self.0.get(name) >= Some(changes))
    }

    pub fn with(mut self, other: &Self) -> Self {
        other.0.iter().for_each(|(&name, &changes)| self.note(name, changes));
        self
    }

    /// After one more change. A sitting goes on only in the copy that has all of it, so copies that have parted stay so.
    pub fn advanced(mut self, own: &mut OwnSittings) -> Self {
        let (name, changes) = match self.0.iter().find(|&(name, changes)| own.0.get(name) == Some(changes)) {
            Some((&name, changes)) => (name, changes + 1),
            None => (platform::seed().into(), 1),
        };
        own.0.insert(name, changes);
        self.note(name, changes);
        self
    }

    fn note(&mut self, name: u64, changes: u64) {
        let known = self.0.entry(name).or_default();
        *known = changes.max(*known);
    }

    pub fn pack(&self) -> String {
        pack_numbers(self.0.iter().flat_map(|(&name, &changes)| [name, changes]))
    }

    pub fn unpack(text: &str) -> Option<Self> {
        let numbers = unpack_numbers(text)?;
        let (pairs @ [_, ..], []) = numbers.as_chunks() else { return None };
        let mut lineage = Self::default();
        pairs.iter().for_each(|&[name, changes]| lineage.note(name, changes));
        Some(lineage)
    }
}
