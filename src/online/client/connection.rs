//! The conversation with one relay, for all the games that name it.

use std::{collections::BTreeMap, time::Duration};

use super::{
    Command, Entries, SocketId,
    copy::RelayCopy,
    frame::{self, Frame},
    status::Reason,
};
use crate::online::{event::Event, hex::Hex, invitation::OnlineId, relays::RelayUrl, time::Time};

/// How long a relay has to open a socket, or to answer.
const PATIENCE: Duration = Duration::from_secs(15);
/// A socket that lasted this long was a success, so the wait after it starts again from a second.
const STEADY: Duration = Duration::from_secs(60);
/// Relays limit both the number of subscriptions and the events that each returns.
const GAMES_PER_SUBSCRIPTION: usize = 50;

#[derive(Default)]
pub struct Connection {
    pub copies: BTreeMap<OnlineId, RelayCopy>,
    socket: Option<Socket>,
    /// Sockets that failed, and events that were refused, since the last success.
    failures: Backoff,
    refusals: Backoff,
    trouble: Option<Reason>,
}

struct Socket {
    id: SocketId,
    /// When it was asked for, or last subscribed.
    asked_at: Time,
    is_open: bool,
    /// When the relay first had sent all that it holds.
    live_since: Option<Time>,
    must_subscribe: bool,
    /// The subscriptions' names, and whether the relay has sent all that it holds for each.
    subscriptions: BTreeMap<String, bool>,
    subscriptions_made: u64,
    /// Some relays give their reason for not answering in a notice.
    notice: Option<String>,
}

impl Socket {
    fn is_caught_up(&self) -> bool {
        self.is_open && self.subscriptions.values().all(|&is_caught_up| is_caught_up)
    }
}

#[derive(Default)]
struct Backoff {
    count: u32,
    since: Time,
}

impl Backoff {
    fn add(&mut self, now: Time) {
        *self = Self { count: self.count.saturating_add(1), since: now };
    }

    /// The end of a wait that doubles from a second, unless it is over.
    fn pending(&self, longest: Duration, now: Time) -> Option<Time> {
        let wait = Duration::from_secs(1 << self.count.checked_sub(1)?.min(16)).min(longest);
        pending(self.since, wait, now)
    }
}

/// The end of a wait, unless it is over. Setting the device's clock back ends it too.
fn pending(since: Time, wait: Duration, now: Time) -> Option<Time> {
    Some(since + wait).filter(|&end| (since..end).contains(&now))
}

impl Connection {
    pub fn socket(&self) -> Option<SocketId> {
        self.socket.as_ref().map(|socket| socket.id)
    }

    /// Why a message would have to wait for this relay. [`Reason::Sending`] means that the relay works.
    pub fn reason(&self) -> Reason {
        let is_live = self.socket.as_ref().is_some_and(|socket| socket.live_since.is_some());
        self.trouble.clone().unwrap_or(if is_live { Reason::Sending } else { Reason::Connecting })
    }

    pub fn resubscribe(&mut self) {
        if let Some(socket) = &mut self.socket {
            socket.must_subscribe = true;
        }
    }

    pub fn stop_waiting(&mut self) {
        (self.failures.since, self.refusals.since) = Default::default();
    }

    pub fn opened(&mut self) {
        if let Some(socket) = &mut self.socket {
            socket.is_open = true;
        }
    }

    /// Gives up the socket, and returns the command that closes it.
    pub fn fail(&mut self, reason: Option<Reason>, now: Time) -> Option<Command> {
        let socket = self.socket.take()?;
        if socket.live_since.is_some_and(|since| now.since(since) >= STEADY) {
            self.failures = Backoff::default();
        }
        self.failures.add(now);
        self.trouble = Some(reason.or(socket.notice.map(Reason::of_refusal)).unwrap_or(Reason::Unreachable));
        self.copies.values_mut().for_each(RelayCopy::abandon);
        Some(Command::Close(socket.id))
    }

    pub fn received(&mut self, frame: Frame, entries: &mut Entries, now: Time) -> Option<Command> {
        let socket = self.socket.as_mut()?;
        match frame {
            Frame::Event(event) => self.take_event(&event, entries, now)?,
            Frame::Ok { event, is_accepted: true, .. } => self.take_acceptance(event?, entries, now)?,
            Frame::Ok { event, reason, .. } => self.take_refusal(event, reason, now)?,
            Frame::EndOfStored { subscription } => {
                *socket.subscriptions.get_mut(&subscription)? = true;
                if socket.is_caught_up() && socket.live_since.is_none() {
                    (socket.live_since, socket.notice) = (Some(now), None);
                    (self.trouble, self.refusals) = Default::default();
                }
            }
            Frame::Closed { subscription, reason } if socket.subscriptions.contains_key(&subscription) => {
                return self.fail(Some(Reason::Refused(reason)), now);
            }
            Frame::Closed { .. } => {}
            Frame::Notice(words) => socket.notice = Some(words),
        }
        None
    }

