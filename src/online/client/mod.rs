//! Keeps games in step with their relays, over sockets that the caller owns.

mod connection;
mod copy;
mod entry;
mod frame;
mod status;

pub use frame::MAX_FRAME_BYTES;
pub use status::{Delivery, News, Reason};

use std::{collections::BTreeMap, time::Duration};

use super::{
    game::{Act, OnlineGame, Progress, Refusal, Role},
    invitation::OnlineId,
    relays::RelayUrl,
    time::Time,
};
use connection::Connection;
use entry::Entry;
use frame::Frame;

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

/// All the online games of a device. With none, it asks for no socket.
///
/// After any call that takes `&mut self`, or a batch of them, call [`poll`](Self::poll).
#[derive(Default)]
pub struct Client {
    entries: Entries,
    connections: BTreeMap<RelayUrl, Connection>,
    commands: Vec<Command>,
    next_socket: u32,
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
            connection.copies.insert(id, Default::default());
            connection.resubscribe();
        }
        self.entries.entry(id).or_insert_with(|| Entry::new(game));
        id
    }

    /// Stops following a game, without telling the friend. A finished game hears of a rematch only until then.
    pub fn remove(&mut self, id: OnlineId) -> Option<OnlineGame> {
        self.connections.retain(|_, connection| {
            if connection.copies.remove(&id).is_some() {
                connection.resubscribe();
            }
            let is_needed = !connection.copies.is_empty();
            self.commands.extend(connection.socket().filter(|_| !is_needed).map(Command::Close));
            is_needed
        });
        self.entries.remove(&id).map(|entry| entry.game().clone())
    }

    pub fn game(&self, id: OnlineId) -> Option<&OnlineGame> {
        self.entries.get(&id).map(Entry::game)
    }

    pub fn games(&self) -> impl Iterator<Item = (OnlineId, &OnlineGame)> {
        self.entries.iter().map(|(id, entry)| (*id, entry.game()))
    }

    /// Does something as the player. It needs no relay: what cannot be sent now is sent later.
    pub fn act(&mut self, id: OnlineId, act: Act, now: Time) -> Result<(), Refusal> {
        self.entries.get_mut(&id).ok_or(Refusal::UnknownGame)?.change(now, |game| game.act(act, now))
    }

    /// Keeps a game's clocks where they were when the device's time is set from one reading to another.
    ///
    /// Store the game at once: a merge with an older copy would bring the old readings back.
    pub fn follow_set_time(&mut self, id: OnlineId, from: Time, to: Time) {
        if let Some(entry) = self.entries.get_mut(&id) {
            entry.change(to, |game| game.follow_set_time(from, to));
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

    /// Why none of a game's relays works, whether or not a move is waiting.
    pub fn trouble(&self, id: OnlineId) -> Option<Reason> {
        Some(self.reason(id)).filter(Reason::is_trouble)
    }

    /// Whether a relay holds all that the player has done. Until then, an offer or an answer is on this device only.
    pub fn is_published(&self, id: OnlineId) -> bool {
        let mut copies = self.connections.values().filter_map(|connection| connection.copies.get(&id));
        self.entries.get(&id).is_some_and(|entry| copies.any(|copy| !copy.is_stale(entry)))
    }

    fn reason(&self, id: OnlineId) -> Reason {
        let connections = self.connections.values().filter(|connection| connection.copies.contains_key(&id));
        connections.map(Connection::reason).min().unwrap_or(Reason::Unreachable)
    }

    /// Tries failed relays at once, and tests the other sockets by asking again.
    ///
    /// With no heartbeat, a socket can die unnoticed. Call this when the player or the network comes back.
    pub fn refresh(&mut self) {
        for connection in self.connections.values_mut() {
            connection.stop_waiting();
            connection.resubscribe();
        }
    }

    pub fn opened(&mut self, socket: SocketId) {
        if let Some(connection) = with_socket(&mut self.connections, socket) {
            connection.opened();
        }
    }

    /// The socket closed, broke or never opened.
    pub fn closed(&mut self, socket: SocketId, now: Time) {
        self.commands.extend(with_socket(&mut self.connections, socket).and_then(|relay| relay.fail(None, now)));
    }

    /// A text frame arrived. Any text at all is safe to pass.
    pub fn received(&mut self, socket: SocketId, text: &str, now: Time) {
        if let Some((connection, frame)) = with_socket(&mut self.connections, socket).zip(Frame::read(text)) {
            self.commands.extend(connection.received(frame, &mut self.entries, now));
        }
    }

    /// What there is to do now. It is cheap when there is nothing.
    pub fn poll(&mut self, now: Time) -> Output {
        let mut output = Output { commands: std::mem::take(&mut self.commands), ..Output::default() };
        let mut wakes = Vec::new();
        for (&id, entry) in &mut self.entries {
            if entry.deadline().is_some_and(|deadline| now >= deadline) {
                entry.change(now, |game| game.tick(now));
            }
            wakes.extend(entry.deadline());
            if let Some(news) = entry.take_news() {
                output.changed.push(id);
                output.news.extend(news.into_iter().map(|news| (id, news)));
            }
        }
        for connection in self.connections.values_mut().filter(|connection| connection.is_overdue(now)) {
            output.commands.extend(connection.fail(None, now));
        }
        let is_in_need = self.entries.keys().any(|&id| self.reason(id) != Reason::Sending);
        let longest_wait = if is_in_need { LONGEST_WAIT_IN_NEED } else { LONGEST_WAIT };
        for (url, connection) in &mut self.connections {
            if connection.socket().is_none() {
                match connection.connect(url, SocketId(self.next_socket), longest_wait, now) {
                    Ok(open) => {
                        output.commands.push(open);
                        self.next_socket += 1;
                    }
                    Err(time) => wakes.push(time),
                }
            }
            wakes.extend(connection.send(&mut self.entries, longest_wait, now, &mut output.commands));
        }
        Output { wake_at: wakes.into_iter().min(), ..output }
    }
}

fn with_socket(connections: &mut BTreeMap<RelayUrl, Connection>, socket: SocketId) -> Option<&mut Connection> {
    connections.values_mut().find(|connection| connection.socket() == Some(socket))
}
