//! Which changes a copy has been through, so that an older copy can be told from one that has parted.
//!
//! It is a version vector. A sitting is one window's run of changes to one copy, and has a random name.

use std::collections::BTreeMap;

use super::numbers::{pack_numbers, unpack_numbers};
use crate::app::platform;

/// In the order of their names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineage(Vec<Sitting>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sitting {
    name: u64,
    changes: u64,
}

/// This window's sittings, each with how many changes it has made.
#[derive(Clone, Debug, Default)]
pub struct OwnSittings(BTreeMap<u64, u64>);

impl Lineage {
    /// For what several windows may make alike. They all give it the same lineage.
    pub fn of_contents(fingerprint: u32) -> Self {
        Self(vec![Sitting { name: fingerprint.into(), changes: 1 }])
    }

    /// Whether it has been through every change that the other has.
    pub fn covers(&self, other: &Self) -> bool {
        other
            .0
            .iter()
            .all(|theirs| self.0.iter().any(|ours| ours.name == theirs.name && ours.changes >= theirs.changes))
    }

    pub fn with(mut self, other: &Self) -> Self {
        other.0.iter().for_each(|&sitting| self.note(sitting));
        self
    }

    /// After one more change. A sitting goes on only in the copy that has all of it, so copies that have parted stay so.
    pub fn advanced(mut self, own: &mut OwnSittings) -> Self {
        let going_on = self.0.iter().find(|sitting| own.0.get(&sitting.name) == Some(&sitting.changes));
        let next = match going_on {
            Some(sitting) => Sitting { changes: sitting.changes + 1, ..*sitting },
            None => Sitting { name: platform::seed().into(), changes: 1 },
        };
        own.0.insert(next.name, next.changes);
        self.note(next);
        self
    }

    fn note(&mut self, sitting: Sitting) {
        match self.0.binary_search_by_key(&sitting.name, |known| known.name) {
            Ok(index) => self.0[index].changes = self.0[index].changes.max(sitting.changes),
            Err(index) => self.0.insert(index, sitting),
        }
    }

    pub fn pack(&self) -> String {
        pack_numbers(self.0.iter().flat_map(|sitting| [sitting.name, sitting.changes]))
    }

    pub fn unpack(text: &str) -> Option<Self> {
        let numbers = unpack_numbers(text)?;
        let (pairs, rest) = numbers.as_chunks();
        let mut lineage = Self::default();
        pairs.iter().for_each(|&[name, changes]| lineage.note(Sitting { name, changes }));
        (rest.is_empty() && !pairs.is_empty()).then_some(lineage)
    }
}
