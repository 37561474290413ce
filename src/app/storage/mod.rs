//! Saves the settings, the game and the player's progress after every change, and never overwrites what
//! it could not read.

mod format;

use bevy::prelude::*;
use bevy_pkv::{GetError, PkvStore};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    Launch, Phase,
    model::{Action, Progress, Settings, Table},
    platform,
};

/// A resource that is kept between visits.
trait Kept: Resource + Serialize + DeserializeOwned {
    /// Its place in [`KEYS`].
    const SLOT: usize;
    const NAME: &str;
}

const KEYS: [&str; 3] = ["settings", "game", "progress"];

impl Kept for Settings {
    const SLOT: usize = 0;
    const NAME: &str = "settings";
}

impl Kept for Table {
    const SLOT: usize = 1;
    const NAME: &str = "game";
}

impl Kept for Progress {
    const SLOT: usize = 2;
    const NAME: &str = "progress";
}

/// What lies under one key.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stored {
    #[default]
    Nothing,
    Text(String),
    Damaged,
}

/// A platform's store: what it holds, and a way to write to it or the reason why there is none.
pub struct Opened {
    pub contents: [Stored; 3],
    pub store: Result<PkvStore, String>,
}

pub fn read_all(store: &PkvStore) -> [Stored; 3] {
    KEYS.map(|key| read(store, key))
}

fn read(store: &PkvStore, key: &str) -> Stored {
    match store.get(key) {
        Ok(text) => Stored::Text(text),
        Err(GetError::NotFound) => Stored::Nothing,
        Err(_) => Stored::Damaged,
    }
}

#[derive(Resource)]
pub struct Vault {
    store: Option<PkvStore>,
    slots: [Slot; 3],
}

struct Slot {
    /// What the store held when it was last read or written here.
    seen: Stored,
    /// The resource as it was last loaded or saved.
    saved: String,
    is_off_limits: bool,
    has_failed: bool,
}

pub fn plugin(app: &mut App) {
    let Opened { contents, store } = platform::open_store(app.world().resource::<Launch>());
    let store = store.map_err(|trouble| app.world_mut().write_message(Action::Notice(trouble))).ok();
    let slots = contents.map(|seen| Slot { seen, saved: String::new(), is_off_limits: false, has_failed: false });
    let mut vault = Vault { store, slots };
    let world = app.world_mut();
    let faults = [vault.load::<Settings>(world), vault.load::<Table>(world), vault.load::<Progress>(world)];
    if let Some(notice) = format::describe(faults.into_iter().filter_map(Result::err)) {
        world.write_message(Action::Notice(notice));
    }
    app.insert_resource(vault)
        .add_systems(Update, (save::<Table>, save::<Settings>, save::<Progress>).chain().in_set(Phase::React));
}

impl Vault {
    /// Whether the game on the table would survive a restart.
    #[cfg(target_arch = "wasm32")]
    pub fn keeps_the_game(&self) -> bool {
        let slot = &self.slots[Table::SLOT];
        self.store.is_some() && !slot.is_off_limits && !slot.has_failed
    }

    fn load<T: Kept>(&mut self, world: &mut World) -> Result<(), (&'static str, format::Fault)> {
        let slot = &mut self.slots[T::SLOT];
        let loaded = match &slot.seen {
            Stored::Nothing => Ok(()),
            Stored::Text(text) => format::decode::<T>(text).map(|resource| world.insert_resource(resource)),
            Stored::Damaged => Err(format::Fault::Damaged),
        };
        (slot.saved, slot.is_off_limits) = (format::encode(world.resource::<T>()), loaded.is_err());
        loaded.map_err(|fault| (T::NAME, fault))
    }

    fn save<T: Kept>(&mut self, resource: &T) -> Result<(), String> {
        let (key, slot, text) = (KEYS[T::SLOT], &mut self.slots[T::SLOT], format::encode(resource));
        let Some(store) = self.store.as_mut().filter(|_| !slot.is_off_limits && text != slot.saved) else {
            return Ok(());
        };
        if read(store, key) != slot.seen {
            slot.is_off_limits = true;
            return Err(format!("QBF is open in another tab too, so this tab is not saving your {}.", T::NAME));
        }
        slot.has_failed = store.set_string(key, &text).is_err();
        if slot.has_failed {
            return Err(format!("Storage is full or locked, so your {} cannot be saved.", T::NAME));
        }
        (slot.seen, slot.saved) = (Stored::Text(text.clone()), text);
        Ok(())
    }
}

fn save<T: Kept>(resource: Res<T>, mut vault: ResMut<Vault>, mut actions: MessageWriter<Action>) {
    if resource.is_changed()
        && let Err(trouble) = vault.save(&*resource)
    {
        actions.write(Action::Notice(trouble));
    }
}
