//! Keeps a shelf and its pages in step. A page is read just before it is written, so nothing unseen is overwritten.
//!
//! Beside the pages lie two more keys. The index lists them, since bevy_pkv cannot. The front is the key that earlier
//! releases used: it now tells them that the data is newer, and so they write nothing.

use std::{
    collections::{BTreeMap, BTreeSet},
    marker::PhantomData,
};

use bevy::prelude::*;

use super::{
    collection::{self, Collection},
    edition::Edition,
    format::{self, Fault},
    page::{self, BINS, Contents, Page, VERSION},
    shelf::Shelf,
};
use crate::app::platform::{Store, Stored, Trouble};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Front,
    Index,
    Page(Page),
}

/// What lay under a key when this window last read or wrote it.
#[derive(Clone, Copy, Default)]
struct Seen {
    checksum: Option<u32>,
    digest: u64,
    fault: Option<Fault>,
}

#[derive(Resource, Default)]
pub struct Pages<C> {
    seen: BTreeMap<Key, Seen>,
    listed: BTreeSet<Page>,
    /// What to put on the front while it is still an earlier release's: its own data, in today's form.
    takeover: Option<String>,
    /// In bytes, since it was last taken.
    pub written: usize,
    pub times_set_aside: u32,
    collection: PhantomData<C>,
}

/// Reading.
impl<C: Collection> Pages<C> {
    /// Takes in whatever has been stored since this window last looked.
    pub fn read_news(&mut self, shelf: &mut Shelf<C::Item>, store: &mut Store) {
        let mut look = |this: &mut Self, key| {
            if store.may_have_changed(&Self::name(key)) || !this.seen.contains_key(&key) {
                this.read(key, shelf, store);
            }
        };
        look(self, Key::Front);
        look(self, Key::Index);
        let mut pages: BTreeSet<_> = self.listed.iter().copied().chain(self.seen_pages()).collect();
        if self.seen(Key::Index).fault.is_some() {
            pages.extend((0..BINS).map(Page::Bin));
        }
        pages.into_iter().for_each(|page| look(self, Key::Page(page)));
    }

    fn read(&mut self, key: Key, shelf: &mut Shelf<C::Item>, store: &mut Store) {
        let stored = store.read(&Self::name(key));
        let checksum = checksum(&stored);
        if self.seen.get(&key).is_some_and(|seen| seen.checksum == checksum) {
            return;
        }
        let contents = match key {
            Key::Index => self.read_index(&stored),
            Key::Front => {
                let contents = collection::read_whole::<C>(&stored, &mut |key| store.read(key));
                self.takeover = collection::is_earlier(&stored).then(|| page::encode(&contents.editions));
                contents
            }
            Key::Page(page) => {
                shelf.changed_pages.insert(page);
                Contents::decode(&stored)
            }
        };
        self.seen.insert(key, Seen { checksum, digest: page::digest(&contents.editions), fault: contents.fault });
        contents.editions.into_iter().for_each(|edition| shelf.meet(edition));
    }

    fn read_index(&mut self, stored: &Stored) -> Contents<C::Item> {
        let (lines, fault) = format::unseal(stored, VERSION);
        self.listed = lines.into_iter().flat_map(str::parse).collect();
        Contents { editions: Vec::new(), fault }
    }

    fn seen(&self, key: Key) -> Seen {
        self.seen.get(&key).copied().unwrap_or_default()
    }

    fn seen_pages(&self) -> impl Iterator<Item = Page> {
        self.seen.keys().filter_map(|key| if let Key::Page(page) = key { Some(*page) } else { None })
    }

    fn is_behind(&self, page: Page, shelf: &Shelf<C::Item>) -> bool {
        let seen = self.seen(Key::Page(page));
        seen.digest != page::digest(shelf.on(page)) || seen.fault.is_some()
    }

    fn name(key: Key) -> String {
        match key {
            Key::Front => C::KEY.into(),
            Key::Index => format!("{}.index", C::KEY),
            Key::Page(page) => format!("{}.{page}", C::KEY),
        }
    }
}

