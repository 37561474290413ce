//! How each kind of resource goes into a backup, and what loading one would do to it.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::prelude::*;

use super::{
    collection::{self, Collection},
    edition::{Edition, Item},
    format::{Entries, Fault},
    page::{self, Page},
    saved::Saved,
    shelf::Shelf,
};
use crate::app::platform::{Stored, stored_size};

/// What a page costs beside its text: its key, and its line in each index.
const PAGE_OVERHEAD: usize = 100;

/// The lines under each of a backup's keys.
pub type Lines = BTreeMap<String, Vec<String>>;

/// The resources that a backup holds.
#[derive(Resource, Default, Deref)]
pub struct BackupParts(Vec<Part>);

#[derive(Clone, Copy)]
pub struct Part {
    pub key: &'static str,
    pub old_keys: &'static [&'static str],
    pub write: fn(&World) -> String,
    pub plan: fn(&Lines, &World) -> Result<Plan, Fault>,
}

/// A change that has been worked out, and not yet made.
pub struct Plan {
    /// The most room that it would take in the store.
    pub growth: usize,
    pub deleted: Deleted,
    pub carry_out: Box<dyn FnOnce(&mut World)>,
}

/// The games and analyses that one side of a backup had, and the other had deleted.
#[derive(Clone, Default)]
pub struct Deleted {
    pub count: usize,
    ways_back: Vec<WayBack>,
}

type WayBack = Arc<dyn Fn(&mut World) + Send + Sync>;

impl Deleted {
    pub fn bring_back(&self, world: &mut World) {
        self.ways_back.iter().for_each(|way_back| way_back(world));
    }

    pub(super) fn add(&mut self, more: Self) {
        self.count += more.count;
        self.ways_back.extend(more.ways_back);
    }
}

impl BackupParts {
    pub fn add<T: Saved>(&mut self) {
        self.0.push(Part { key: T::KEY, old_keys: &[], write: write::<T>, plan: plan::<T> });
    }

    pub fn add_collection<C: Collection>(&mut self) {
        let write = |world: &World| page::encode(world.resource::<C>().clone().shelf().all());
        self.0.push(Part { key: C::KEY, old_keys: C::OLD_KEYS, write, plan: plan_collection::<C> });
    }
}

fn write<T: Saved>(world: &World) -> String {
    Entries::of(world.resource::<T>()).encode(T::VERSION)
}

fn plan<T: Saved>(lines: &Lines, world: &World) -> Result<Plan, Fault> {
    let text = lines.get(T::KEY).ok_or(Fault::Damaged)?.join("\n");
    let theirs: T = match Entries::decode(&text, T::VERSION) {
        (entries, None) => entries.build().ok_or(Fault::Damaged)?,
        (_, Some(fault)) => return Err(fault),
    };
    let ours = write::<T>(world);
    let known: BTreeSet<_> = ours.lines().collect();
    Ok(Plan {
        growth: text.lines().filter(|line| !known.contains(line)).map(stored_size).sum(),
        deleted: Deleted::default(),
        carry_out: Box::new(|world| world.resource_scope(|world, mut ours: Mut<T>| ours.merge(theirs, world))),
    })
}

fn plan_collection<C: Collection>(lines: &Lines, world: &World) -> Result<Plan, Fault> {
    let mut read = |key: &str| lines.get(key).map_or(Stored::Nothing, |lines| Stored::Text(lines.join("\n")));
    let contents = collection::read_whole::<C>(&read(C::KEY), &mut read);
    contents.fault.map_or(Ok(()), Err)?;
    let mut theirs = C::default();
    let their_shelf = theirs.shelf();
    contents.editions.into_iter().for_each(|edition| their_shelf.meet(edition));
    theirs.follow_the_shelf();

    let mut merged = world.resource::<C>().clone();
    merged.match_old_items(&mut theirs);
    let shelf = merged.shelf();
    let before = shelf.clone();
    theirs.shelf().all().for_each(|edition| shelf.meet(edition.clone()));
    let growth = size_in_store(shelf).saturating_sub(size_in_store(&before));
    let deleted = deleted::<C>([shelf.deleted_from(&before), shelf.deleted_from(theirs.shelf())].concat());
    merged.follow_the_shelf();
    Ok(Plan { growth, deleted, carry_out: Box::new(|world| *world.resource_mut::<C>() = merged) })
}

fn deleted<C: Collection>(editions: Vec<Edition<C::Item>>) -> Deleted {
    let count = editions.len();
    let way_back = move |world: &mut World| {
        let mut collection = world.resource_mut::<C>();
        let shelf = collection.shelf();
        editions.iter().for_each(|edition| shelf.bring_back(edition));
        collection.follow_the_shelf();
    };
    Deleted { count, ways_back: vec![Arc::new(way_back)] }
}

fn size_in_store<T: Item>(shelf: &Shelf<T>) -> usize {
    let pages: BTreeSet<_> = shelf.all().map(Page::of).collect();
    pages.into_iter().map(|page| stored_size(&page::encode(shelf.on(page))) + PAGE_OVERHEAD).sum()
}
