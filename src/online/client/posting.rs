//! What one relay holds of the player's notice for a game between strangers.

use super::{entry::Entry, frame, mint::Order};
use crate::online::{
    hex::Hex,
    lobby::{Notice, Stage},
    time::Time,
};

#[derive(Default)]
pub struct Posting {
    held: Option<Notice>,
    /// The latest time on any notice of the player's that the relay may hold.
    latest: u64,
    unanswered: Option<Unanswered>,
}

struct Unanswered {
    event: Hex<32>,
    notice: Notice,
    since: Time,
}

impl Posting {
    pub fn stage(&self, now: Time) -> Option<Stage> {
        self.held.as_ref().filter(|held| now < held.expires_at).map(|held| held.stage)
    }

    /// When the relay next needs a notice. A live challenge is left to expire while its owner is not looking.
    pub fn due_at(&self, entry: &Entry, is_in_view: bool, now: Time) -> Option<Time> {
        let has_clock = entry.game().terms().has_clock();
        match entry.timetable().stage? {
            Stage::Open if has_clock && !is_in_view => None,
            Stage::Closed => self.stage(now).filter(|&held| held != Stage::Closed).and(Some(now)),
            stage => Some(self.held.as_ref().filter(|held| held.stage == stage).map_or(now, Notice::renewal)),
        }
    }

    /// Whether a game that is over has nothing left to take back.
    pub fn is_done(&self, entry: &Entry, now: Time) -> bool {
        self.unanswered.is_none() && self.due_at(entry, true, now).is_none()
    }

    /// Works on the notice, and returns the text that posts it once that is ready.
    pub fn post(&mut self, entry: &mut Entry, created_at: u64, now: Time) -> Option<String> {
        let order = Order { stage: entry.timetable().stage?, after: self.latest, until: created_at };
        let (notice, event) = entry.notice(&order, now)?;
        self.latest = event.created_at;
        self.unanswered = Some(Unanswered { event: event.id, notice: notice.clone(), since: now });
        Some(frame::publish(event))
    }

    /// The relay has sent a notice of the player's own, from this tab or another.
    pub fn saw(&mut self, notice: Notice) {
        self.latest = self.latest.max(notice.created_at);
        if self.held.as_ref().is_none_or(|held| held.created_at < notice.created_at) {
            self.held = Some(notice);
        }
    }

    pub fn unanswered_since(&self) -> Option<Time> {
        self.unanswered.as_ref().map(|unanswered| unanswered.since)
    }

    pub fn awaits(&self, event: Hex<32>) -> bool {
        self.unanswered.as_ref().is_some_and(|unanswered| unanswered.event == event)
    }

    pub fn accepted(&mut self) {
        if let Some(unanswered) = self.unanswered.take() {
            self.saw(unanswered.notice);
        }
    }

    /// A refused time is forgotten, so that setting the device's clock right is enough.
    pub fn refused(&mut self) {
        self.unanswered = None;
        self.latest = self.held.as_ref().map_or(0, |held| held.created_at);
    }

    pub fn abandon(&mut self) {
        self.unanswered = None;
    }

    /// The relay is about to say afresh what it holds.
    pub fn forget(&mut self) {
        self.held = None;
    }
}