/// Writing.
impl<C: Collection> Pages<C> {
    /// Reads the pages that are about to be written, and says what is wrong with any that has been read.
    pub fn prepare(&mut self, shelf: &mut Shelf<C::Item>, store: &mut Store) -> Option<Fault> {
        if self.takeover.is_some() {
            self.read(Key::Front, shelf, store);
        }
        // Reading one page can change what belongs on another.
        let mut behind = BTreeSet::new();
        while let Some(page) = shelf.changed_pages.pop_first() {
            if self.is_behind(page, shelf) && behind.insert(page) {
                self.read(Key::Page(page), shelf, store);
            }
        }
        shelf.changed_pages = behind.into_iter().filter(|&page| self.is_behind(page, shelf)).collect();
        if !self.is_index_right() {
            self.read(Key::Index, shelf, store);
        }
        self.seen.values().filter_map(|seen| seen.fault).max()
    }

    pub fn write(&mut self, shelf: &mut Shelf<C::Item>, store: &mut Store) -> Result<(), Trouble> {
        let front = self.seen(Key::Front);
        if front.checksum.is_some() || front.fault.is_some() || !shelf.changed_pages.is_empty() {
            self.take_over(store)?;
        }
        // One that fails does not stop the rest, which may make room.
        let mut outcome = Ok(());
        for page in shelf.changed_pages.clone() {
            match self.write_page(page, shelf, store) {
                Ok(()) => _ = shelf.changed_pages.remove(&page),
                Err(trouble) => outcome = Err(trouble),
            }
        }
        self.write_index(shelf, store)?;
        outcome?;
        let front = self.seen(Key::Front);
        if front.digest != 0 || front.fault.is_some() {
            self.put(Key::Front, &format::seal(VERSION, Vec::new()), 0, store)?;
        }
        Ok(())
    }

    /// The new form is smaller, so this one write needs no room, and what follows it can be cut short with no loss.
    fn take_over(&mut self, store: &mut Store) -> Result<(), Trouble> {
        if let Some(text) = self.takeover.clone() {
            self.put(Key::Front, &text, self.seen(Key::Front).digest, store)?;
            self.takeover = None;
        }
        Ok(())
    }

    fn write_page(&mut self, page: Page, shelf: &Shelf<C::Item>, store: &mut Store) -> Result<(), Trouble> {
        let key = Key::Page(page);
        let editions: Vec<&Edition<_>> = shelf.on(page).collect();
        if editions.is_empty() {
            store.remove(&Self::name(key))?;
            self.seen.insert(key, Seen::default());
            return Ok(());
        }
        self.put(key, &page::encode(editions.iter().copied()), page::digest(editions), store)
    }

    fn write_index(&mut self, shelf: &mut Shelf<C::Item>, store: &mut Store) -> Result<(), Trouble> {
        if !self.is_index_right() {
            let was_damaged = self.seen(Key::Index).fault.is_some();
            self.read(Key::Index, shelf, store);
            if self.seen(Key::Index).fault.is_some() && !was_damaged {
                // The next look at the store reports it.
                return Ok(());
            }
            let mut pages: BTreeSet<_> = self.listed.iter().copied().chain(self.seen_pages()).collect();
            pages.retain(|&page| self.seen.get(&Key::Page(page)).is_none_or(|seen| seen.checksum.is_some()));
            self.put(Key::Index, &format::seal(VERSION, pages.iter().map(Page::to_string).collect()), 0, store)?;
            self.listed = pages;
        }
        // Another window may start a page that is empty now, and it must not be struck off again.
        self.seen.retain(|key, seen| seen.checksum.is_some() || !matches!(key, Key::Page(_)));
        Ok(())
    }

    fn is_index_right(&self) -> bool {
        self.seen.iter().all(|(key, seen)| match key {
            Key::Front => true,
            Key::Index => seen.fault.is_none(),
            Key::Page(page) => self.listed.contains(page) == seen.checksum.is_some(),
        })
    }

    fn put(&mut self, key: Key, text: &str, digest: u64, store: &mut Store) -> Result<(), Trouble> {
        store.write(&Self::name(key), text)?;
        self.written += text.len();
        self.seen.insert(key, Seen { checksum: Some(crc32fast::hash(text.as_bytes())), digest, fault: None });
        Ok(())
    }
}

fn checksum(stored: &Stored) -> Option<u32> {
    match stored {
        Stored::Nothing => None,
        Stored::Unreadable => Some(0),
        Stored::Text(text) => Some(crc32fast::hash(text.as_bytes())),
    }
}
