//! Tabs and relays on a bad network, in simulated time.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use qbf::online::{Client, Command, OnlineGame, OnlineId, SocketId, Time};
use rand::{RngExt, rngs::SmallRng};

use crate::{
    network::{Peer, Relay},
    table::{START, stored},
};

pub struct Tab {
    pub client: Client,
    /// Tabs with the same owner share their storage.
    pub owner: usize,
    pub clock_error: Duration,
    pub is_closed: bool,
    /// When a relay's text last reached it.
    pub heard_at: Time,
    wake_at: Option<Time>,
    /// The last write to storage that this tab has read.
    read: u64,
    /// Tells this run of the tab from the last, which named its sockets alike.
    run: usize,
}

enum Packet {
    Open,
    Opened,
    Closed,
    Up(String),
    Down(String),
}

/// How badly the network behaves.
#[derive(Clone, Copy, Default)]
pub struct Weather {
    /// The chance that a text vanishes, and that it is repeated later.
    pub loss: f64,
    pub repeats: f64,
    /// Whether texts on one socket can overtake each other.
    pub reorders: bool,
    pub longest_delay: u64,
    /// The chance that a tab has not yet noticed another's write to storage.
    pub storage_lag: f64,
}

pub struct World {
    pub rng: SmallRng,
    pub id: OnlineId,
    pub now: Time,
    pub tabs: Vec<Tab>,
    pub relays: Vec<Relay>,
    pub weather: Weather,
    /// Each owner's stored game, and the number of writes to it.
    storage: BTreeMap<usize, (u64, OnlineGame)>,
    /// Each socket's relay, and when its last packet arrives.
    sockets: BTreeMap<Peer, (usize, Time)>,
    /// The sockets that pass nothing, and have not closed.
    quiet: BTreeSet<Peer>,
    packets: BTreeMap<(Time, u64), (Peer, Packet)>,
    serial: u64,
    /// The tab of each run.
    runs: Vec<usize>,
}

impl World {
    pub fn new(rng: SmallRng, id: OnlineId, relays: usize, weather: Weather) -> Self {
        let relays = (0..relays).map(|_| Relay::default()).collect();
        let (tabs, storage, sockets, quiet, packets, runs) = Default::default();
        Self { rng, id, now: START, tabs, relays, weather, storage, sockets, quiet, packets, serial: 0, runs }
    }

    pub fn game(&self, tab: usize) -> &OnlineGame {
        self.tabs[tab].client.game(self.id).unwrap()
    }

    /// Opens a tab on the owner's stored game, or else on this one.
    pub fn open(&mut self, owner: usize, game: &OnlineGame, clock_error: Duration) {
        self.storage.entry(owner).or_insert((1, game.clone()));
        let client = Client::default();
        self.tabs.push(Tab {
            client,
            owner,
            clock_error,
            is_closed: true,
            heard_at: START,
            wake_at: None,
            read: 0,
            run: usize::MAX,
        });
        self.restart(self.tabs.len() - 1);
    }

    pub fn close(&mut self, index: usize) {
        let tab = &mut self.tabs[index];
        (tab.is_closed, tab.wake_at) = (true, None);
        let run = tab.run;
        self.break_sockets(|peer, _| peer.0 == run);
    }

    pub fn restart(&mut self, index: usize) {
        self.close(index);
        let tab = &mut self.tabs[index];
        (tab.client, tab.is_closed, tab.run) = (Client::default(), false, self.runs.len());
        self.runs.push(index);
        tab.client.add(stored(&self.storage[&tab.owner].1), self.now + tab.clock_error);
        self.with_tab(index, |_, _| {});
    }

    /// Closes an owner's tabs, and starts one again from an older copy of the game.
    pub fn restore(&mut self, index: usize, backup: OnlineGame) {
        let owner = self.tabs[index].owner;
        for other in 0..self.tabs.len() {
            if self.tabs[other].owner == owner {
                self.close(other);
            }
        }
        self.storage.entry(owner).and_modify(|stored| *stored = (stored.0 + 1, backup));
        self.restart(index);
    }

    pub fn silence(&mut self, index: usize) {
        self.quiet.extend(self.sockets.keys().filter(|peer| peer.0 == self.tabs[index].run));
    }

    pub fn break_sockets(&mut self, is_broken: impl Fn(Peer, usize) -> bool) {
        for (peer, (relay, _)) in self.sockets.clone().into_iter().filter(|&(peer, (relay, _))| is_broken(peer, relay))
        {
            self.post(peer, Packet::Closed);
            self.sockets.remove(&peer);
            self.relays[relay].hang_up(peer);
        }
    }

