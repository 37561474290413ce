//! How the games are saved, and how they follow what other copies bring.

use std::collections::BTreeMap;

use super::{earlier, entry::Entry, games::Games, id::GameId, live::LiveGame};
use crate::app::save::{Collection, Edition, OldData, Shelf};

impl Collection for Games {
    type Item = Entry;

    const KEY: &str = "games";
    const OLD_KEYS: &[&str] = &["clocks"];

    fn shelf(&mut self) -> &mut Shelf<Entry> {
        for (id, kept) in live_on(&self.shelf) {
            // The player has chosen to play on from an ending that is known here, so that one cannot outrun it.
            if let Some(live) =
                self.live.get_mut(&id).filter(|live| live.game != kept.game || live.undone != kept.undone)
                && let Some(identity) = self.shelf.identity_of(id.0)
            {
                live.has_ended |= self.shelf.items_of(identity).any(|entry| entry.ended().is_some());
            }
        }
        let change = |(key, kept): (u64, &Entry)| {
            let live = self.live.get(&GameId(key));
            (live != kept.live()).then(|| (key, live.cloned().map(Entry::from)))
        };
        for (key, entry) in self.shelf.in_use().filter_map(change).collect::<Vec<_>>() {
            self.shelf.set(key, entry);
        }
        &mut self.shelf
    }

    fn follow_the_shelf(&mut self) -> bool {
        let outrun = live_on(&self.shelf).filter(|&(id, live)| has_ended_elsewhere(&self.shelf, id, live));
        for id in outrun.map(|(id, _)| id).collect::<Vec<_>>() {
            self.shelf.set(id.0, None);
        }
        let changed = std::mem::take(&mut self.shelf.changed_history);
        let has_new_history = !changed.is_empty();
        if has_new_history {
            self.history.follow(&self.shelf, &changed);
            self.revision += 1;
        }
        let has_new_moves = !live_on(&self.shelf).eq(self.live.iter().map(|(&id, live)| (id, live)));
        if has_new_moves {
            self.live = BTreeMap::from_iter(live_on(&self.shelf).map(|(id, live)| (id, live.clone())));
        }
        has_new_history || has_new_moves
    }

    fn migrate(old: &mut OldData) -> Vec<Edition<Entry>> {
        earlier::editions(old)
    }

    fn match_old_items(&mut self, theirs: &mut Self) {
        earlier::drop_what_has_ended(self, theirs);
        earlier::drop_what_has_ended(theirs, self);
    }

    fn is_worth_keeping(&self) -> bool {
        !self.history.endings.is_empty()
    }
}

fn live_on(shelf: &Shelf<Entry>) -> impl Iterator<Item = (GameId, &LiveGame)> {
    shelf.in_use().filter_map(|(key, entry)| Some((GameId(key), entry.live()?)))
}

/// Whether another copy went on from here to the end, and has since been put away, leaving only its result.
fn has_ended_elsewhere(shelf: &Shelf<Entry>, id: GameId, live: &LiveGame) -> bool {
    let Some(identity) = shelf.identity_of(id.0).filter(|_| !live.has_ended) else { return false };
    let mut ends = shelf.items_of(identity).filter_map(|entry| entry.ended()?.moves());
    shelf.editions_of(identity).iter().any(|edition| edition.item.is_none())
        && ends.any(|moves| live.whole_line().leads_to(moves))
}
