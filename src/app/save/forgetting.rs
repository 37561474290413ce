//! Storage that works, and will not last.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{saved::Saved, status::SaveStatus, sync::AppSave};
use crate::app::platform::{Device, Forgets};

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
struct Told {
    of_forgetting: bool,
}

impl Saved for Told {
    const KEY: &str = "told";
    const IS_LOCAL: bool = true;
}

#[derive(SystemParam)]
pub struct Forgetting<'w> {
    device: Res<'w, Device>,
    status: Res<'w, SaveStatus>,
    told: ResMut<'w, Told>,
}

pub fn plugin(app: &mut App) {
    app.save::<Told>();
}

impl Forgetting<'_> {
    /// When the browser forgets, unless the player knows or has a worse trouble.
    pub fn untold(&self) -> Option<Forgets> {
        self.device.forgets.filter(|_| !self.told.of_forgetting && self.status.troubles().is_empty())
    }

    /// Whether the top of the window has anything to say about saving.
    pub fn needs_a_strip(&self) -> bool {
        self.untold().is_some() || !self.status.troubles().is_empty()
    }

    pub fn note_told(&mut self) {
        self.told.of_forgetting = true;
    }
}