    /// Does what an app does: reads storage, tells the client something, stores, and sends.
    pub fn with_tab(&mut self, index: usize, tell: impl FnOnce(&mut Client, Time)) {
        let tab = &mut self.tabs[index];
        let (now, (writes, game)) = (self.now + tab.clock_error, self.storage.get_mut(&tab.owner).unwrap());
        if tab.read != *writes && !self.rng.random_bool(self.weather.storage_lag) {
            tab.client.add(game.clone(), now);
            tab.read = *writes;
        }
        tell(&mut tab.client, now);
        let output = tab.client.poll(now);
        if !output.changed.is_empty() && tab.client.game(self.id) != Some(game) {
            (*writes, *game) = (*writes + 1, tab.client.game(self.id).unwrap().clone());
            tab.read = *writes;
        }
        tab.wake_at = output.wake_at.map(|time| self.now + time.since(now));
        assert!(output.wake_at.is_none_or(|time| time > now), "the client asks to be woken at once");
        let run = tab.run;
        output.commands.into_iter().for_each(|command| self.obey(run, command));
    }

    fn obey(&mut self, run: usize, command: Command) {
        match command {
            Command::Open(socket, url) => {
                let relay = url.as_str().rsplit(':').next().unwrap().parse::<usize>().unwrap() - 1;
                self.sockets.insert((run, socket), (relay, self.now));
                self.post((run, socket), Packet::Open);
            }
            Command::Send(socket, text) => self.post_text((run, socket), text, Packet::Up),
            Command::Close(socket) => self.break_sockets(|peer, _| peer == (run, socket)),
        }
    }

    fn post_text(&mut self, peer: Peer, text: String, packet: fn(String) -> Packet) {
        if self.rng.random_bool(self.weather.repeats) {
            self.serial += 1;
            let later = self.now + Duration::from_millis(self.rng.random_range(0..30_000));
            self.packets.insert((later, self.serial), (peer, packet(text.clone())));
        }
        if !self.rng.random_bool(self.weather.loss) {
            self.post(peer, packet(text));
        }
    }

    fn post(&mut self, peer: Peer, packet: Packet) {
        let Some((_, last)) = self.sockets.get_mut(&peer) else { return };
        let arrival = self.now + Duration::from_millis(self.rng.random_range(1..=self.weather.longest_delay));
        *last = if self.weather.reorders { arrival } else { arrival.max(*last) };
        self.serial += 1;
        self.packets.insert((*last, self.serial), (peer, packet));
    }

    /// Lets the next thing happen, unless that is after `until`. Returns whether there was one.
    pub fn advance(&mut self, until: Time) -> bool {
        let packet = self.packets.first_key_value().map(|((time, _), _)| (*time, None));
        let wakes = self.tabs.iter().enumerate().filter_map(|(index, tab)| Some((tab.wake_at?, Some(index))));
        let Some((time, woken)) = wakes.chain(packet).min().filter(|&(time, _)| time <= until) else {
            self.now = until;
            return false;
        };
        self.now = time;
        match woken {
            Some(index) => self.with_tab(index, |_, _| {}),
            None => self.packets.pop_first().into_iter().for_each(|(_, (peer, packet))| self.deliver(peer, packet)),
        }
        true
    }

    pub fn is_quiet(&self) -> bool {
        self.packets.is_empty() && self.tabs.iter().all(|tab| tab.wake_at.is_none())
    }

    fn deliver(&mut self, peer: Peer, packet: Packet) {
        match (packet, self.sockets.get(&peer).map(|&(relay, _)| relay)) {
            (Packet::Closed, _) => self.tell(peer, |client, socket, now| client.closed(socket, now)),
            (_, None) => {}
            _ if self.quiet.contains(&peer) => {}
            (Packet::Open, Some(relay)) if self.relays[relay].is_down => self.break_sockets(|other, _| other == peer),
            (Packet::Open, _) => self.post(peer, Packet::Opened),
            (Packet::Opened, _) => self.tell(peer, |client, socket, _| client.opened(socket)),
            (Packet::Down(text), _) => {
                self.tabs[self.runs[peer.0]].heard_at = self.now;
                self.tell(peer, |client, socket, now| client.received(socket, &text, now));
            }
            (Packet::Up(text), Some(relay)) => {
                for (to, answer) in self.relays[relay].answer(peer, &text, self.now.unix_seconds()) {
                    self.post_text(to, answer, Packet::Down);
                }
            }
        }
    }

    fn tell(&mut self, (run, socket): Peer, tell: impl FnOnce(&mut Client, SocketId, Time)) {
        let index = self.runs[run];
        if self.tabs[index].run == run && !self.tabs[index].is_closed {
            self.with_tab(index, |client, now| tell(client, socket, now));
        }
    }
}
