//! What one relay holds of the player's message for one game.

use std::cmp::Reverse;

use super::{entry::Entry, frame, posting::Posting};
use crate::online::{event::Event, hex::Hex, history::Seal, time::Time};

/// Of two events a relay keeps the greater: the later, and then the one with the lower id.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stamp {
    created_at: u64,
    id: Reverse<Hex<32>>,
}

#[derive(Default)]
pub struct RelayCopy {
    /// The event that the relay is known to hold, and its revision.
    held: Option<(Stamp, u64)>,
    /// The latest time on any event of the player's that the relay may hold.
    latest: u64,
    unanswered: Option<Unanswered>,
    /// When an event was last sent. Games take turns, so that one which is refused holds up no other.
    pub tried_at: Time,
    /// The friend's event that last came from the relay, and its revision.
    pub friends_event: Option<Hex<32>>,
    pub friends_revision: u64,
    /// The revision of ours that it acknowledges.
    pub friend_has: Option<u64>,
    /// The relay has sent all that it held at this time.
    pub confirmed_at: Option<Time>,
    pub posting: Posting,
}

struct Unanswered {
    stamp: Stamp,
    revision: u64,
    seal: Option<Seal>,
    since: Time,
}

impl Stamp {
    const fn of(event: &Event) -> Self {
        Self { created_at: event.created_at, id: Reverse(event.id) }
    }
}

impl RelayCopy {
    pub fn revision(&self) -> Option<u64> {
        self.held.map(|(_, revision)| revision)
    }

    pub fn is_stale(&self, entry: &Entry) -> bool {
        let revision = entry.game().revision();
        let is_wanted = !entry.timetable().is_wrapped_up || self.friend_has.is_some_and(|known| known < revision);
        self.revision() != Some(revision) && is_wanted && entry.timetable().has_seat
    }

    pub fn unanswered_since(&self) -> Option<Time> {
        self.unanswered.as_ref().map(|unanswered| unanswered.since).or(self.posting.unanswered_since())
    }

    pub fn awaits(&self, event: Hex<32>) -> bool {
        self.unanswered.as_ref().is_some_and(|unanswered| unanswered.stamp.id.0 == event) || self.posting.awaits(event)
    }

    /// The relay is about to say afresh what it holds.
    pub fn forget(&mut self) {
        self.held = None;
        self.friend_has = None;
        self.posting.forget();
    }

    pub fn abandon(&mut self) {
        self.posting.abandon();
        self.unanswered = None;
    }

    /// The relay has sent an event of the player's own, from this tab or another.
    pub fn saw(&mut self, event: &Event, revision: u64) {
        self.held = self.held.max(Some((Stamp::of(event), revision)));
        self.latest = self.latest.max(event.created_at);
    }

    /// The text that brings the relay up to date.
    pub fn publish(&mut self, entry: &mut Entry, created_at: u64, now: Time) -> Option<String> {
        let revision = entry.game().revision();
        let seal = entry.last_seal();
        self.tried_at = now;
        self.latest = created_at.max(self.latest.saturating_add(1));
        let event = entry.event(self.latest)?;
        self.unanswered = Some(Unanswered { stamp: Stamp::of(event), revision, seal, since: now });
        Some(frame::publish(event))
    }

    pub fn accepted(&mut self, entry: &mut Entry, now: Time) {
        self.posting.accepted();
        if let Some(Unanswered { stamp, revision, seal, .. }) = self.unanswered.take() {
            self.held = self.held.max(Some((stamp, revision)));
            entry.mark_held(seal, now);
            entry.change(now, |game| game.mark_accepted(revision));
        }
    }

    /// A refused time is forgotten, so that setting the device's clock right is enough.
    pub fn refused(&mut self) {
        self.unanswered = None;
        self.latest = self.held.map_or(0, |(stamp, _)| stamp.created_at);
    }
}
