//! What a window calls a game or an analysis, and the identities of those that were not given one at their start.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::app::save::Identity;

/// Its key on its shelf. Ids sort by age.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub(super) u64);

impl GameId {
    /// The one game that the first release kept.
    pub const OF_RELEASE_1: Self = Self(0);
}

/// Drops all but the newest few of the items that hold nothing worth keeping.
pub fn drop_idle<T>(all: &mut BTreeMap<GameId, T>, kept: usize, is_idle: impl Fn(&T) -> bool) {
    let mut spare = all.values().filter(|item| is_idle(item)).count().saturating_sub(kept);
    all.retain(|_, item| {
        let goes = spare > 0 && is_idle(item);
        spare -= usize::from(goes);
        !goes
    });
}

/// The same on every device, and lower than any that is made from the time.
pub fn identity_from(name: &str) -> Identity {
    Sha256::digest(name.as_bytes()).iter().take(7).fold(0, |identity, &byte| (identity << 8) | u64::from(byte))
}
