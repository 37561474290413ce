//! Games through PyPI's `nostr-relay`, which `scripts/relay` starts on the loopback address.

use std::{
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use qbf::{
    online::{Act, Delivery, Name, OnlineGame, OnlineId, Reason},
    rules::Move,
};

use crate::{
    device::{Clock, Device, run},
    table::{SMALL, play},
};

/// Only a failing test waits this long.
const LIMIT: Duration = Duration::from_secs(120);

struct Relay(Child);

impl Relay {
    fn start(port: u16) -> Self {
        let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/relay"));
        let mut relay = Self(command.arg(port.to_string()).stdout(Stdio::null()).spawn().unwrap());
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert_eq!(relay.0.try_wait().unwrap(), None, "the relay did not start");
            thread::sleep(Duration::from_millis(100));
        }
        relay
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

/// Has the player whose turn it is take an open square, and returns who that was.
fn make_move(devices: &mut [Device], id: OnlineId) -> usize {
    let who = devices.iter().position(|device| device.client.game(id).unwrap().is_my_turn()).unwrap();
    let (device, now) = (&mut devices[who], Device::default().now());
    let square = device.client.game(id).unwrap().game().position().open_squares().iter().last().unwrap();
    device.client.act(id, Act::Play(Move::Place(square)), now).unwrap();
    who
}

#[track_caller]
fn await_delivery(devices: &mut [Device], id: OnlineId, who: usize, delivery: Delivery) {
    run(devices, LIMIT, |devices| devices[who].client.delivery(id).as_ref() == Some(&delivery));
    assert_eq!(devices[who].client.delivery(id), Some(delivery));
}

#[track_caller]
fn await_agreement(devices: &mut [Device], id: OnlineId) {
    let game = |device: &Device| device.client.game(id).unwrap().game();
    assert!(run(devices, LIMIT, |devices| game(&devices[0]) == game(&devices[1])));
}

#[test]
fn a_whole_game_survives_the_relay_being_killed_and_restarted_empty() {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let relay = Relay::start(port);
    let host = OnlineGame::host(SMALL, format!("ws://127.0.0.1:{port}").parse().unwrap(), Name::new("Ann"), [1; 32]);
    let (id, invitation) = (host.id(), host.invitation().clone());
    let device_with = |game| {
        let mut device = Device::default();
        device.client.add(game, device.now());
        device
    };
    let mut devices = [host, OnlineGame::join(invitation.clone(), Name::new("Bob"), [2; 32])].map(device_with);
    for (who, played) in ["d4", "swap", "d5", "c4"].into_iter().enumerate() {
        devices[who % 2].client.act(id, play(played), Device::default().now()).unwrap();
        await_agreement(&mut devices, id);
    }

    drop(relay);
    let who = make_move(&mut devices, id);
    await_delivery(&mut devices, id, who, Delivery::Waiting(Reason::Unreachable));
    let _relay = Relay::start(port);
    devices.iter_mut().for_each(|device| device.client.refresh());
    await_delivery(&mut devices, id, who, Delivery::Seen);

    let game = |device: &Device| device.client.game(id).unwrap().game();
    while !game(&devices[0]).is_over() {
        make_move(&mut devices, id);
        await_agreement(&mut devices, id);
    }
    let result = game(&devices[0]);
    assert_eq!(game(&devices[1]), result);
    assert!(devices.iter().all(|device| device.events_sent >= result.moves().len() / 2));
    assert!(run(&mut devices, LIMIT, |devices| devices.iter().all(|device| device.client.is_published(id))));
    let mut watcher = [device_with(OnlineGame::watch(invitation))];
    assert!(run(&mut watcher, LIMIT, |watcher| game(&watcher[0]) == result));

    // This relay refuses an event without naming it.
    devices[0].clock = Clock::Fast(Duration::from_hours(24 * 1000));
    devices[0].client.act(id, Act::Rematch, devices[0].now()).unwrap();
    assert!(run(&mut devices, LIMIT, |devices| devices[0].client.trouble(id) == Some(Reason::DeviceClock)));
}
