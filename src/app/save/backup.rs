//! Everything that the player has saved, as one file.
//!
//! ```json
//! {"qbf-backup": 1, "saved": {"settings": ["4f0c1a77 {\"version\":2,\"entries\":1}", "0d5e92c3 [[\"size\"],9]"]}}
//! ```
//!
//! Each key has the lines that the store would hold. A collection's pages are joined into one.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    backup_parts::{BackupParts, Deleted, Lines, Part, Plan},
    format::Fault,
};
use crate::{
    app::platform::{MOST_FILE_BYTES, Store},
    record,
    words::{Message, say},
};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Backup {
    #[serde(rename = "qbf-backup")]
    version: u64,
    #[serde(default)]
    saved: Lines,
}

#[derive(Debug, PartialEq)]
pub enum BackupError {
    TooLarge,
    Damaged,
    Newer,
    UnknownPart,
    /// In the store's own units.
    NoRoom {
        needed: usize,
        free: usize,
    },
}

impl BackupError {
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => say!("backup-too-large", megabytes = MOST_FILE_BYTES / 1_000_000),
            Self::Damaged => say!("backup-damaged"),
            Self::Newer => say!("backup-newer"),
            Self::UnknownPart => say!("backup-part-unknown"),
            Self::NoRoom { needed, free } => say!("backup-no-room", needed = needed.div_ceil(1000), free = free / 1000),
        }
    }
}

impl From<Fault> for BackupError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Damaged => Self::Damaged,
            Fault::Newer => Self::Newer,
        }
    }
}

/// Where the first object opens that begins with either of a backup's keys.
fn start(text: &str) -> Option<usize> {
    let is_ours = |inside: &str| ["\"qbf-backup\"", "\"saved\""].iter().any(|key| inside.starts_with(key));
    text.match_indices('{').map(|(at, _)| at).find(|&at| is_ours(text[at + 1..].trim_start()))
}

impl Backup {
    pub fn of(world: &World) -> Self {
        let lines = |part: &Part| (part.key.into(), (part.write)(world).lines().map(Into::into).collect());
        Self { version: VERSION, saved: world.resource::<BackupParts>().iter().map(lines).collect() }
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

    /// Merges all of it with what the player has, or none of it.
    pub fn merge_into(&self, world: &mut World) -> Result<Deleted, BackupError> {
        let plan = self.plan(world)?;
        (plan.carry_out)(world);
        Ok(plan.deleted)
    }

    /// What merging would do. It holds only until the world next changes.
    pub fn plan(&self, world: &World) -> Result<Plan, BackupError> {
        let parts = world.resource::<BackupParts>();
        let present = parts.iter().filter(|part| self.saved.contains_key(part.key));
        let plans = present.map(|part| (part.plan)(&self.saved, world)).collect::<Result<Vec<_>, _>>()?;
        let is_known = |key: &str| parts.iter().any(|part| part.key == key || part.old_keys.contains(&key));
        if !self.saved.keys().all(|key| is_known(key)) {
            return Err(BackupError::UnknownPart);
        } else if plans.is_empty() {
            return Err(BackupError::Damaged);
        }
        let needed = plans.iter().map(|plan| plan.growth).sum();
        if let Some(free) = world.resource::<Store>().room().filter(|&free| free < needed) {
            return Err(BackupError::NoRoom { needed, free });
        }
        let mut deleted = Deleted::default();
        plans.iter().for_each(|plan| deleted.add(plan.deleted.clone()));
        let carry_out = move |world: &mut World| plans.into_iter().for_each(|plan| (plan.carry_out)(world));
        Ok(Plan { growth: needed, deleted, carry_out: Box::new(carry_out) })
    }
}
