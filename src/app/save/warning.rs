//! The warning about storage that fails, or that works and will not last.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{room::IsNearlyFull, saved::Saved, status::SaveStatus, sync::AppSave};
use crate::app::platform::{Device, Forgets};

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
struct WarningsSeen {
    #[serde(rename = "of_forgetting")]
    browser_forgets: bool,
}

impl Saved for WarningsSeen {
    const KEY: &str = "told";
    const IS_LOCAL: bool = true;
}

/// It is not saved, so each visit is told again.
#[derive(Resource, Default)]
struct KnowsItIsNearlyFull(bool);

#[derive(SystemParam)]
pub struct StorageWarning<'w> {
    device: Res<'w, Device>,
    status: Res<'w, SaveStatus>,
    seen: Res<'w, WarningsSeen>,
    is_nearly_full: Res<'w, IsNearlyFull>,
    knows: Res<'w, KnowsItIsNearlyFull>,
}

/// The player has seen that this browser forgets, and need not be told again.
#[derive(Event, Clone)]
pub struct AcknowledgeWarning;

#[derive(Event, Clone)]
pub struct AcknowledgeNearlyFull;

pub fn plugin(app: &mut App) {
    app.save::<WarningsSeen>()
        .init_resource::<KnowsItIsNearlyFull>()
        .add_observer(|_: On<AcknowledgeNearlyFull>, mut knows: ResMut<KnowsItIsNearlyFull>| knows.0 = true)
        .add_observer(|_: On<AcknowledgeWarning>, mut seen: ResMut<WarningsSeen>| seen.browser_forgets = true);
}

impl StorageWarning<'_> {
    /// When the browser forgets, unless the player knows already.
    pub fn forgets(&self) -> Option<Forgets> {
        self.device.forgets.filter(|_| !self.seen.browser_forgets)
    }

    /// Unless the player has been told in this visit.
    pub fn is_nearly_full(&self) -> bool {
        self.is_nearly_full.0 && !self.knows.0
    }

    /// Whether the top of the window has anything to say about saving.
    pub fn needs_a_strip(&self) -> bool {
        self.forgets().is_some() || self.is_nearly_full() || !self.status.troubles().is_empty()
    }
}
