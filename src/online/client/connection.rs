//! The conversation with one relay, for all the games that name it. [`sending`](super::sending) has our half.

use std::{collections::BTreeMap, time::Duration};

use super::{Command, Entries, SocketId, copy::RelayCopy, frame::Frame, rest::Rest, socket::Socket, status::Reason};
use crate::online::{event::Event, hex::Hex, invitation::OnlineId, lobby::Notice, relays::RelayUrl, time::Time};

/// How long a relay has to open a socket, or to answer.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// A socket that lasted this long was a success, so the wait after it starts again from a second.
const STEADY: Duration = Duration::from_secs(60);
/// How far events are backdated, in turn, when a relay refuses their time. Nothing filters on it, so old is harmless.
const BACKDATING: [Duration; 4] =
    [Duration::ZERO, Duration::from_hours(2), Duration::from_hours(26), Duration::from_hours(366 * 24)];

#[derive(Default)]
pub struct Connection {
    pub copies: BTreeMap<OnlineId, RelayCopy>,
    pub socket: Option<Socket>,
    /// After a socket that failed.
    pub reading: Rest,
    /// After an event that was refused. Reading goes on meanwhile.
    pub writing: Rest,
    /// After a notice that was refused. A relay may take games and no notices, so games go on meanwhile.
    pub notice_rest: Rest,
    pub reads_lobby: bool,
    /// Since when it has [been current](Self::is_current).
    pub current_since: Option<Time>,
    /// Whether the socket has yet to show that it works, since the player came back.
    pub is_doubted: bool,
    /// Whether a socket has failed a short trial since the relay last took an event, or showed that it had.
    has_failed_trial: bool,
    times_backdated: usize,
}

impl Connection {
    pub fn socket_id(&self) -> Option<SocketId> {
        self.socket.as_ref().map(|socket| socket.id)
    }

    /// Why a message would have to wait for this relay. [`Reason::Sending`] means that the relay works.
    pub fn reason(&self) -> Reason {
        let is_live = self.socket.as_ref().is_some_and(|socket| socket.live_since.is_some());
        let trouble = self.reading.reason.as_ref().or(self.writing.reason.as_ref());
        trouble.cloned().unwrap_or(if is_live { Reason::Sending } else { Reason::Connecting })
    }

    /// The same for a notice.
    pub fn reason_for_notices(&self) -> Reason {
        let reason = self.reason();
        self.notice_rest.reason.clone().filter(|_| !reason.is_trouble()).unwrap_or(reason)
    }

    /// Whether the relay has answered all that there is to ask it, since the player last came back.
    pub fn is_current(&self) -> bool {
        self.socket.as_ref().is_some_and(|socket| socket.is_caught_up() && !socket.must_subscribe)
    }

    pub fn backdating(&self) -> Duration {
        BACKDATING[self.times_backdated]
    }

    pub fn resubscribe(&mut self) {
        if let Some(socket) = &mut self.socket {
            socket.must_subscribe = true;
        }
    }

    pub fn refresh(&mut self) {
        self.reading.hurry();
        self.writing.hurry();
        self.notice_rest.hurry();
        self.resubscribe();
        self.is_doubted = self.socket.is_some();
    }

    pub fn opened(&mut self) {
        if let Some(socket) = &mut self.socket {
            socket.is_open = true;
            socket.acquit();
            self.is_doubted = false;
        }
    }

    /// A socket that died while the player was away is replaced at once: the relay is not to blame.
    pub fn lost(&mut self, now: Time) -> Option<Command> {
        if self.is_doubted { self.hang_up() } else { self.fail(None, now) }
    }

    /// Gives up the socket, and returns the command that closes it.
    fn fail(&mut self, reason: Option<Reason>, now: Time) -> Option<Command> {
        let socket = self.socket.as_mut()?;
        if socket.live_since.is_some_and(|since| now.since(since) >= STEADY) {
            self.reading = Rest::default();
        }
        self.reading.begin(reason.or(socket.notice.take().map(Reason::of_refusal)).unwrap_or(Reason::Unreachable), now);
        self.hang_up()
    }

    fn hang_up(&mut self) -> Option<Command> {
        self.copies.values_mut().for_each(RelayCopy::abandon);
        self.is_doubted = false;
        self.socket.take().map(|socket| Command::Close(socket.id))
    }

    /// Gives up a socket that has kept silent. The first to fail a short trial is replaced at once.
    pub fn check_for_silence(&mut self, now: Time) -> Option<Command> {
        if self.socket.as_ref()?.has_failed_trial(now) {
            let is_repeated = std::mem::replace(&mut self.has_failed_trial, true);
            return if is_repeated { self.lost(now) } else { self.hang_up() };
        }
        self.unanswered_since().filter(|since| since.wait(PATIENCE, now).is_none())?;
        self.lost(now)
    }

    /// When the oldest unanswered request or event was sent.
    pub fn unanswered_since(&self) -> Option<Time> {
        let asked_at = self.socket.as_ref().and_then(Socket::unanswered_since);
        self.copies.values().filter_map(RelayCopy::unanswered_since).chain(asked_at).min()
    }

    /// Opens a socket if it is time to. Otherwise returns when it will be.
    pub fn connect(&mut self, url: &RelayUrl, id: SocketId, longest: Duration, now: Time) -> Result<Command, Time> {
        if let Some(time) = self.reading.until(longest, now) {
            return Err(time);
        }
        self.socket = Some(Socket::new(id, now));
        Ok(Command::Open(id, url.clone()))
    }

