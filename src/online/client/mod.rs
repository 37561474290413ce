//! Keeps games in step with their relays, over sockets that the caller owns.

mod connection;
mod copy;
mod entry;
mod frame;
mod lobby;
mod mint;
mod posting;
mod queries;
mod rest;
mod sending;
mod socket;
mod status;
mod timetable;

pub use frame::MAX_FRAME_BYTES;
pub use status::{Company, Delivery, News, Reason};

use std::{collections::BTreeMap, time::Duration};

use super::{
    game::{Act, OnlineGame, Refusal},
    invitation::OnlineId,
    lobby::NoticeBoard,
    relays::RelayUrl,
    time::Time,
};
use connection::Connection;
use copy::RelayCopy;
use entry::Entry;
use frame::Frame;
use sending::Poll;

/// The longest wait before a failing relay is tried again: when a game has no relay that works, and when all have one.
const LONGEST_WAIT_IN_NEED: Duration = Duration::from_secs(30);
const LONGEST_WAIT: Duration = Duration::from_secs(600);

type Entries = BTreeMap<OnlineId, Entry>;

/// Names a socket. No name is used twice, so late news of an old socket does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SocketId(pub u32);

/// Something to do with a WebSocket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Report back with [`Client::opened`], or [`Client::closed`] if it fails. The client keeps the time limit.
    Open(SocketId, RelayUrl),
    /// A text frame. If the socket has gone, drop it.
    Send(SocketId, String),
    /// The socket may not be open yet, or may have gone. Nothing need be reported.
    Close(SocketId),
}

/// What the caller has to do, in this order.
#[derive(Debug, Default)]
#[must_use]
pub struct Output {
    /// The games to store and redraw. Store them before sending, so that nothing sent is ever forgotten.
    pub changed: Vec<OnlineId>,
    pub commands: Vec<Command>,
    pub news: Vec<(OnlineId, News)>,
    /// When to poll again if nothing else happens. It replaces any earlier time.
    pub wake_at: Option<Time>,
}

/// All the online games of a device. With none, and no lobby to read, it asks for no socket.
///
/// After any call that takes `&mut self`, or a batch of them, call [`poll`](Self::poll).
#[derive(Default)]
pub struct Client {
    entries: Entries,
    connections: BTreeMap<RelayUrl, Connection>,
    commands: Vec<Command>,
    next_socket: u32,
    /// There is one while the lobby is being read.
    board: Option<NoticeBoard>,
    is_hidden: bool,
}

impl Client {
    /// Takes on a game that is new or was stored. If the client has it already, the two are merged.
    ///
    /// Where tabs share storage, add the stored copy whenever another tab may have changed it, and before anything else.
    pub fn add(&mut self, game: OnlineGame, now: Time) -> OnlineId {
        let id = game.id();
        if let Some(entry) = self.entries.get_mut(&id) {
            let key = entry.game().player_key().cloned();
            entry.change(now, |known| known.merge(&game, now));
            if entry.game().player_key() == key.as_ref() {
                return id;
            }
        }
        for url in game.invitation().relays().urls() {
            let connection = self.connections.entry(url.clone()).or_default();
            connection.copies.insert(id, RelayCopy::default());
            connection.resubscribe();
        }
        self.entries.entry(id).or_insert_with(|| Entry::new(game));
        id
    }

    /// Leaves a game for good: it is called off or resigned if it is not over, and there can be no rematch.
    ///
    /// Hide it, but keep it until it is among the [`farewells_said`](Self::farewells_said).
    pub fn put_away(&mut self, id: OnlineId, now: Time) {
        if let Some(entry) = self.entries.get_mut(&id) {
            entry.change(now, |game| game.put_away(now));
        }
    }

    /// Stops following a game, without telling the friend.
    pub fn remove(&mut self, id: OnlineId) {
        for connection in self.connections.values_mut() {
            if connection.copies.remove(&id).is_some() {
                connection.resubscribe();
            }
        }
        self.drop_idle_connections();
        self.entries.remove(&id);
    }

    fn drop_idle_connections(&mut self) {
        self.connections.retain(|_, connection| {
            let is_needed = !connection.copies.is_empty() || connection.reads_lobby;
            self.commands.extend(connection.socket_id().filter(|_| !is_needed).map(Command::Close));
            is_needed
        });
    }

    pub fn game(&self, id: OnlineId) -> Option<&OnlineGame> {
        self.entries.get(&id).map(Entry::game)
    }

    pub fn games(&self) -> impl Iterator<Item = (OnlineId, &OnlineGame)> {
        self.entries.iter().map(|(id, entry)| (*id, entry.game()))
    }

    /// Does something as the player. It needs no relay: what cannot be sent now is sent later.
    pub fn act(&mut self, id: OnlineId, act: Act, now: Time) -> Result<(), Refusal> {
        self.check(id, act, now)?;
        self.entries.get_mut(&id).ok_or(Refusal::UnknownGame)?.change(now, |game| game.act(act, now))
    }

