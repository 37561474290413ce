//! A [`Client`] on real sockets. It never blocks on one, so that a single thread can run many.

#[path = "../../src/app/platform/desktop/dial.rs"]
mod dial;

use std::{
    collections::{BTreeMap, BTreeSet},
    io::ErrorKind,
    sync::mpsc::{Receiver, TryRecvError, channel},
    thread,
    time::{Duration, Instant, SystemTime},
};

use dial::{Socket, dial, stream_of};
use qbf::online::{Client, Command, RelayUrl, SocketId, Time, wire::Event};
use serde_json::{Value, json};
use tungstenite::{Error, Message};

#[derive(Clone, Copy)]
pub enum Clock {
    /// The system's time, and this much more.
    Fast(Duration),
    Stopped(Time),
}

pub struct Device {
    pub client: Client,
    pub clock: Clock,
    pub events_sent: usize,
    /// When each refusal of an event came, and its words.
    pub refusals: Vec<(Time, String)>,
    opening: BTreeMap<SocketId, Receiver<Line>>,
    sockets: BTreeMap<SocketId, Line>,
}

struct Line {
    url: RelayUrl,
    socket: Socket,
    /// The ids of the events, and the names of the requests, that have had no answer.
    awaited: Vec<Value>,
    /// The id of the last event that the relay took, and of each that it has brought.
    taken: Option<String>,
    brought: BTreeSet<String>,
}

impl Default for Device {
    fn default() -> Self {
        Self {
            client: Client::default(),
            clock: Clock::Fast(Duration::ZERO),
            events_sent: 0,
            refusals: Vec::new(),
            opening: BTreeMap::new(),
            sockets: BTreeMap::new(),
        }
    }
}

impl Device {
    pub fn now(&self) -> Time {
        match self.clock {
            Clock::Fast(error) => Time::default() + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + error,
            Clock::Stopped(time) => time,
        }
    }

    /// Whether every relay has answered all that it was asked.
    pub fn is_answered(&self) -> bool {
        self.opening.is_empty() && self.sockets.values().all(|line| line.awaited.is_empty())
    }

    /// Whether each relay has brought the last event that it took from the other device.
    pub fn has_heard(&self, other: &Self) -> bool {
        let has = |url: &RelayUrl, event: &String| {
            self.sockets.values().any(|line| line.url == *url && line.brought.contains(event))
        };
        other.sockets.values().all(|line| line.taken.as_ref().is_none_or(|event| has(&line.url, event)))
    }

    pub fn was_brought(&self, event: &Event) -> bool {
        self.sockets.values().any(|line| line.brought.contains(&event.id.to_string()))
    }

    /// Sends an event that is not the client's, on each of its sockets.
    pub fn post(&mut self, event: &Event) {
        for id in self.sockets.keys().copied().collect::<Vec<_>>() {
            self.send(id, json!(["EVENT", event]).to_string());
        }
    }

    /// Tells the client what has arrived, and does what it asks.
    pub fn step(&mut self) {
        let now = self.now();
        self.take_new_sockets(now);
        self.read(now);
        for command in self.client.poll(now).commands {
            match command {
                Command::Open(id, url) => drop(self.opening.insert(id, open(url))),
                Command::Close(id) => drop((self.opening.remove(&id), self.sockets.remove(&id))),
                Command::Send(id, text) => self.send(id, text),
            }
        }
        self.sockets.values_mut().for_each(|line| drop(line.socket.flush()));
    }

    fn take_new_sockets(&mut self, now: Time) {
        self.opening.retain(|&id, opening| {
            match opening.try_recv() {
                Err(TryRecvError::Empty) => return true,
                Err(TryRecvError::Disconnected) => self.client.closed(id, now),
                Ok(line) => {
                    self.sockets.insert(id, line);
                    self.client.opened(id);
                }
            }
            false
        });
    }

    fn read(&mut self, now: Time) {
        for (&id, line) in &mut self.sockets {
            loop {
                match line.socket.read() {
                    Ok(Message::Text(text)) => {
                        let frame: Value = serde_json::from_str(&text).unwrap_or_default();
                        line.awaited.retain(|awaited| frame[0] == "EVENT" || *awaited != frame[1]);
                        let word = |value: &Value| value.as_str().unwrap_or_default().to_owned();
                        match frame[0].as_str() {
                            Some("OK") if frame[2] == true => line.taken = Some(word(&frame[1])),
                            Some("OK") => self.refusals.push((now, word(&frame[3]))),
                            Some("EVENT") => _ = line.brought.insert(word(&frame[2]["id"])),
                            _ => {}
                        }
                        self.client.received(id, &text, now);
                    }
                    Ok(_) => {}
                    Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                    Err(_) => break self.client.closed(id, now),
                }
            }
        }
    }

    fn send(&mut self, id: SocketId, text: String) {
        let Some(line) = self.sockets.get_mut(&id) else { return };
        let frame: Value = serde_json::from_str(&text).unwrap_or_default();
        match frame[0].as_str() {
            Some("EVENT") => {
                self.events_sent += 1;
                line.awaited.push(frame[1]["id"].clone());
            }
            Some("REQ") => line.awaited.push(frame[1].clone()),
            _ => line.awaited.retain(|awaited| *awaited != frame[1]),
        }
        // What would block stays queued, and a broken socket shows at the next read.
        _ = line.socket.write(text.into());
    }
}

fn open(url: RelayUrl) -> Receiver<Line> {
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let socket = dial(url.as_str())?;
        stream_of(&socket)?.set_nonblocking(true).ok()?;
        sender.send(Line { url, socket, awaited: Vec::new(), taken: None, brought: BTreeSet::new() }).ok()
    });
    receiver
}

/// Runs the devices until `is_done`, and says whether that came within the limit.
pub fn run(devices: &mut [Device], limit: Duration, mut is_done: impl FnMut(&mut [Device]) -> bool) -> bool {
    let started = Instant::now();
    while started.elapsed() < limit {
        devices.iter_mut().for_each(Device::step);
        if is_done(devices) {
            return true;
        }
        thread::sleep(Duration::from_millis(2));
    }
    false
}
