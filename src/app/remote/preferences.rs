//! The player's name and relays, and what this visit was told about the site.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::save::{AppSave, Saved},
    online::{Name, RelayError, Relays},
};

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OnlinePreferences {
    pub name: Name,
    /// In place of the built-in list.
    pub relays: Option<Relays>,
    /// Whether a hidden tab shows a notification.
    pub notifies: bool,
}

#[derive(Resource, Clone, Debug, Default)]
pub struct Site {
    /// Where the game is on the web. Without it, an invitation is only text.
    pub address: Option<String>,
    /// From `?relay=` or `--relay`, in place of any other list.
    pub relays: Option<String>,
}

impl Saved for OnlinePreferences {
    const KEY: &str = "online-preferences";
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Site>().save::<OnlinePreferences>();
}

impl Site {
    /// The relays of a new invitation. A list with a slip in it never gives way to the public one.
    pub fn choose_relays(&self, preferences: &OnlinePreferences) -> Result<Relays, RelayError> {
        let usual = || Ok(preferences.relays.clone().unwrap_or_else(Relays::public));
        self.relays.as_deref().map_or_else(usual, str::parse)
    }
}
