//! Devices that seek games through two relays, in simulated time. Each does what the app does.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use qbf::{
    online::{
        Client, Command, OnlineGame, Pace, Relays, Role, SocketId, Time,
        lobby::{SeekNews, Seeks, Wish},
        wire::Event,
    },
    rules::{Size, clock::TimeControl},
};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::{
    network::{Peer, Relay},
    table::{START, stored},
};

pub const LIVE: Wish = Wish { size: Size::Seven, pace: Pace::Clock(TimeControl::PRESETS[1]) };
pub const SLOW: Wish = Wish { size: Size::Seven, pace: Pace::Days(3) };
pub const HOUR: u64 = 3600;
pub const DAY: u64 = 24 * HOUR;

pub struct Device {
    pub client: Client,
    pub seeks: Seeks,
    pub relays: Relays,
    pub is_browsing: bool,
    pub clock_error: Duration,
    pub news: Vec<SeekNews>,
    /// The relays that it has connected to, and how many events it has sent.
    pub contacted: BTreeSet<usize>,
    pub events: usize,
    /// Tells this visit from the last, which named its sockets alike. A closed device has none.
    visit: Option<usize>,
    wake_at: Option<Time>,
}

enum Happening {
    Wake,
    Opened(SocketId),
    Closed(SocketId),
    Up(SocketId, usize, String),
    Down(SocketId, String),
}

pub struct Town {
    pub rng: SmallRng,
    pub now: Time,
    pub devices: Vec<Device>,
    pub relays: [Relay; 2],
    /// The chance that a text vanishes.
    pub loss: f64,
    /// What will happen to each visit.
    agenda: BTreeMap<(Time, u64), (usize, Happening)>,
    serial: u64,
    /// The device of each visit.
    visits: Vec<usize>,
    /// Each working socket's relay, and the milliseconds that a text takes through it.
    sockets: BTreeMap<Peer, (usize, u64)>,
}

pub fn both_relays() -> Relays {
    "ws://127.0.0.1:1 ws://127.0.0.1:2".parse().unwrap()
}

impl Town {
    pub fn new(seed: u64) -> Self {
        let (devices, relays, agenda, visits, sockets) = Default::default();
        let rng = SmallRng::seed_from_u64(seed);
        Self { rng, now: START, devices, relays, loss: 0.0, agenda, serial: 0, visits, sockets }
    }

    /// A new device, which has asked for nothing.
    pub fn arrive(&mut self) -> usize {
        self.devices.push(Device {
            client: Client::default(),
            seeks: Seeks::default(),
            relays: both_relays(),
            is_browsing: false,
            clock_error: Duration::ZERO,
            news: Vec::new(),
            contacted: BTreeSet::new(),
            events: 0,
            visit: None,
            wake_at: None,
        });
        self.reopen(self.devices.len() - 1);
        self.devices.len() - 1
    }

    pub fn find(&mut self, who: usize, wish: Wish) {
        let random = self.rng.random();
        self.with(who, |device, now| _ = device.seeks.find(wish, random, &mut device.client, now));
    }

    pub fn withdraw(&mut self, who: usize) {
        self.with(who, |device, now| {
            for (id, _) in device.seeks.clone().iter() {
                device.seeks.withdraw(id, &mut device.client, now);
            }
        });
    }

    pub fn close(&mut self, who: usize) {
        self.silence(who);
        self.devices[who].visit = None;
    }

    /// Starts a device afresh from what it stored.
    pub fn reopen(&mut self, who: usize) {
        self.close(who);
        let device = &mut self.devices[who];
        for (_, game) in std::mem::take(&mut device.client).games() {
            device.client.add(stored(game), self.now + device.clock_error);
        }
        device.seeks = serde_json::from_str(&serde_json::to_string(&device.seeks).unwrap()).unwrap();
        device.visit = Some(self.visits.len());
        device.wake_at = None;
        self.visits.push(who);
        self.with(who, |_, _| {});
    }

    /// A device's sockets pass nothing more, and do not close.
    pub fn silence(&mut self, who: usize) {
        for (peer, (relay, _)) in self.sockets.extract_if(.., |peer, _| Some(peer.0) == self.devices[who].visit) {
            self.relays[relay].hang_up(peer);
        }
    }

    pub fn set_down(&mut self, relay: usize, is_down: bool) {
        self.relays[relay].is_down = is_down;
        let broken: Vec<_> = self.sockets.extract_if(.., |_, (own, _)| *own == relay).collect();
        for (peer, (_, delay)) in broken {
            self.relays[relay].hang_up(peer);
            self.plan(delay, peer.0, Happening::Closed(peer.1));
        }
    }

    /// Gives both relays an event from outside the town.
    pub fn publish(&mut self, event: &Event) {
        for relay in 0..self.relays.len() {
            let answers = self.relays[relay].store((usize::MAX, SocketId(0)), event.clone(), self.now.unix_seconds());
            self.send_down(answers);
        }
    }

