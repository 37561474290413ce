//! One copy of a game or an analysis, and the rule for two that meet: the one that has gone further stands, and
//! copies that have parted are both kept.

use super::{
    lineage::Lineage,
    numbers::{pack_numbers, unpack_numbers},
};

/// What all copies of one game or analysis share, on any device.
pub type Identity = u64;

/// Something that a [`Shelf`](super::Shelf) keeps. It is cheap to clone.
pub trait Item: Clone + Send + Sync + 'static {
    /// One line, with no tab in it.
    fn pack(&self) -> String;

    fn unpack(text: &str) -> Option<Self>;

    /// Of two copies that were changed apart, the one that holds all that the other does. Their order does not matter.
    fn further(&self, other: &Self) -> Option<Self>;

    /// It changes with whatever the player does to the item.
    fn fingerprint(&self) -> u32;

    /// Whether it may change at any moment. Then it has a page of its own in the store, and a key.
    fn is_in_use(&self) -> bool;

    /// Whether the player would miss it.
    fn is_worth_keeping(&self) -> bool;
}

#[derive(Clone)]
pub struct Edition<T> {
    pub identity: Identity,
    /// What this window calls it. That is its identity, unless a copy that has parted from it has that key.
    pub(super) key: u64,
    pub(super) lineage: Lineage,
    /// A deletion is a change like any other, and leaves an edition with no item.
    pub item: Option<T>,
    /// Of its lineage and item.
    pub(super) checksum: u32,
}

impl<T: Item> Edition<T> {
    pub(super) fn new(identity: Identity, lineage: Lineage, item: Option<T>) -> Self {
        let mut edition = Self { identity, key: identity, lineage, item, checksum: 0 };
        edition.checksum = crc32fast::hash(edition.contents().as_bytes());
        edition
    }

    /// For an item that any window would make alike: a result, or what an earlier release stored.
    pub fn of_contents(identity: Identity, item: T) -> Self {
        Self::new(identity, Lineage::of_contents(item.fingerprint()), Some(item))
    }

    pub fn with_key(self, key: u64) -> Self {
        Self { key, ..self }
    }

    pub(super) fn is_in_use(&self) -> bool {
        self.item.as_ref().is_some_and(T::is_in_use)
    }

    /// Whether it has an item that is not in use: a result.
    pub(super) fn is_history(&self) -> bool {
        self.item.is_some() && !self.is_in_use()
    }

    pub(super) fn is_worth_keeping(&self) -> bool {
        self.item.as_ref().is_some_and(T::is_worth_keeping)
    }

    /// Whether it was made from the other.
    pub(super) fn replaces(&self, other: &Self) -> bool {
        self.lineage.covers(&other.lineage) && self.lineage != other.lineage
    }

    /// The one edition that two make, if neither replaces the other and they have not parted.
    pub(super) fn joined(&self, other: &Self) -> Option<Self> {
        let item = match (&self.item, &other.item) {
            (Some(ours), Some(theirs)) => Some(ours.further(theirs)?),
            (None, None) => None,
            // Whoever deleted it had not seen these changes.
            _ => return None,
        };
        let mut lineage = self.lineage.clone().with(&other.lineage);
        // Joins in another order may keep another item, and must not pass for this one.
        if let Some(item) = item.as_ref().filter(|_| self.lineage != other.lineage) {
            lineage = lineage.with(&Lineage::of_contents(item.fingerprint()));
        }
        Some(Self::new(self.identity, lineage, item).with_key(self.key))
    }

    fn contents(&self) -> String {
        match &self.item {
            Some(item) => format!("{} {}", self.lineage.pack(), item.pack()),
            None => self.lineage.pack(),
        }
    }

    /// `[key=]lineage[ item]`.
    pub(super) fn pack(&self) -> String {
        if self.key == self.identity {
            self.contents()
        } else {
            format!("{}={}", pack_numbers([self.key]), self.contents())
        }
    }

    pub(super) fn unpack(identity: Identity, text: &str) -> Option<Self> {
        let (head, item) = match text.split_once(' ') {
            Some((head, item)) => (head, Some(T::unpack(item)?)),
            None => (text, None),
        };
        let (key, lineage) = match head.split_once('=') {
            Some((key, lineage)) => (*unpack_numbers(key)?.first()?, lineage),
            None => (identity, head),
        };
        let checksum = crc32fast::hash(&text.as_bytes()[head.len() - lineage.len()..]);
        Some(Self { identity, key, lineage: Lineage::unpack(lineage)?, item, checksum })
    }
}