    /// Keeps a game's clocks where they were when the device's time jumps back, or forward past the time that is left.
    ///
    /// Store the game at once: a merge with an older copy would bring the old readings back.
    pub fn follow_set_time(&mut self, id: OnlineId, from: Time, to: Time) {
        if let Some(entry) = self.entries.get_mut(&id) {
            entry.change(to, |game| game.follow_set_time(from, to));
        }
    }

    /// Tries failed relays at once, and replaces any socket that does not answer within two seconds.
    ///
    /// Call this when the player or the network comes back. It ends no rest that a relay asked for.
    pub fn refresh(&mut self) {
        self.connections.values_mut().for_each(Connection::refresh);
    }

    pub fn opened(&mut self, socket: SocketId) {
        if let Some(connection) = with_socket(&mut self.connections, socket) {
            connection.opened();
        }
    }

    /// The socket closed, broke or never opened.
    pub fn closed(&mut self, socket: SocketId, now: Time) {
        self.commands.extend(with_socket(&mut self.connections, socket).and_then(|relay| relay.lost(now)));
    }

    /// A text frame arrived. Any text at all is safe to pass.
    pub fn received(&mut self, socket: SocketId, text: &str, now: Time) {
        if let Some((connection, frame)) = with_socket(&mut self.connections, socket).zip(Frame::read(text)) {
            if let (Some(board), Frame::Event(event)) = (&mut self.board, &frame) {
                board.offer(event, now);
            }
            self.commands.extend(connection.received(frame, &mut self.entries, now));
        }
    }

    /// What there is to do now. It is cheap when there is nothing.
    pub fn poll(&mut self, now: Time) -> Output {
        self.commands.extend(self.connections.values_mut().filter_map(|connection| connection.check_for_silence(now)));
        self.mark_sent_to_strangers(now);
        let wakes = [self.keep_time(now), self.tend_lobby(now)].concat();
        let ids = || self.entries.keys().copied();
        let is_in_need = ids().any(|id| self.reason(id) != Reason::Sending) || self.lobby_trouble().is_some();
        let mut poll = Poll {
            now,
            is_in_view: self.is_in_view(),
            longest_wait: if is_in_need { LONGEST_WAIT_IN_NEED } else { LONGEST_WAIT },
            well_served: ids().filter(|&id| self.is_well_served(id)).collect(),
            commands: std::mem::take(&mut self.commands),
            wakes,
        };
        for (url, connection) in &mut self.connections {
            if connection.socket.is_none() {
                match connection.connect(url, SocketId(self.next_socket), poll.longest_wait, now) {
                    Ok(open) => {
                        poll.commands.push(open);
                        self.next_socket += 1;
                    }
                    Err(time) => poll.wakes.push(time),
                }
            }
            connection.send(&mut self.entries, &mut poll);
        }
        let mut output = Output { commands: poll.commands, wake_at: poll.wakes.into_iter().min(), ..Output::default() };
        for (&id, entry) in &mut self.entries {
            if let Some(news) = entry.take_news() {
                output.changed.push(id);
                output.news.extend(news.into_iter().map(|news| (id, news)));
            }
        }
        output
    }

    fn mark_sent_to_strangers(&mut self, now: Time) {
        let is_sent = |id, entry: &Entry| {
            let is_held = |copy: &RelayCopy| copy.revision() == Some(entry.game().revision());
            entry.timetable().is_between_strangers && entry.timetable().is_unsent && self.reaches_opponent(id, is_held)
        };
        let sent: Vec<_> = self.entries.iter().filter(|&(&id, entry)| is_sent(id, entry)).map(|(&id, _)| id).collect();
        for (_, entry) in self.entries.iter_mut().filter(|(id, _)| sent.contains(id)) {
            let seal = entry.last_seal();
            entry.change(now, |game| game.mark_sent(seal, now));
        }
    }

    /// Gives signs of life, concedes where the relays bear that out, and returns when to look again.
    fn keep_time(&mut self, now: Time) -> Vec<Time> {
        let confirmed: Vec<_> = self.entries.keys().copied().filter(|&id| self.is_confirmed(id, now)).collect();
        let mut wakes = Vec::new();
        for (id, entry) in &mut self.entries {
            let has_come = |time: Option<Time>| time.is_some_and(|time| now >= time);
            if has_come(entry.timetable().deadline) {
                if confirmed.contains(id) {
                    entry.change(now, |game| game.concede(now));
                }
            } else if has_come(entry.timetable().next_beat) {
                entry.change(now, |game| game.tick(now));
            }
            let times = [entry.timetable().deadline, entry.timetable().next_beat];
            wakes.extend(times.into_iter().flatten().filter(|&time| time > now));
        }
        wakes
    }
}

fn with_socket(connections: &mut BTreeMap<RelayUrl, Connection>, socket: SocketId) -> Option<&mut Connection> {
    connections.values_mut().find(|connection| connection.socket_id() == Some(socket))
}