    /// The games in which a device has an opponent, and which it has not put away.
    pub fn playing(&self, who: usize) -> Vec<&OnlineGame> {
        let games = self.devices[who].client.games().map(|(_, game)| game);
        games.filter(|game| game.role() == Role::Playing && game.removed_at().is_none()).collect()
    }

    pub fn with(&mut self, who: usize, tell: impl FnOnce(&mut Device, Time)) {
        let device = &mut self.devices[who];
        let visit = device.visit.expect("the device is open");
        let now = self.now + device.clock_error;
        tell(device, now);
        let mut commands = Vec::new();
        let wake_at = loop {
            device.client.read_lobby(
                (device.is_browsing || device.seeks.need_lobby(&device.client)).then(|| device.relays.clone()),
            );
            commands.extend(device.client.poll(now).commands);
            let news = device.seeks.advance(&mut device.client, now);
            device.client.farewells_said(now).into_iter().for_each(|id| device.client.remove(id));
            let output = device.client.poll(now);
            commands.extend(output.commands);
            if news.is_empty() {
                break output.wake_at.into_iter().chain(device.seeks.wake_at(&device.client, now)).min();
            }
            device.news.extend(news.into_iter().map(|(_, news)| news));
        };
        assert!(wake_at.is_none_or(|time| time > now), "the device asks to be woken at once");
        // A frame takes 16 milliseconds.
        let wait = wake_at.map(|time| time.since(now).max(Duration::from_millis(16)));
        if let Some(wait) = wait.filter(|&wait| device.wake_at.is_none_or(|time| self.now + wait < time)) {
            device.wake_at = Some(self.now + wait);
            self.plan(wait.as_millis() as u64, visit, Happening::Wake);
        }
        commands.into_iter().for_each(|command| self.obey(visit, command));
    }

    pub fn wait(&mut self, seconds: u64) {
        self.run_until(self.now + Duration::from_secs(seconds));
    }

    pub fn run_until(&mut self, end: Time) {
        while let Some(next) = self.agenda.first_entry().filter(|next| next.key().0 <= end) {
            self.now = next.key().0;
            let (visit, happening) = next.remove();
            self.happen(visit, happening);
        }
        self.now = end;
    }

    fn obey(&mut self, visit: usize, command: Command) {
        let device = &mut self.devices[self.visits[visit]];
        match command {
            Command::Open(socket, url) => {
                let relay = url.as_str().rsplit(':').next().unwrap().parse::<usize>().unwrap() - 1;
                device.contacted.insert(relay);
                let delay = self.rng.random_range(10..150);
                if self.relays[relay].is_down {
                    return self.plan(delay, visit, Happening::Closed(socket));
                }
                self.sockets.insert((visit, socket), (relay, delay));
                self.plan(3 * delay, visit, Happening::Opened(socket));
            }
            Command::Send(socket, text) => {
                device.events += usize::from(text.starts_with(r#"["EVENT""#));
                if let Some((relay, delay)) = self.route((visit, socket)) {
                    self.plan(delay, visit, Happening::Up(socket, relay, text));
                }
            }
            Command::Close(socket) => {
                self.sockets.remove(&(visit, socket));
                self.relays.iter_mut().for_each(|relay| relay.hang_up((visit, socket)));
            }
        }
    }

    fn happen(&mut self, visit: usize, happening: Happening) {
        let who = self.visits[visit];
        match happening {
            Happening::Up(socket, relay, text) if self.sockets.contains_key(&(visit, socket)) => {
                let answers = self.relays[relay].answer((visit, socket), &text, self.now.unix_seconds());
                self.send_down(answers);
            }
            Happening::Up(..) => {}
            _ if self.devices[who].visit != Some(visit) => {}
            Happening::Wake if self.devices[who].wake_at != Some(self.now) => {}
            Happening::Wake => self.with(who, |device, _| device.wake_at = None),
            Happening::Opened(socket) => self.with(who, |device, _| device.client.opened(socket)),
            Happening::Closed(socket) => self.with(who, |device, now| device.client.closed(socket, now)),
            Happening::Down(socket, text) => self.with(who, |device, now| device.client.received(socket, &text, now)),
        }
    }

    fn send_down(&mut self, answers: Vec<(Peer, String)>) {
        for (peer, text) in answers {
            if let Some((_, delay)) = self.route(peer) {
                self.plan(delay, peer.0, Happening::Down(peer.1, text));
            }
        }
    }

    fn route(&mut self, peer: Peer) -> Option<(usize, u64)> {
        self.sockets.get(&peer).copied().filter(|_| !self.rng.random_bool(self.loss))
    }

    fn plan(&mut self, millis: u64, visit: usize, happening: Happening) {
        self.serial += 1;
        self.agenda.insert((self.now + Duration::from_millis(millis), self.serial), (visit, happening));
    }
}
