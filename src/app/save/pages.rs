//! Keeps a shelf and its pages in step. A page is read just before it is written, so nothing unseen is overwritten.
//!
//! Beside the pages lie three more keys. The index lists them, since bevy_pkv cannot, and is kept twice. The front is
//! the key that earlier releases used: it now tells them that the data is newer, and so they write nothing.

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

const INDEXES: [Key; 2] = [Key::Index, Key::SpareIndex];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Front,
    Index,
    SpareIndex,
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
    /// By each of the [`INDEXES`].
    listed: BTreeMap<Key, BTreeSet<Page>>,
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
        INDEXES.into_iter().for_each(|index| look(self, index));
        let pages: BTreeSet<_> = (0..BINS).map(Page::Bin).chain(self.listed_pages()).chain(self.seen_pages()).collect();
        pages.into_iter().for_each(|page| look(self, Key::Page(page)));
    }

    fn read(&mut self, key: Key, shelf: &mut Shelf<C::Item>, store: &mut Store) {
        let stored = store.read(&Self::name(key));
        let checksum = checksum(&stored);
        if self.seen.get(&key).is_some_and(|seen| seen.checksum == checksum) {
            return;
        }
        let has_vanished = checksum.is_none() && self.seen(key).checksum.is_some();
        let contents = match key {
            Key::Index | Key::SpareIndex => self.read_index(key, &stored),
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
        if has_vanished {
            // No window removes an index. If that has gone too, the store was cleared, and all is to be written again.
            let suspects: Vec<_> = if key == Key::Index { self.seen.keys().copied().collect() } else { INDEXES.into() };
            suspects.into_iter().for_each(|suspect| self.read(suspect, shelf, store));
        }
    }

    fn read_index(&mut self, index: Key, stored: &Stored) -> Contents<C::Item> {
        let (lines, fault) = format::unseal(stored, VERSION);
        self.listed.insert(index, lines.into_iter().flat_map(str::parse).collect());
        Contents { editions: Vec::new(), fault }
    }

    fn seen(&self, key: Key) -> Seen {
        self.seen.get(&key).copied().unwrap_or_default()
    }

    fn seen_pages(&self) -> impl Iterator<Item = Page> {
        self.seen.keys().filter_map(|key| if let Key::Page(page) = key { Some(*page) } else { None })
    }

    fn listed_pages(&self) -> impl Iterator<Item = Page> {
        self.listed.values().flatten().copied()
    }

    pub fn damaged_keys(&self) -> impl Iterator<Item = String> {
        self.seen.iter().filter(|(_, seen)| seen.fault == Some(Fault::Damaged)).map(|(&key, _)| Self::name(key))
    }

    fn is_behind(&self, page: Page, shelf: &Shelf<C::Item>) -> bool {
        let seen = self.seen(Key::Page(page));
        seen.digest != page::digest(shelf.on(page)) || seen.fault.is_some()
    }

    fn name(key: Key) -> String {
        match key {
            Key::Front => C::KEY.into(),
            Key::Index => format!("{}.index", C::KEY),
            Key::SpareIndex => format!("{}.spare-index", C::KEY),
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
        self.read_pages_behind(shelf, store);
        let to_list = self.to_list(shelf);
        if INDEXES.into_iter().any(|index| !self.is_index_right(index, &to_list)) {
            INDEXES.into_iter().for_each(|index| self.read(index, shelf, store));
            let to_list = self.to_list(shelf);
            // Another window may have started one of these again.
            let to_strike: BTreeSet<_> = self.listed_pages().filter(|page| !to_list.contains(page)).collect();
            to_strike.into_iter().for_each(|page| self.read(Key::Page(page), shelf, store));
            self.read_pages_behind(shelf, store);
        }
        self.seen.values().filter_map(|seen| seen.fault).max()
    }

    fn read_pages_behind(&mut self, shelf: &mut Shelf<C::Item>, store: &mut Store) {
        // Reading one page can change what belongs on another.
        let mut behind = BTreeSet::new();
        while let Some(page) = shelf.changed_pages.pop_first() {
            if self.is_behind(page, shelf) && behind.insert(page) {
                self.read(Key::Page(page), shelf, store);
            }
        }
        shelf.changed_pages = behind.into_iter().filter(|&page| self.is_behind(page, shelf)).collect();
    }

    /// The order is such that it can be cut short anywhere: the index, the results, and then the items in use.
    pub fn write(&mut self, shelf: &mut Shelf<C::Item>, store: &mut Store) -> Result<(), Trouble> {
        let front = self.seen(Key::Front);
        if front.checksum.is_some() || front.fault.is_some() || !shelf.changed_pages.is_empty() {
            self.take_over(store)?;
        }
        // One that fails does not stop the rest, which may make room.
        let mut outcome = self.write_indexes(shelf, store);
        for page in shelf.changed_pages.clone() {
            if !self.must_wait(page, shelf) {
                match self.write_page(page, shelf, store) {
                    Ok(()) => _ = shelf.changed_pages.remove(&page),
                    Err(trouble) => outcome = Err(trouble),
                }
            }
        }
        outcome?;
        let front = self.seen(Key::Front);
        if front.digest != 0 || front.fault.is_some() {
            self.put(Key::Front, &format::seal(VERSION, Vec::new()), 0, store)?;
        }
        Ok(())
    }

    /// An item's page waits to be listed, and for the item's result to be stored.
    fn must_wait(&self, page: Page, shelf: &Shelf<C::Item>) -> bool {
        let Page::Own(identity) = page else { return false };
        let is_unlisted = shelf.on(page).next().is_some() && !self.listed.values().any(|pages| pages.contains(&page));
        let has_result = shelf.editions_of(identity).iter().any(Edition::is_history);
        is_unlisted || has_result && shelf.changed_pages.contains(&Page::Bin(identity % BINS))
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

    fn write_indexes(&mut self, shelf: &Shelf<C::Item>, store: &mut Store) -> Result<(), Trouble> {
        let pages = self.to_list(shelf);
        for index in INDEXES {
            if !self.is_index_right(index, &pages) {
                self.put(index, &format::seal(VERSION, pages.iter().map(Page::to_string).collect()), 0, store)?;
                self.listed.insert(index, pages.clone());
            }
        }
        Ok(())
    }

    /// The pages that there are or soon will be. One that this window knows nothing of may be on its way from another.
    fn to_list(&self, shelf: &Shelf<C::Item>) -> BTreeSet<Page> {
        let is_known = |page: &Page| matches!(page, Page::Own(identity) if !shelf.editions_of(*identity).is_empty());
        let is_needed = |&page: &Page| self.seen(Key::Page(page)).checksum.is_some() || shelf.on(page).next().is_some();
        let needed = self.seen_pages().chain(shelf.changed_pages.iter().copied()).filter(is_needed);
        self.listed_pages().filter(|page| !is_known(page)).chain(needed).collect()
    }

    fn is_index_right(&self, index: Key, pages: &BTreeSet<Page>) -> bool {
        self.seen(index).fault.is_none() && self.listed.get(&index) == Some(pages)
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
