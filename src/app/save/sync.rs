//! Keeps a resource and the store in step, in both directions, and never overwrites what it could not read.

use std::marker::PhantomData;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    backup::BackupParts,
    format::{Entries, Fault},
    saved::{Saved, load, load_for_this_tab},
    status::{SaveStatus, SyncResources},
};
use crate::{
    app::{
        frame::Finish,
        platform::{PlatformRequest, Store, Trouble},
    },
    words::say,
};

pub trait AppSave {
    /// Adds a resource, as it was last saved, and saves it whenever it changes.
    fn save<T: Saved>(&mut self) -> &mut Self;
}

/// What the store held when this tab last read or wrote it.
#[derive(Resource)]
struct LastSeen<T> {
    entries: Entries,
    times_set_aside: u32,
    resource: PhantomData<T>,
}

impl AppSave for App {
    fn save<T: Saved>(&mut self) -> &mut Self {
        let world = self.world_mut();
        if !T::IS_LOCAL {
            world.resource_mut::<BackupParts>().add::<T>();
        }
        let mut store = world.resource_mut::<Store>();
        let loaded = load_for_this_tab::<T>(&store).or_else(|| load::<T>(&mut store).0);
        let resource = loaded.unwrap_or_else(|| T::first(world.resource()));
        // Each has its own key, so their order does not matter.
        let check = sync::<T>.in_set(SyncResources).ambiguous_with(SyncResources);
        let save = sync::<T>.in_set(Finish::Save).ambiguous_with(Finish::Save);
        self.insert_resource(LastSeen::<T> {
            entries: Entries::of(&resource),
            times_set_aside: 0,
            resource: PhantomData,
        })
        .insert_resource(resource)
        // Another tab's changes come in before the player's input, and this tab's go out in the frame that made them.
        .add_systems(PreUpdate, check.run_if(|status: Res<SaveStatus>| status.is_check_due))
        .add_systems(Last, save.run_if(resource_changed::<T>))
    }
}

fn sync<T: Saved>(
    mut resource: ResMut<T>,
    mut seen: ResMut<LastSeen<T>>,
    mut store: ResMut<Store>,
    mut status: ResMut<SaveStatus>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    // Even if it has not changed here, another tab may write over the shared copy.
    if T::IS_LOCAL {
        store.write_for_tab(T::KEY, &Entries::of(&*resource).encode(T::VERSION));
    }
    if status.store.is_some() {
        return;
    }
    let must_write = seen.times_set_aside < status.times_set_aside;
    let (stored, fault) = load::<T>(&mut store);
    if let Some(stored) = stored.filter(|_| fault.is_none() && !T::IS_LOCAL) {
        take_up(&mut resource, &mut seen.entries, Entries::of(&stored));
    }
    let ours = Entries::of(&*resource);
    let result = match fault {
        Some(Fault::Newer) => Err(Trouble::lasting(say!("store-part-newer", part = T::KEY))),
        Some(Fault::Damaged) if !must_write => Err(Trouble::damage(say!("store-part-damaged", part = T::KEY))),
        _ if ours == seen.entries && !must_write => Ok(()),
        _ => {
            if resource.is_worth_keeping() {
                requests.write(PlatformRequest::KeepStorage);
            }
            store.write(T::KEY, &ours.encode(T::VERSION))
        }
    };
    match result {
        Ok(()) => {
            seen.entries = ours;
            seen.times_set_aside = status.times_set_aside;
            status.resources.remove(T::KEY);
        }
        Err(trouble) => {
            if status.resources.insert(T::KEY, trouble).is_none() {
                redraw.write(RequestRedraw);
            }
        }
    }
}

/// Takes up what another tab has saved, and keeps what this one has changed and not yet saved.
fn take_up<T: Saved>(resource: &mut ResMut<T>, seen: &mut Entries, theirs: Entries) {
    if theirs != *seen
        && let Some(merged) = theirs.clone().with_changes(seen, &Entries::of(&**resource)).build()
    {
        **resource = merged;
        *seen = theirs;
    }
}
