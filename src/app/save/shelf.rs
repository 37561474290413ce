//! Every edition that a window knows of. Those from tabs, programs and backups all come in through [`Shelf::meet`].

use std::collections::{BTreeMap, BTreeSet};

use super::{
    edition::{Edition, Identity, Item},
    lineage::{Lineage, OwnSittings},
    page::{BINS, Page},
};
use crate::app::platform;

/// A new identity is the time in milliseconds, and then this many random bits.
const RANDOM_BITS: u32 = 20;

#[derive(Clone)]
pub struct Shelf<T> {
    /// By bin and then identity, so that a page's editions lie together.
    editions: BTreeMap<(u64, Identity), Vec<Edition<T>>>,
    /// Of the items in use.
    keys: BTreeMap<u64, Identity>,
    own: OwnSittings,
    /// The pages that the store may not have as they are here.
    pub(super) changed_pages: BTreeSet<Page>,
    /// An entry for each item, not in use, that has come or gone since this was last taken.
    pub changed_history: Vec<Identity>,
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self {
            editions: BTreeMap::new(),
            keys: BTreeMap::new(),
            own: OwnSittings::default(),
            changed_pages: BTreeSet::new(),
            changed_history: Vec::new(),
        }
    }
}

/// Reading.
impl<T: Item> Shelf<T> {
    /// Those of one identity are next to each other.
    pub fn all(&self) -> impl Iterator<Item = &Edition<T>> {
        self.editions.values().flatten()
    }

    pub fn editions_of(&self, identity: Identity) -> &[Edition<T>] {
        self.editions.get(&place(identity)).map_or(&[], Vec::as_slice)
    }

    pub fn items_of(&self, identity: Identity) -> impl Iterator<Item = &T> {
        self.editions_of(identity).iter().filter_map(|edition| edition.item.as_ref())
    }

    pub fn identity_of(&self, key: u64) -> Option<Identity> {
        self.keys.get(&key).copied()
    }

    /// With their keys, oldest first.
    pub fn in_use(&self) -> impl Iterator<Item = (u64, &T)> {
        self.keys.keys().filter_map(|&key| Some((key, self.with_key(key)?.item.as_ref()?)))
    }

    fn with_key(&self, key: u64) -> Option<&Edition<T>> {
        self.editions_of(self.identity_of(key)?).iter().find(|edition| edition.is_in_use() && edition.key == key)
    }

    pub(super) fn on(&self, page: Page) -> impl Iterator<Item = &Edition<T>> {
        let places = match page {
            Page::Bin(bin) => (bin, 0)..=(bin, Identity::MAX),
            Page::Own(identity) => place(identity)..=place(identity),
        };
        self.editions.range(places).flat_map(|(_, editions)| editions).filter(move |edition| Page::of(edition) == page)
    }

    /// What was worth keeping on another shelf, and has been deleted from this one.
    pub(super) fn deleted_from(&self, other: &Self) -> Vec<Edition<T>> {
        let lives_on = |old: &Edition<T>| {
            let mut kept = self.editions_of(old.identity).iter().filter(|edition| edition.is_worth_keeping());
            // A game that has been played to its end lives on in its result.
            kept.any(|kept| kept.lineage.covers(&old.lineage) || old.is_in_use() && kept.is_history())
        };
        other.all().filter(|edition| edition.is_worth_keeping() && !lives_on(edition)).cloned().collect()
    }
}

/// Changing.
impl<T: Item> Shelf<T> {
    /// Gives an item a new identity. That is its key too, and is later than all the others.
    pub fn add(&mut self, item: T) -> Identity {
        let after_the_last = self.keys.last_key_value().map_or(0, |(&last, _)| (last >> RANDOM_BITS) + 1);
        let millis = platform::now_millis().max(after_the_last);
        let identity = self.free_key((millis << RANDOM_BITS) | (u64::from(platform::seed()) % (1 << RANDOM_BITS)));
        self.succeed(identity, |_| false, Some(item));
        identity
    }

    /// Changes or deletes an item that is in use.
    pub fn set(&mut self, key: u64, item: Option<T>) {
        let Some(old) = self.with_key(key).cloned() else { return };
        if item.as_ref().map(T::fingerprint) != old.item.as_ref().map(T::fingerprint) {
            self.succeed(old.identity, |edition| edition.checksum == old.checksum, item);
            return;
        }
        // Only time has passed, which must neither part two copies nor undo a deletion.
        let mut editions = self.editions.get_mut(&place(old.identity)).into_iter().flatten();
        if let Some(edition) = editions.find(|edition| edition.checksum == old.checksum) {
            *edition = Edition::new(old.identity, old.lineage, item).with_key(key);
            self.changed_pages.insert(Page::of(edition));
        }
    }

    /// Puts an item, or a deletion, in the place of some of an identity's editions.
    pub fn succeed(&mut self, identity: Identity, is_old: impl Fn(&Edition<T>) -> bool, item: Option<T>) {
        let old = self.editions_of(identity).iter().filter(|edition| is_old(edition));
        let lineage = old.fold(Lineage::default(), |lineage, edition| lineage.with(&edition.lineage));
        let lineage = lineage.advanced(&mut self.own);
        self.meet(Edition::new(identity, lineage, item));
    }

    pub(super) fn bring_back(&mut self, deleted: &Edition<T>) {
        self.succeed(deleted.identity, |edition| edition.replaces(deleted), deleted.item.clone());
    }

    /// Takes in an edition from anywhere. It makes no difference how often.
    pub fn meet(&mut self, mut new: Edition<T>) {
        let editions = self.editions.entry(place(new.identity)).or_default();
        if editions.iter().any(|ours| ours.checksum == new.checksum || ours.replaces(&new)) {
            return;
        }
        let mut gone = Vec::new();
        loop {
            gone.extend(editions.extract_if(.., |ours| new.replaces(ours)));
            let mut joins = editions.iter().enumerate().filter_map(|(index, ours)| Some((index, new.joined(ours)?)));
            let Some((index, joined)) = joins.next() else { break };
            gone.push(editions.remove(index));
            new = joined;
        }
        for edition in gone.iter().chain([&new]) {
            self.changed_pages.insert(Page::of(edition));
            self.changed_history.extend(edition.is_history().then_some(edition.identity));
        }
        gone.retain(Edition::is_in_use);
        gone.iter().for_each(|old| _ = self.keys.remove(&old.key));
        if new.is_in_use() {
            // A window stays with the copy that it was showing.
            new.key = self.free_key(gone.first().map_or(new.key, |old| old.key));
            self.keys.insert(new.key, new.identity);
        }
        self.editions.entry(place(new.identity)).or_default().push(new);
    }

    fn free_key(&self, mut key: u64) -> u64 {
        while self.keys.contains_key(&key) {
            key = key.wrapping_add(1);
        }
        key
    }
}

fn place(identity: Identity) -> (u64, Identity) {
    (identity % BINS, identity)
}
