//! The notices that a reader has gathered from their relays.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::notice::{Notice, Stage};
use crate::online::{event::Event, invitation::OnlineId, keys::PublicKey, relays::Relays, time::Time};

/// How many notices are kept, and how many more can wait for their signatures to be checked.
pub const MAX_NOTICES: usize = 500;
/// A signature takes milliseconds on a phone.
const CHECKS_AT_A_TIME: usize = 2;

pub struct NoticeBoard {
    pub relays: Relays,
    notices: BTreeMap<(OnlineId, PublicKey), Notice>,
    unchecked: VecDeque<(Event, Notice)>,
}

impl NoticeBoard {
    pub const fn new(relays: Relays) -> Self {
        Self { relays, notices: BTreeMap::new(), unchecked: VecDeque::new() }
    }

    /// Takes any event at all. What costs little to check is checked now.
    pub fn offer(&mut self, event: &Event, now: Time) {
        let is_waiting = self.unchecked.iter().any(|(other, _)| other.sig == event.sig && other.id == event.id);
        if !is_waiting
            && self.unchecked.len() < MAX_NOTICES
            && let Some(notice) = Notice::read(event, &self.relays)
            && notice.holds_at(now)
            && self.is_news(&notice)
        {
            self.unchecked.push_back((event.clone(), notice));
        }
    }

    pub fn check_some(&mut self, now: Time) {
        for _ in 0..CHECKS_AT_A_TIME {
            let Some((event, notice)) = self.unchecked.pop_front() else { return };
            if self.is_news(&notice) && event.is_authentic() {
                self.pin(notice, now);
            }
        }
    }

    pub fn is_checking(&self) -> bool {
        !self.unchecked.is_empty()
    }

    /// The challenges that nobody has taken, in the order of their ids.
    pub fn challenges(&self, now: Time) -> impl Iterator<Item = &Notice> {
        let taken: BTreeSet<_> = self.at(Stage::Taken, now).map(|notice| notice.game).collect();
        self.at(Stage::Open, now).filter(move |notice| !taken.contains(&notice.game))
    }

    pub fn at(&self, stage: Stage, now: Time) -> impl Iterator<Item = &Notice> {
        self.notices.values().filter(move |notice| notice.stage == stage && notice.holds_at(now))
    }

    pub fn next_expiry(&self, now: Time) -> Option<Time> {
        self.notices.values().map(|notice| notice.expires_at).filter(|&time| time > now).min()
    }

    fn is_news(&self, notice: &Notice) -> bool {
        self.notices.get(&(notice.game, notice.author)).is_none_or(|held| notice.created_at > held.created_at)
    }

    /// On a full board it takes the place of one that has expired, or else of the oldest.
    fn pin(&mut self, notice: Notice, now: Time) {
        self.notices.insert((notice.game, notice.author), notice);
        if self.notices.len() > MAX_NOTICES
            && let Some((&least, _)) = self.notices.iter().min_by_key(|(_, held)| (held.holds_at(now), held.created_at))
        {
            self.notices.remove(&least);
        }
    }
}
