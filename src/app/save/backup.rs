//! Everything that the player has saved, as one file.
//!
//! ```json
//! {"qbf-backup": 1, "saved": {"settings": ["4f0c1a77 {\"version\":2,\"entries\":1}", "0d5e92c3 [[\"size\"],9]"]}}
//! ```
//!
//! Each key has the lines that the store would hold.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    format::{Entries, Fault},
    saved::Saved,
};
use crate::{app::platform::MOST_FILE_BYTES, record};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Backup {
    #[serde(rename = "qbf-backup")]
    version: u64,
    #[serde(default)]
    saved: BTreeMap<String, Vec<String>>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BackupError {
    #[error("this backup is over {} MB, which is more than QBF reads", MOST_FILE_BYTES / 1_000_000)]
    TooLarge,
    #[error("this backup is damaged or cut short")]
    Damaged,
    #[error("this backup comes from a newer QBF")]
    Newer,
    #[error("part of this backup is damaged, or comes from a newer QBF")]
    Unknown,
}

/// The resources that a backup holds.
#[derive(Resource, Default)]
pub(super) struct Parts(Vec<Part>);

struct Part {
    key: &'static str,
    write: fn(&World) -> String,
    read: fn(&str) -> Result<Merge, BackupError>,
}

type Merge = Box<dyn FnOnce(&mut World)>;

impl Parts {
    pub fn add<T: Saved>(&mut self) {
        let write = |world: &World| Entries::of(world.resource::<T>()).encode(T::VERSION);
        self.0.push(Part { key: T::KEY, write, read: read::<T> });
    }
}

fn read<T: Saved>(text: &str) -> Result<Merge, BackupError> {
    let theirs: T = match Entries::decode(text, T::VERSION) {
        (entries, None) => entries.build().ok_or(BackupError::Damaged)?,
        (_, Some(Fault::Damaged)) => return Err(BackupError::Damaged),
        (_, Some(Fault::Newer)) => return Err(BackupError::Newer),
    };
    Ok(Box::new(|world| world.resource_scope(|world, mut ours: Mut<T>| ours.merge(theirs, world))))
}

impl Backup {
    pub fn of(world: &World) -> Self {
        let lines = |part: &Part| (part.key.into(), (part.write)(world).lines().map(Into::into).collect());
        Self { version: VERSION, saved: world.resource::<Parts>().0.iter().map(lines).collect() }
    }

    /// Reads bytes that start like a backup.
    pub fn find(bytes: &[u8]) -> Option<Result<Self, BackupError>> {
        record::decode(&bytes[..bytes.len().min(128)]).filter(|start| start.contains("\"qbf-backup\""))?;
        if bytes.len() > MOST_FILE_BYTES {
            return Some(Err(BackupError::TooLarge));
        }
        let text = record::decode(bytes).unwrap_or_default();
        Some(match serde_json::from_str::<Self>(text.trim_start_matches('\u{FEFF}')) {
            Ok(backup) if backup.version > VERSION => Err(BackupError::Newer),
            backup => backup.map_err(|_| BackupError::Damaged),
        })
    }

    /// Adds all of it to what the player has, or none of it.
    pub fn merge_into(&self, world: &mut World) -> Result<(), BackupError> {
        let parts = world.resource::<Parts>().0.iter();
        let merges = parts.filter_map(|part| Some((part.read)(&self.saved.get(part.key)?.join("\n"))));
        let merges = merges.collect::<Result<Vec<_>, _>>()?;
        if merges.len() < self.saved.len() {
            return Err(BackupError::Unknown);
        } else if merges.is_empty() {
            return Err(BackupError::Damaged);
        }
        merges.into_iter().for_each(|merge| merge(world));
        Ok(())
    }
}
