//! A resource that holds many games or analyses, each with an identity.

use bevy::{ecs::component::Mutable, prelude::*};

use super::{
    edition::{Edition, Item},
    format,
    page::{Contents, FIRST_VERSION},
    saved::OldData,
    shelf::Shelf,
};
use crate::app::platform::Stored;

/// It has a [`Shelf`], and working copies of the items in use, which the rest of the game changes freely.
pub trait Collection: Resource<Mutability = Mutable> + Default + Clone {
    type Item: Item;

    /// What its keys in the store begin with.
    const KEY: &str;
    /// Other keys in which earlier releases kept a part of it.
    const OLD_KEYS: &[&str] = &[];

    /// The shelf, once it has been given the changes to the working copies. Change it, and then follow it.
    fn shelf(&mut self) -> &mut Shelf<Self::Item>;

    /// Makes the working copies follow the shelf, and says whether anything has changed.
    fn follow_the_shelf(&mut self) -> bool;

    /// Reads what earlier releases stored. Every window and device must make the same editions of it.
    fn migrate(old: &mut OldData) -> Vec<Edition<Self::Item>>;

    /// Runs before it meets a backup's copy, for what earlier releases gave no identity to.
    fn match_old_items(&mut self, _theirs: &mut Self) {}

    /// Whether it holds enough to ask the browser for lasting storage.
    fn is_worth_keeping(&self) -> bool {
        false
    }
}

pub fn is_earlier(front: &Stored) -> bool {
    format::version(front).is_none_or(|version| version < FIRST_VERSION)
}

/// Reads the collection's own key, in the store or in a backup, whichever release wrote it.
pub fn read_whole<C: Collection>(front: &Stored, read: &mut dyn FnMut(&str) -> Stored) -> Contents<C::Item> {
    if !is_earlier(front) {
        return Contents::decode(front);
    }
    let mut old = OldData::new(read);
    let editions = C::migrate(&mut old);
    Contents { editions, fault: old.fault }
}
