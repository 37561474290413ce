//! What a screen asks the client: how things stand with the relays, and with the friend.

use std::time::Duration;

use super::{
    Client,
    connection::Connection,
    copy::RelayCopy,
    sending::PROBE_INTERVAL,
    status::{Company, Delivery, Reason},
};
use crate::online::{
    game::{Act, BEAT, Progress, Refusal, Role},
    invitation::OnlineId,
    time::Time,
};

/// How old a relay's word can be, and still decide a game.
const FRESH: Duration = PROBE_INTERVAL.saturating_mul(2);
/// How long a friend counts as there after a word, and how long a word that they owe may take.
const EARSHOT: Duration = BEAT.saturating_add(Duration::from_secs(10));
/// How long a game that was put away keeps trying to tell the friend.
const LONGEST_FAREWELL: Duration = Duration::from_hours(7 * 24);

impl Client {
    /// Whether an act is possible now. A claim also needs fresh word from the relays, and so does whatever could undo one.
    pub fn check(&self, id: OnlineId, act: Act, now: Time) -> Result<(), Refusal> {
        let game = self.game(id).ok_or(Refusal::UnknownGame)?;
        game.check(act, now)?;
        match act {
            Act::ClaimTime if !self.is_confirmed(id, now) || self.trouble(id).is_some() => Err(Refusal::Unconfirmed),
            Act::Play(_) | Act::GrantBack if game.is_late(now) && !self.is_confirmed(id, now) => Err(Refusal::Late),
            _ => Ok(()),
        }
    }

    /// How far the player's last move in this round has got, if they have made one.
    pub fn delivery(&self, id: OnlineId) -> Option<Delivery> {
        let game = self.game(id)?;
        Some(match game.progress()? {
            Progress::Kept => Delivery::Waiting(self.reason(id)),
            _ if game.role() == Role::Joining => Delivery::Waiting(Reason::NotSeated),
            Progress::Sent => Delivery::Sent,
            Progress::Seen => Delivery::Seen,
        })
    }

    /// Why the game cannot go on through any of its relays, whether or not a move is waiting.
    pub fn trouble(&self, id: OnlineId) -> Option<Reason> {
        let needs_newer = self.entries.get(&id)?.needs_newer;
        Some(if needs_newer { Reason::NeedsNewer } else { self.reason(id) }).filter(Reason::is_trouble)
    }

    /// Whether a relay holds all that the player has done. Until then, an offer or an answer is on this device only.
    pub fn is_published(&self, id: OnlineId) -> bool {
        let Some(entry) = self.entries.get(&id) else { return false };
        self.copies(id).any(|(_, copy)| !copy.is_stale(entry) || entry.lacks_only_seen(copy.revision()))
    }

    /// Whether the friend is there, if this device can tell.
    pub fn company(&self, id: OnlineId, now: Time) -> Option<Company> {
        let entry = self.entries.get(&id).filter(|_| self.reason(id) == Reason::Sending)?;
        if entry.friend_heard_at.and_then(|time| time.wait(EARSHOT, now)).is_some() {
            return Some(Company::Here);
        }
        entry.timetable().word_owed_since.filter(|&since| now >= since + EARSHOT).and(Some(Company::Away))
    }

    /// When [`company`](Self::company) may next change, if nothing arrives.
    pub fn company_changes_at(&self, id: OnlineId, now: Time) -> Option<Time> {
        let entry = self.entries.get(&id)?;
        let times = [entry.friend_heard_at, entry.timetable().word_owed_since];
        times.into_iter().filter_map(|time| time?.wait(EARSHOT, now)).min()
    }

    /// The games that were put away and can now be removed: every relay that works holds the farewell.
    pub fn farewells_said(&self, now: Time) -> Vec<OnlineId> {
        let is_said = |id| {
            let entry = &self.entries[&id];
            let has_all = |(relay, copy): (&Connection, &RelayCopy)| {
                let has_notice = copy.posting.is_done(entry, now) || relay.notice_rest.reason.is_some();
                !copy.is_stale(entry) && has_notice || relay.reason().is_trouble()
            };
            self.is_published(id) && self.copies(id).all(has_all)
        };
        let removed = self.games().filter_map(|(id, game)| Some((id, game.removed_at()?)));
        removed.filter(|&(id, time)| is_said(id) || now >= time + LONGEST_FAREWELL).map(|(id, _)| id).collect()
    }

    /// Whether the relays have been asked since the mover's time ran out: each that can be read, and at least one.
    pub(super) fn is_confirmed(&self, id: OnlineId, now: Time) -> bool {
        let Some(moment) = self.entries.get(&id).and_then(|entry| entry.timetable().decisive()) else { return false };
        let is_fresh =
            |copy: &RelayCopy| copy.confirmed_at.is_some_and(|at| at >= moment && at.wait(FRESH, now).is_some());
        self.reaches_opponent(id, is_fresh)
            && self.copies(id).all(|(relay, copy)| is_fresh(copy) || relay.reading.reason.is_some())
    }

    /// Whether this holds of a relay that the other player uses. A stranger has a list of their own, so it must be one
    /// that has brought their event, or else all of them.
    pub(super) fn reaches_opponent(&self, id: OnlineId, holds: impl Fn(&RelayCopy) -> bool) -> bool {
        let is_shared =
            |copy: &RelayCopy| !self.entries[&id].timetable().is_between_strangers || copy.friends_event.is_some();
        self.copies(id).any(|(_, copy)| holds(copy) && is_shared(copy)) || self.copies(id).all(|(_, copy)| holds(copy))
    }

    /// Whether a relay that takes our events has also brought the friend's latest.
    pub(super) fn is_well_served(&self, id: OnlineId) -> bool {
        let latest = self.entries[&id].timetable().friends_revision;
        self.copies(id).any(|(relay, copy)| copy.friends_revision >= latest && relay.reason() == Reason::Sending)
    }

    pub(super) fn reason(&self, id: OnlineId) -> Reason {
        self.copies(id).map(|(relay, _)| relay.reason()).min().unwrap_or(Reason::Unreachable)
    }

    pub(super) fn copies(&self, id: OnlineId) -> impl Iterator<Item = (&Connection, &RelayCopy)> {
        self.connections.values().filter_map(move |connection| Some((connection, connection.copies.get(&id)?)))
    }
}
