//! What the player has done, and so what must and must not be there in the end.

use std::collections::{BTreeMap, BTreeSet};

use super::window::{Line, Tag, View};

#[derive(Default)]
pub struct Ledger {
    /// Lines of games that were played, and not since replaced or discarded.
    pub moves: BTreeSet<Line>,
    /// The same for the lines and notes of analyses.
    pub work: BTreeSet<Line>,
    pub deleted_from_the_grove: Vec<Line>,
    pub ended: BTreeSet<Tag>,
    since_all_agreed: BTreeMap<Tag, Since>,
}

#[derive(Default)]
struct Since {
    copies_then: usize,
    windows: BTreeSet<usize>,
    is_deleted: bool,
}

impl Ledger {
    pub fn note_change(&mut self, tag: Tag, window: usize) {
        let since = self.since_all_agreed.entry(tag).or_insert_with(|| Since { copies_then: 1, ..Since::default() });
        since.windows.insert(window);
        since.is_deleted = false;
    }

    pub fn note_deletion(&mut self, tag: Tag, window: usize) {
        self.note_change(tag, window);
        self.since_all_agreed.entry(tag).and_modify(|since| since.is_deleted = true);
    }

    pub fn check(&mut self, view: &View) {
        let shown = || view.live.iter().chain(&view.grove).chain(&self.deleted_from_the_grove);
        for line in &self.moves {
            assert!(shown().any(|kept| line.leads_to(kept)), "{line:?} is lost");
        }
        for line in &self.work {
            assert!(view.analyses.iter().flatten().any(|kept| kept == line), "{line:?} is lost");
        }
        for line in &self.deleted_from_the_grove {
            assert!(!view.grove.contains(line), "{line:?} is back in the grove");
        }

        assert!(view.results.iter().map(|result| &result.0).eq(&self.ended), "{:?}", view.results);
        assert!(view.live.windows(2).all(|pair| !pair[0].leads_to(&pair[1])), "doubled: {:?}", view.live);
        assert!(view.grove.windows(2).all(|pair| pair[0] != pair[1]), "doubled: {:?}", view.grove);
        assert!(view.analyses.windows(2).all(|pair| pair[0] != pair[1]), "doubled: {:?}", view.analyses);

        // Copies can part, or outlive a deletion, only if two windows have changed them.
        let tags: Vec<_> =
            view.live.iter().chain(view.analyses.iter().map(|lines| &lines[0])).map(|line| line.tag).collect();
        for (tag, since) in &mut self.since_all_agreed {
            let copies = tags.iter().filter(|&other| other == tag).count();
            let most = since.copies_then.saturating_sub(since.is_deleted.into());
            assert!(since.windows.len() > 1 || copies <= most, "{tag} is doubled, or has come back");
            *since = Since { copies_then: copies, ..Since::default() };
        }
    }
}
