//! A [`Client`] on real sockets. It never blocks on one, so that a single thread can run many.

use std::{
    collections::BTreeMap,
    io::ErrorKind,
    net::TcpStream,
    sync::mpsc::{Receiver, TryRecvError, channel},
    thread,
    time::{Duration, Instant, SystemTime},
};

use qbf::online::{Client, Command, RelayUrl, SocketId, Time};
use tungstenite::{Error, Message, WebSocket, stream::MaybeTlsStream};

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

#[derive(Clone, Copy, Default)]
pub struct Traffic {
    pub frames: usize,
    pub bytes: usize,
}

#[derive(Default)]
pub struct Device {
    pub client: Client,
    /// Milliseconds by which this device's clock is fast.
    pub clock_error: u64,
    pub sent: Traffic,
    pub received: Traffic,
    opening: BTreeMap<SocketId, Receiver<Socket>>,
    sockets: BTreeMap<SocketId, Socket>,
}

impl Device {
    pub fn now(&self) -> Time {
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Time::from_unix_millis(since_epoch.as_millis() as u64 + self.clock_error)
    }

    /// Tells the client what has arrived, and does what it asks.
    pub fn step(&mut self) {
        let now = self.now();
        self.opening.retain(|&id, opening| {
            match opening.try_recv() {
                Err(TryRecvError::Empty) => return true,
                Err(TryRecvError::Disconnected) => self.client.closed(id, now),
                Ok(socket) => {
                    self.sockets.insert(id, socket);
                    self.client.opened(id);
                }
            }
            false
        });
        for (&id, socket) in &mut self.sockets {
            loop {
                match socket.read() {
                    Ok(Message::Text(text)) => {
                        self.received.count(&text);
                        self.client.received(id, &text, now);
                    }
                    Ok(_) => {}
                    Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                    Err(_) => break self.client.closed(id, now),
                }
            }
        }
        for command in self.client.poll(now).commands {
            match command {
                Command::Open(id, url) => drop(self.opening.insert(id, open(url))),
                Command::Close(id) => drop((self.opening.remove(&id), self.sockets.remove(&id))),
                Command::Send(id, text) => {
                    self.sent.count(&text);
                    // What would block stays queued, and a broken socket shows at the next read.
                    self.sockets.get_mut(&id).map(|socket| socket.write(text.into()));
                }
            }
        }
        self.sockets.values_mut().for_each(|socket| drop(socket.flush()));
    }
}

impl Traffic {
    fn count(&mut self, text: &str) {
        *self = Self { frames: self.frames + 1, bytes: self.bytes + text.len() };
    }
}

fn open(url: RelayUrl) -> Receiver<Socket> {
    let (sender, receiver) = channel();
    thread::spawn(move || {
        // No redirect is followed: a game goes only to the relays that its invitation names.
        let (socket, _) = tungstenite::client::connect_with_config(url.as_str(), None, 0).ok()?;
        let stream = match socket.get_ref() {
            MaybeTlsStream::Plain(stream) => stream,
            MaybeTlsStream::Rustls(tls) => tls.get_ref(),
            _ => return None,
        };
        stream.set_nonblocking(true).ok()?;
        sender.send(socket).ok()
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
        thread::sleep(Duration::from_millis(1));
    }
    false
}