    pub fn received(&mut self, frame: Frame, entries: &mut Entries, now: Time) -> Option<Command> {
        let command = self.take_frame(frame, entries, now);
        // A notice can only explain an answer that has not come.
        let is_answered = self.unanswered_since().is_none();
        if let Some(socket) = self.socket.as_mut().filter(|socket| is_answered && socket.live_since.is_some()) {
            socket.notice = None;
        }
        command
    }

    fn take_frame(&mut self, frame: Frame, entries: &mut Entries, now: Time) -> Option<Command> {
        let socket = self.socket.as_mut()?;
        socket.acquit();
        self.is_doubted = false;
        match frame {
            Frame::Event(event) if event.kind == Event::NOTICE_KIND => self.take_own_notice(&event, entries)?,
            Frame::Event(event) => self.take_event(&event, entries, now)?,
            Frame::Ok { event, is_accepted, reason } if is_accepted || reason.starts_with("duplicate:") => {
                self.take_acceptance(event?, entries, now)?;
            }
            Frame::Ok { event, reason, .. } => self.take_refusal(event, reason, now)?,
            Frame::EndOfStored { subscription } => self.take_end_of_stored(&subscription, now)?,
            Frame::Closed { subscription, reason } if socket.has_asked(&subscription) => {
                return self.fail(Some(Reason::Refused(reason)), now);
            }
            Frame::Closed { .. } => {}
            Frame::Notice(words) => socket.notice = Some(words),
        }
        None
    }

    fn take_end_of_stored(&mut self, subscription: &str, now: Time) -> Option<()> {
        let socket = self.socket.as_mut()?;
        let request = socket.answered(subscription)?;
        for (_, copy) in self.copies.iter_mut().filter(|(id, _)| request.games.contains(id)) {
            copy.confirmed_at = Some(request.asked_at);
        }
        if socket.is_caught_up() && socket.live_since.is_none() {
            socket.live_since = Some(now);
            self.reading.reason = None;
        }
        Some(())
    }

    fn take_own_notice(&mut self, event: &Event, entries: &Entries) -> Option<()> {
        let id = event.tags.first()?.get(1)?.parse().ok()?;
        let game = entries.get(&id)?.game();
        game.player_key().filter(|key| key.public() == event.pubkey && event.is_authentic())?;
        self.copies.get_mut(&id)?.posting.saw(Notice::read(event, game.invitation().relays())?);
        Some(())
    }

    fn take_event(&mut self, event: &Event, entries: &mut Entries, now: Time) -> Option<()> {
        let id = event.game()?;
        let copy = self.copies.get_mut(&id)?;
        let entry = entries.get_mut(&id)?;
        let is_new = self.socket.as_ref()?.is_caught_up();
        let message = entry.open(event)?;
        let known = entry.game().friends_revision();
        let last_seal = entry.last_seal();
        let was_my_turn = entry.game().is_my_turn();
        entry.receive(event.pubkey, &message, now);
        if entry.game().player_key()?.public() == event.pubkey {
            copy.saw(event, message.revision);
            self.has_failed_trial &= copy.is_stale(entry);
            if is_new && entry.last_seal() != last_seal {
                entry.change(now, |game| game.mark_stepped(now));
            }
            entry.mark_held(entry.game().own_seal(&message.report.history), now);
        } else if entry.game().is_player(event.pubkey) {
            let is_fresh = copy.friends_event.replace(event.id) != Some(event.id);
            copy.friends_revision = message.revision;
            copy.friend_has = Some(message.acknowledges);
            if is_new && entry.game().friends_revision() > known {
                entry.friend_heard_at = Some(now);
                entry.needs_newer = false;
            }
            if is_new && !was_my_turn && entry.game().is_my_turn() {
                entry.change(now, |game| game.mark_seen_arriving(now));
            }
            // The friend lacks what this relay accepted, so it may have lost it.
            if is_new && is_fresh && copy.revision().is_some_and(|held| message.acknowledges < held) {
                self.resubscribe();
            }
        }
        Some(())
    }

    fn take_acceptance(&mut self, event: Hex<32>, entries: &mut Entries, now: Time) -> Option<()> {
        let (id, copy) = self.copies.iter_mut().find(|(_, copy)| copy.awaits(event))?;
        if copy.posting.awaits(event) {
            self.notice_rest = Rest::default();
        }
        copy.accepted(entries.get_mut(id)?, now);
        self.writing = Rest::default();
        self.has_failed_trial = false;
        Some(())
    }

    fn take_refusal(&mut self, event: Option<Hex<32>>, words: String, now: Time) -> Option<()> {
        let is_meant = |copy: &RelayCopy| event.map_or(copy.unanswered_since().is_some(), |event| copy.awaits(event));
        let copy = self.copies.values_mut().find(|copy| is_meant(copy))?;
        if copy.posting.unanswered_since().is_some() {
            copy.posting.refused();
            let rest = if words.starts_with("rate-limited:") { &mut self.writing } else { &mut self.notice_rest };
            rest.begin(Reason::of_refusal(words), now);
            return Some(());
        }
        copy.refused();
        let reason = Reason::of_refusal(words);
        if reason == Reason::DeviceClock {
            self.times_backdated = (self.times_backdated + 1) % BACKDATING.len();
        }
        if reason != Reason::DeviceClock || self.times_backdated == 0 {
            self.writing.begin(reason, now);
        }
        Some(())
    }
}
