//! Keeps a resource and the store in step, in both directions, and never overwrites what it could not read.

use std::marker::PhantomData;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    backup_parts::BackupParts,
    collection::Collection,
    collection_sync,
    format::{Entries, Fault},
    page,
    pages::Pages,
    saved::{Saved, load, load_for_this_tab},
    status::{SaveStatus, SyncResources},
};
use crate::app::{
    frame::Finish,
    platform::{PlatformRequest, Store},
};

pub trait AppSave {
    /// Adds a resource, as it was last saved, and saves it whenever it changes.
    fn save<T: Saved>(&mut self) -> &mut Self;
    /// The same for a collection.
    fn save_collection<C: Collection>(&mut self) -> &mut Self;
}

/// All that the app saves. The tests ask for a sample of each, and the fuzzer loads them with no screens.
#[derive(Resource, Default, Deref)]
pub struct SavedKinds(Vec<SavedKind>);

#[derive(Clone, Copy)]
pub struct SavedKind {
    pub key: &'static str,
    pub version: u64,
    pub add_to: fn(&mut App) -> &mut App,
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
        let kind = SavedKind { key: T::KEY, version: T::VERSION, add_to: Self::save::<T> };
        world.resource_mut::<SavedKinds>().0.push(kind);
        if T::IS_BACKED_UP {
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

    fn save_collection<C: Collection>(&mut self) -> &mut Self {
        let world = self.world_mut();
        let kind = SavedKind { key: C::KEY, version: page::VERSION, add_to: Self::save_collection::<C> };
        world.resource_mut::<SavedKinds>().0.push(kind);
        world.resource_mut::<BackupParts>().add_collection::<C>();
        let mut loaded = C::default();
        let mut pages = Pages::<C>::default();
        pages.read_news(loaded.shelf(), &mut world.resource_mut::<Store>());
        loaded.follow_the_shelf();
        let is_due = |status: Res<SaveStatus>| status.is_check_due && status.store.is_none();
        let check = (collection_sync::read_news::<C>, collection_sync::save::<C>).chain().run_if(is_due);
        let save = collection_sync::save::<C>.run_if(resource_changed::<C>);
        self.insert_resource(loaded)
            .insert_resource(pages)
            .add_systems(PreUpdate, check.in_set(SyncResources).ambiguous_with(SyncResources))
            .add_systems(Last, save.in_set(Finish::Save).ambiguous_with(Finish::Save))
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
        Some(fault) if fault == Fault::Newer || !must_write => Err(fault.trouble(T::KEY)),
        _ if ours == seen.entries && !must_write => Ok(()),
        _ => {
            if resource.is_worth_keeping() {
                requests.write(PlatformRequest::KeepStorage);
            }
            let text = ours.encode(T::VERSION);
            status.written += text.len();
            store.write(T::KEY, &text)
        }
    };
    status.damaged_keys.extend((fault == Some(Fault::Damaged)).then(|| T::KEY.to_owned()));
    if result.is_ok() {
        seen.entries = ours;
        seen.times_set_aside = status.times_set_aside;
    }
    if status.note(T::KEY, result) {
        redraw.write(RequestRedraw);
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
