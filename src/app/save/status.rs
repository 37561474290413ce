//! Whether saving works, and trying again when it does not.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    app::platform::{Alarm, Mailbox, PlatformEvent, Remedy, Store, Trouble},
    words::say,
};

const RETRY_INTERVAL: Duration = Duration::from_secs(3);

#[derive(Resource, Default)]
pub struct SaveStatus {
    pub(super) store: Option<Trouble>,
    /// By key.
    pub(super) resources: BTreeMap<&'static str, Trouble>,
    /// The keys in the store that have been found damaged.
    pub(super) damaged_keys: BTreeSet<String>,
    /// Whether to compare every resource with the store in this frame, changed or not.
    pub(super) is_check_due: bool,
    /// How often the player has had damaged data set aside. Each time, everything is written afresh.
    pub(super) times_set_aside: u32,
    /// How many bytes this window has written.
    pub written: usize,
}

/// The player's consent to keep damaged data elsewhere, and to save in its place.
#[derive(Event, Clone)]
pub struct SetDamageAside;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SyncResources;

pub fn plugin(app: &mut App) {
    app.init_resource::<SaveStatus>()
        .add_systems(PreUpdate, schedule_check.before(SyncResources))
        .add_observer(set_damage_aside);
}

impl SaveStatus {
    /// Why things are going unsaved. Empty when all is well.
    pub fn troubles(&self) -> Vec<&Trouble> {
        let mut troubles: Vec<_> = self.resources.values().collect();
        troubles.dedup();
        self.store.as_ref().map_or(troubles, |trouble| vec![trouble])
    }

    /// Whether the store as a whole is out of reach for now, as when another program has it.
    pub fn is_waiting_for_the_store(&self) -> bool {
        self.store.as_ref().is_some_and(|trouble| trouble.remedy == Remedy::Retry)
    }

    /// Notes how saving a resource went, and says whether that is news.
    pub(super) fn note(&mut self, key: &'static str, outcome: Result<(), Trouble>) -> bool {
        match outcome {
            Ok(()) => self.resources.remove(key).is_some(),
            Err(trouble) => self.resources.insert(key, trouble).is_none(),
        }
    }
}

fn schedule_check(
    mut status: ResMut<SaveStatus>,
    mut store: ResMut<Store>,
    mut events: MessageReader<PlatformEvent>,
    mut alarm: Alarm,
    mut next_retry: Local<Option<Duration>>,
) {
    let has_news = events.read().filter(|&event| *event == PlatformEvent::StoreChanged).count() > 0;
    let may_pass = status.troubles().iter().any(|trouble| trouble.remedy == Remedy::Retry);
    status.is_check_due = has_news || next_retry.is_none_or(|due| may_pass && alarm.wait_until(due));
    if status.is_check_due {
        status.store = store.connect().err();
        let due = next_retry.insert(alarm.now() + RETRY_INTERVAL);
        if may_pass || status.is_waiting_for_the_store() {
            alarm.wait_until(*due);
        }
    }
}

fn set_damage_aside(
    _: On<SetDamageAside>,
    mut status: ResMut<SaveStatus>,
    mut store: ResMut<Store>,
    mailbox: Res<Mailbox>,
) {
    match store.set_aside(&status.damaged_keys) {
        Ok(place) => {
            status.damaged_keys.clear();
            status.times_set_aside += 1;
            mailbox.send(PlatformEvent::StoreChanged);
            mailbox.remark(say!("store-set-aside", place = place));
        }
        Err(cause) => mailbox.remark(say!("store-not-set-aside", reason = cause)),
    }
}
