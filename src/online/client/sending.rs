//! What to say to a relay now: subscriptions, probes, and one event at a time.

use std::{cmp::Reverse, collections::BTreeSet, time::Duration};

use super::{
    Command, Entries,
    connection::{Connection, PATIENCE},
    copy::RelayCopy,
    entry::Entry,
    lobby::NEXT_FRAME,
    rest::Rest,
};
use crate::online::{invitation::OnlineId, time::Time};

/// How often a relay is asked again about a game on the clock. A browser has no other way to find a dead socket.
pub const PROBE_INTERVAL: Duration = Duration::from_secs(10);
/// How long a socket may keep silent when a game is on the clock, and when the player has just come back.
const TRIAL_IN_PLAY: Duration = Duration::from_secs(4);
const TRIAL_ON_RETURN: Duration = Duration::from_secs(2);

/// One poll: what a connection needs to know of the others, and where it leaves its work.
pub struct Poll {
    pub now: Time,
    pub is_in_view: bool,
    pub longest_wait: Duration,
    /// The games whose friend is being heard through a relay that also takes our events.
    pub well_served: BTreeSet<OnlineId>,
    pub commands: Vec<Command>,
    pub wakes: Vec<Time>,
}

impl Connection {
    pub fn send(&mut self, entries: &mut Entries, poll: &mut Poll) {
        let Some(id) = self.socket_id() else { return };
        let mut texts = self.subscribe(entries, poll.now);
        texts.extend(self.probe(entries, poll));
        texts.extend(self.publish(entries, poll));
        poll.commands.extend(texts.into_iter().map(|text| Command::Send(id, text)));
        poll.wakes.extend(self.unanswered_since().map(|since| since + PATIENCE));
        poll.wakes.extend(self.socket.as_ref().and_then(|socket| socket.trial_ends()));
    }

    fn subscribe(&mut self, entries: &Entries, now: Time) -> Vec<String> {
        let Some(socket) = &mut self.socket else { return Vec::new() };
        if self.is_doubted {
            socket.put_on_trial(TRIAL_ON_RETURN, now);
        }
        if !socket.is_caught_up() || !std::mem::take(&mut socket.must_subscribe) {
            return socket.close_probes();
        }
        self.copies.values_mut().for_each(RelayCopy::forget);
        socket.subscribe(&self.copies.keys().copied().collect::<Vec<_>>(), self.reads_lobby, entries, now)
    }

    /// Asks at intervals, and at the moment when someone's time is gone.
    fn probe(&mut self, entries: &Entries, poll: &mut Poll) -> Option<String> {
        let socket = self.socket.as_mut().filter(|socket| socket.unanswered_since().is_none())?;
        let mut due = Vec::new();
        for (&id, copy) in &self.copies {
            let Some(timetable) = entries.get(&id).map(Entry::timetable) else { continue };
            // A slow game is asked about only once its days are up.
            if !timetable.is_probed && timetable.decisive().is_none_or(|moment| poll.now < moment) {
                poll.wakes.extend(timetable.decisive());
                continue;
            }
            let decisive = timetable.decisive().filter(|&moment| copy.confirmed_at < Some(moment));
            let regular = copy.confirmed_at.and_then(|time| time.wait(PROBE_INTERVAL, poll.now));
            match regular.map(|time| time.min(decisive.unwrap_or(time))).filter(|&time| time > poll.now) {
                Some(time) => poll.wakes.push(time),
                None => due.push(id),
            }
        }
        (!due.is_empty()).then(|| {
            socket.put_on_trial(TRIAL_IN_PLAY, poll.now);
            socket.probe(due, entries, poll.now)
        })
    }

    fn publish(&mut self, entries: &mut Entries, poll: &mut Poll) -> Option<String> {
        if let Some(time) = self.writing.until(poll.longest_wait, poll.now) {
            poll.wakes.push(time);
            return None;
        }
        // It waits until the relay has said what it holds, so as to be later than that and to leave nothing out.
        let created_at = (poll.now - self.backdating()).unix_seconds();
        let socket = self.socket.as_mut().filter(|socket| socket.is_caught_up())?;
        if self.copies.values().any(|copy| copy.unanswered_since().is_some()) {
            return None;
        }
        let due = self.copies.iter_mut().filter(|(id, copy)| is_due(**id, copy, &entries[*id], poll));
        let first = due.min_by_key(|(id, copy)| (Reverse(entries[*id].timetable().urgency()), copy.tried_at));
        let Some((id, copy)) = first else {
            self.writing = Rest::default();
            return self.post(entries, created_at, poll);
        };
        let entry = entries.get_mut(id)?;
        if entry.timetable().is_live {
            socket.put_on_trial(TRIAL_IN_PLAY, poll.now);
        }
        copy.publish(entry, created_at, poll.now)
    }

    /// Notices go only when no game has anything to send.
    fn post(&mut self, entries: &mut Entries, created_at: u64, poll: &mut Poll) -> Option<String> {
        let rested = self.notice_rest.until(poll.longest_wait, poll.now).unwrap_or_default();
        for (id, copy) in &mut self.copies {
            let Some(due) = copy.posting.due_at(&entries[id], poll.is_in_view, poll.now) else { continue };
            if due.max(rested) > poll.now {
                poll.wakes.push(due.max(rested));
                continue;
            }
            let text = copy.posting.post(entries.get_mut(id)?, created_at, poll.now);
            poll.wakes.extend(text.is_none().then(|| poll.now + NEXT_FRAME));
            return text;
        }
        None
    }
}

fn is_due(id: OnlineId, copy: &RelayCopy, entry: &Entry, poll: &mut Poll) -> bool {
    if !copy.is_stale(entry) {
        return false;
    }
    // A relay that lacks the friend's last word has likely refused it, and the two may share an address.
    let is_left_out = copy.friends_revision < entry.timetable().friends_revision && poll.well_served.contains(&id);
    let spared_until = entry.sparing_ends(poll.now).filter(|_| is_left_out);
    let wait = spared_until.or(entry.seen_can_wait(copy.revision(), poll.now));
    poll.wakes.extend(wait);
    wait.is_none()
}
