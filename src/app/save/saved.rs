//! What a saved resource is, and how one is read.

use bevy::{ecs::component::Mutable, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use super::format::{Entries, Fault};
use crate::app::platform::{Device, Store, Stored};

/// A resource that is kept between visits. It is a struct marked `#[serde(default)]`, so that a field which is new,
/// or lost to damage, does not take the rest with it.
pub trait Saved: Resource<Mutability = Mutable> + Default + Serialize + DeserializeOwned {
    /// Its key in the store.
    const KEY: &str;
    /// Raised whenever a release stores more, so that earlier releases leave the data alone.
    const VERSION: u64 = 2;
    /// Whether it is about this window, not the player. Then it follows no other tab, and is in no backup. A reload
    /// gets this tab's own copy, and a new tab gets the one that was saved last.
    const IS_LOCAL: bool = false;
    const IS_BACKED_UP: bool = !Self::IS_LOCAL;

    /// What a first visitor starts with.
    fn first(_: &Device) -> Self {
        Self::default()
    }

    /// Whether it holds enough to ask the browser for lasting storage. Firefox passes that question on to the player.
    fn is_worth_keeping(&self) -> bool {
        false
    }

    /// Takes in a backup's copy, and loses nothing. The resources that were added before it have taken in theirs.
    fn merge(&mut self, theirs: Self, world: &World) {
        // The entries that this copy lacks, and the choices that the player made there and not here.
        let first = Entries::of(&Self::first(world.resource()));
        let choices = first.clone().with_changes(&Entries::of(&Self::default()), &Entries::of(&theirs));
        if let Some(merged) = choices.with_changes(&first, &Entries::of(self)).build() {
            *self = merged;
        }
    }

    /// Makes it from the first release's data, for as long as nothing is stored under its own key.
    fn from_release_1(_: &mut Release1) -> Option<Self> {
        None
    }
}

/// What earlier releases left in the store or in a backup.
pub struct OldData<'a> {
    read: &'a mut dyn FnMut(&str) -> Stored,
    pub(super) fault: Option<Fault>,
}

/// The first release's keys, `game` and `progress`. They are read, and never written.
pub struct Release1<'a>(OldData<'a>);

impl<'a> OldData<'a> {
    pub(super) fn new(read: &'a mut dyn FnMut(&str) -> Stored) -> Self {
        Self { read, fault: None }
    }

    /// `newest` is the last version that the key had.
    pub fn read<T: DeserializeOwned>(&mut self, key: &str, newest: u64) -> Option<T> {
        let (value, fault) = decode((self.read)(key), newest);
        self.fault = self.fault.max(fault);
        value
    }
}

impl Release1<'_> {
    pub fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.0.read(key, 1)
    }
}

/// As much of a resource as can be read, and what is wrong with the rest.
pub fn load<T: Saved>(store: &mut Store) -> (Option<T>, Option<Fault>) {
    match store.read(T::KEY) {
        Stored::Nothing => {
            let mut read = |key: &str| store.read(key);
            let mut old = Release1(OldData::new(&mut read));
            (T::from_release_1(&mut old), old.0.fault)
        }
        stored => decode(stored, T::VERSION),
    }
}

/// The copy that this tab had before it was reloaded.
pub fn load_for_this_tab<T: Saved>(store: &Store) -> Option<T> {
    T::IS_LOCAL.then(|| decode(store.read_for_tab(T::KEY), T::VERSION).0)?
}

fn decode<T: DeserializeOwned>(stored: Stored, newest: u64) -> (Option<T>, Option<Fault>) {
    let (entries, fault) = match stored {
        Stored::Nothing => return (None, None),
        Stored::Unreadable => return (None, Some(Fault::Damaged)),
        Stored::Text(text) => Entries::decode(&text, newest),
    };
    match entries.build() {
        Some(_) if fault.is_some() && entries == Entries::default() => (None, fault),
        Some(value) => (Some(value), fault),
        None => (None, fault.or(Some(Fault::Damaged))),
    }
}