    fn take_event(&mut self, event: &Event, entries: &mut Entries, now: Time) -> Option<()> {
        let id = event.game()?;
        let (copy, entry) = (self.copies.get_mut(&id)?, entries.get_mut(&id)?);
        let message = entry.open(event)?;
        entry.receive(event.pubkey, &message, now);
        if entry.game().player_key()?.public() == event.pubkey {
            copy.saw(event, message.revision);
            entry.change(now, |game| game.mark_sent(game.own_seal(&message.report.history), now));
        } else if entry.game().is_player(event.pubkey)
            && copy.revision().is_some_and(|held| message.acknowledges < held)
            && self.socket.as_ref()?.is_caught_up()
        {
            // The friend lacks what this relay accepted, so it may have lost it.
            self.resubscribe();
        }
        Some(())
    }

    fn take_acceptance(&mut self, event: Hex<32>, entries: &mut Entries, now: Time) -> Option<()> {
        let (id, copy) = self.copies.iter_mut().find(|(_, copy)| copy.awaits(event))?;
        copy.accepted(entries.get_mut(id)?, now);
        (self.trouble, self.refusals, self.socket.as_mut()?.notice) = Default::default();
        Some(())
    }

    fn take_refusal(&mut self, event: Option<Hex<32>>, words: String, now: Time) -> Option<()> {
        let is_meant = |copy: &RelayCopy| event.map_or(copy.unanswered_since().is_some(), |event| copy.awaits(event));
        self.copies.values_mut().find(|copy| is_meant(copy))?.refused();
        self.refusals.add(now);
        self.trouble = Some(Reason::of_refusal(words));
        Some(())
    }

    /// Opens a socket if it is time to. Otherwise returns when it will be.
    pub fn connect(
        &mut self,
        url: &RelayUrl,
        id: SocketId,
        longest_wait: Duration,
        now: Time,
    ) -> Result<Command, Time> {
        if let Some(time) = self.failures.pending(longest_wait, now) {
            return Err(time);
        }
        self.socket = Some(Socket {
            id,
            asked_at: now,
            is_open: false,
            live_since: None,
            must_subscribe: true,
            subscriptions: BTreeMap::new(),
            subscriptions_made: 0,
            notice: None,
        });
        Ok(Command::Open(id, url.clone()))
    }

    /// When the oldest unanswered request was made.
    fn unanswered_since(&self) -> Option<Time> {
        let asked_at = self.socket.as_ref().filter(|socket| !socket.is_caught_up()).map(|socket| socket.asked_at);
        self.copies.values().filter_map(RelayCopy::unanswered_since).chain(asked_at).min()
    }

    pub fn is_overdue(&self, now: Time) -> bool {
        self.unanswered_since().is_some_and(|since| pending(since, PATIENCE, now).is_none())
    }

    /// Sends whatever is due, and returns when to look again.
    pub fn send(
        &mut self,
        entries: &mut Entries,
        longest_wait: Duration,
        now: Time,
        out: &mut Vec<Command>,
    ) -> Option<Time> {
        let socket = self.socket.as_mut()?;
        let id = socket.id;
        let mut send = |text| out.push(Command::Send(id, text));
        if socket.is_caught_up() && std::mem::take(&mut socket.must_subscribe) {
            std::mem::take(&mut socket.subscriptions).keys().for_each(|name| send(frame::unsubscribe(name)));
            for games in self.copies.keys().copied().collect::<Vec<_>>().chunks(GAMES_PER_SUBSCRIPTION) {
                socket.subscriptions_made += 1;
                let name = socket.subscriptions_made.to_string();
                send(frame::subscribe(&name, games));
                socket.subscriptions.insert(name, false);
            }
            socket.asked_at = now;
            self.copies.values_mut().for_each(RelayCopy::forget);
        }
        // Publishing waits until the relay has said what it holds, so as to be later than that and to leave nothing out.
        let paused_until = self.refusals.pending(longest_wait, now);
        if socket.is_caught_up() && paused_until.is_none() {
            self.copies.iter_mut().filter_map(|(id, copy)| copy.publish(entries.get_mut(id)?, now)).for_each(send);
            if self.copies.values().all(|copy| copy.unanswered_since().is_none()) {
                (self.trouble, self.refusals) = Default::default();
            }
        }
        self.unanswered_since().map(|since| since + PATIENCE).into_iter().chain(paused_until).min()
    }
}
