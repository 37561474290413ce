//! WebSockets. Each has a thread that sleeps until there is something to send, and one that sleeps until bytes arrive.

use std::{
    collections::BTreeMap,
    io::ErrorKind,
    net::Shutdown,
    sync::{
        Mutex,
        mpsc::{Receiver, Sender, channel},
    },
    thread,
};

use bevy::prelude::*;
use tungstenite::{Error, Message};

use super::dial::{Socket, dial, stream_of};
use crate::{
    app::{
        frame::Finish,
        platform::messages::{Mailbox, PlatformEvent, PlatformRequest, SocketEvent},
    },
    online::{Command, RelayUrl, SocketId},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, serve.in_set(Finish::Send));
}

fn serve(
    mut requests: MessageReader<PlatformRequest>,
    mailbox: Res<Mailbox>,
    mut outboxes: Local<BTreeMap<SocketId, Sender<String>>>,
) {
    for request in requests.read() {
        let PlatformRequest::Socket(command) = request else { continue };
        match command.clone() {
            Command::Open(id, url) => {
                let (outbox, texts) = channel();
                outboxes.insert(id, outbox);
                let mailbox = mailbox.clone();
                thread::spawn(move || {
                    let tell = |event| mailbox.send(PlatformEvent::Socket(id, event));
                    converse(&url, texts, &tell);
                    tell(SocketEvent::Closed);
                });
            }
            Command::Send(id, text) => _ = outboxes.get(&id).map(|outbox| outbox.send(text)),
            Command::Close(id) => _ = outboxes.remove(&id),
        }
    }
}

/// Sends each text, until the outbox is dropped or the socket breaks.
fn converse(url: &RelayUrl, texts: Receiver<String>, tell: &(impl Fn(SocketEvent) + Sync)) -> Option<()> {
    let socket = dial(url.as_str())?;
    let stream = stream_of(&socket)?.try_clone().ok()?;
    tell(SocketEvent::Opened);
    let socket = Mutex::new(socket);
    thread::scope(|scope| {
        scope.spawn(|| {
            // Peeking needs no lock, so a text can be sent meanwhile.
            while read_all(&socket, tell).is_some() && !matches!(stream.peek(&mut [0]), Ok(0)) {}
            tell(SocketEvent::Closed);
        });
        texts.iter().try_for_each(|text| socket.lock().ok()?.send(text.into()).ok());
        stream.shutdown(Shutdown::Both).ok()
    })
}

/// Passes on what has arrived, without waiting for more. `None` means that the socket is broken.
fn read_all(socket: &Mutex<Socket>, tell: &impl Fn(SocketEvent)) -> Option<()> {
    let mut socket = socket.lock().ok()?;
    stream_of(&socket)?.set_nonblocking(true).ok()?;
    loop {
        match socket.read() {
            Ok(Message::Text(text)) => tell(SocketEvent::Text(text.as_str().into())),
            Ok(_) => {}
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
            Err(_) => return None,
        }
    }
    stream_of(&socket)?.set_nonblocking(false).ok()
}
