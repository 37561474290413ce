//! Keeps resources between visits. A feature implements [`Saved`] and calls [`AppSave::save`], and that is all.
//! Games and analyses are many, and meet copies of themselves, so they are each a [`Collection`].

mod backup;
mod backup_parts;
mod collection;
mod collection_sync;
mod edition;
mod format;
mod lineage;
mod numbers;
mod page;
mod pages;
mod room;
mod saved;
mod shelf;
mod status;
mod sync;
mod warning;

use bevy::prelude::*;

pub use self::{
    backup::{Backup, BackupError},
    backup_parts::Deleted,
    collection::Collection,
    edition::{Edition, Identity, Item},
    numbers::{pack_numbers, unpack_numbers},
    saved::{OldData, Release1, Saved},
    shelf::Shelf,
    status::{SaveStatus, SetDamageAside},
    sync::{AppSave, SavedKind, SavedKinds},
    warning::{AcknowledgeNearlyFull, AcknowledgeWarning, StorageWarning},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<backup_parts::BackupParts>().init_resource::<SavedKinds>().add_plugins((
        status::plugin,
        room::plugin,
        warning::plugin,
    ));
}
