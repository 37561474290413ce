//! `localStorage`, through bevy_pkv. That panics where storage is denied, and here a panic cannot be caught, so the
//! page looks first.

use std::{collections::BTreeSet, path::Path};

use bevy::prelude::*;
use bevy_pkv::{GetError, PkvStore};

use super::host;
use crate::{
    app::platform::stored::{Stored, Trouble},
    words::{Message, say},
};

#[derive(Resource)]
pub struct Store(PkvStore);

impl Store {
    pub fn open(_: Option<&Path>) -> Self {
        // Every game on itch.io shares one origin. This gives keys such as `qbf.games`.
        Self(PkvStore::new("qbf", ""))
    }

    pub fn read(&mut self, key: &str) -> Stored {
        match host::has_storage().then(|| self.0.get(key)) {
            Some(Ok(text)) => Stored::Text(text),
            None | Some(Err(GetError::NotFound)) => Stored::Nothing,
            Some(Err(_)) => Stored::Unreadable,
        }
    }

    pub fn connect(&mut self) -> Result<(), Trouble> {
        host::has_storage().then_some(()).ok_or(Trouble::lasting(say!("storage-denied")))
    }

    pub fn write(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        self.connect()?;
        self.0.set_string(key, text).map_err(|_| Trouble::passing(say!("storage-full")))
    }

    pub fn remove(&mut self, key: &str) -> Result<(), Trouble> {
        self.connect()?;
        self.0.remove(key).map_err(|_| Trouble::passing(say!("storage-full")))
    }

    /// Whether another tab may have written a key since this was last asked.
    pub fn may_have_changed(&self, key: &str) -> bool {
        host::may_have_changed(key)
    }

    /// In UTF-16 units.
    pub fn room(&self) -> Option<usize> {
        host::storage_room().map(|room| room as usize)
    }

    /// Keeps what these keys hold under another, and says which.
    pub fn set_aside(&mut self, keys: &BTreeSet<String>) -> Result<String, Message> {
        let keys: Vec<_> = keys.iter().map(String::as_str).collect();
        host::set_aside(&keys.join(" ")).ok_or(say!("storage-full"))
    }

    /// What this tab alone has kept. It lasts through a reload, and no longer than the tab.
    pub fn read_for_tab(&self, key: &str) -> Stored {
        host::read_for_tab(key).map_or(Stored::Nothing, Stored::Text)
    }

    pub fn write_for_tab(&mut self, key: &str, text: &str) {
        host::write_for_tab(key, text);
    }
}
