//! Keeps resources between visits. A feature implements [`Saved`] and calls [`AppSave::save`], and that is all.

mod format;
mod saved;
mod status;
mod sync;

pub(super) use self::status::plugin;
pub use self::{
    saved::{Release1, Saved},
    status::{SaveStatus, SetDamageAside},
    sync::AppSave,
};
