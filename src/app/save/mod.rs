//! Keeps resources between visits. A feature implements [`Saved`] and calls [`AppSave::save`], and that is all.

mod backup;
mod format;
mod saved;
mod status;
mod sync;
mod warning;

use bevy::prelude::*;

pub use self::{
    backup::Backup,
    saved::{Release1, Saved},
    status::{SaveStatus, SetDamageAside},
    sync::AppSave,
    warning::{AcknowledgeWarning, StorageWarning},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<backup::BackupParts>().add_plugins((status::plugin, warning::plugin));
}
