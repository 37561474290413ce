//! A store like a browser's, for tests and measurements: several windows share it, and it can fill up.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::app::platform::stored::{Stored, stored_size};

#[derive(Clone)]
pub struct SharedMemory {
    items: Arc<Mutex<BTreeMap<String, Entry>>>,
    capacity: usize,
}

struct Entry {
    text: String,
    /// With its key's.
    size: usize,
}

impl SharedMemory {
    /// The capacity is in UTF-16 units.
    pub fn new(capacity: usize) -> Self {
        Self { items: Arc::default(), capacity }
    }

    pub fn keys(&self) -> Vec<String> {
        self.items().keys().cloned().collect()
    }

    pub fn used(&self) -> usize {
        self.items().values().map(|entry| entry.size).sum()
    }

    pub fn room(&self) -> usize {
        self.capacity.saturating_sub(self.used())
    }

    pub fn read(&self, key: &str) -> Stored {
        self.items().get(key).map_or(Stored::Nothing, |entry| Stored::Text(entry.text.clone()))
    }

    /// Says whether there was room.
    pub fn write(&self, key: &str, text: &str) -> bool {
        let size = key.len() + stored_size(text);
        let freed = self.items().get(key).map_or(0, |entry| entry.size);
        let fits = size <= freed + self.room();
        if fits {
            self.items().insert(key.into(), Entry { text: text.into(), size });
        }
        fits
    }

    pub fn remove(&self, key: &str) {
        self.items().remove(key);
    }

    /// Copies some keys into another, and says which if there was room.
    pub fn set_aside(&self, keys: &BTreeSet<String>) -> Option<String> {
        let text: String = keys.iter().filter_map(|key| Some(self.items().get(key)?.text.clone())).collect();
        let aside = format!("damaged.{}", self.keys().len());
        self.write(&aside, &text).then_some(aside)
    }

    fn items(&self) -> MutexGuard<'_, BTreeMap<String, Entry>> {
        self.items.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
