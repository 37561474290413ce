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
use crate::{
    app::platform::MOST_FILE_BYTES,
    record,
    words::{Message, say},
};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Backup {
    #[serde(rename = "qbf-backup")]
    version: u64,
    #[serde(default)]
    saved: BTreeMap<String, Vec<String>>,
}

#[derive(Debug, PartialEq)]
pub enum BackupError {
    TooLarge,
    Damaged,
    Newer,
    UnknownPart,
}

impl BackupError {
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => say!("backup-too-large", megabytes = MOST_FILE_BYTES / 1_000_000),
            Self::Damaged => say!("backup-damaged"),
            Self::Newer => say!("backup-newer"),
            Self::UnknownPart => say!("backup-part-unknown"),
        }
    }
}

/// The resources that a backup holds.
#[derive(Resource, Default)]
pub(super) struct BackupParts(Vec<Part>);

struct Part {
    key: &'static str,
    write: fn(&World) -> String,
    read: fn(&str) -> Result<Merge, BackupError>,
}

type Merge = Box<dyn FnOnce(&mut World)>;

impl BackupParts {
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

/// Where the first object opens that begins with either of a backup's keys.
fn start(text: &str) -> Option<usize> {
    let is_ours = |inside: &str| ["\"qbf-backup\"", "\"saved\""].iter().any(|key| inside.starts_with(key));
    text.match_indices('{').map(|(at, _)| at).find(|&at| is_ours(text[at + 1..].trim_start()))
}

impl Backup {
    pub fn of(world: &World) -> Self {
        let lines = |part: &Part| (part.key.into(), (part.write)(world).lines().map(Into::into).collect());
        Self { version: VERSION, saved: world.resource::<BackupParts>().0.iter().map(lines).collect() }
    }

    /// Reads bytes that hold a backup, whatever text a mail or a chat has put around it.
    pub fn find(bytes: &[u8]) -> Option<Result<Self, BackupError>> {
        // A backup that damage has made binary can still be known by how it begins.
        let text = record::decode(bytes).or_else(|| record::decode(&bytes[..bytes.len().min(128)]))?;
        let (before, json) = text.split_at(start(&text)?);
        if bytes.len() > MOST_FILE_BYTES {
            return Some(Err(BackupError::TooLarge));
        }
        match Self::deserialize(&mut serde_json::Deserializer::from_str(json)) {
            Ok(backup) if backup.version > VERSION => Some(Err(BackupError::Newer)),
            Ok(backup) => Some(Ok(backup)),
            // A record's notes are in braces too.
            Err(_) if !before.is_empty() && record::read_all(bytes, None).is_ok() => None,
            Err(_) => Some(Err(BackupError::Damaged)),
        }
    }

    /// Adds all of it to what the player has, or none of it.
    pub fn merge_into(&self, world: &mut World) -> Result<(), BackupError> {
        let parts = world.resource::<BackupParts>().0.iter();
        let merges = parts.filter_map(|part| Some((part.read)(&self.saved.get(part.key)?.join("\n"))));
        let merges = merges.collect::<Result<Vec<_>, _>>()?;
        if merges.len() < self.saved.len() {
            return Err(BackupError::UnknownPart);
        } else if merges.is_empty() {
            return Err(BackupError::Damaged);
        }
        merges.into_iter().for_each(|merge| merge(world));
        Ok(())
    }
}
