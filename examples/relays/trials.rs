//! The check and the measurement.

use std::time::{Duration, Instant};

use qbf::{
    online::{Act, Delivery, Name, OnlineGame, OnlineId, RelayUrl, Role, Terms},
    rules::{Move, clock::TimeControl},
};
use rand::{Rng, SeedableRng, rngs::SmallRng, seq::IteratorRandom};

use super::device::{Device, run};

const CHECK_LIMIT: Duration = Duration::from_secs(20);
const LOAD_LIMIT: Duration = Duration::from_secs(600);

/// Prints a trial's result, and returns whether it passed.
pub fn print(name: &str, result: Result<String, String>) -> bool {
    match &result {
        Ok(figures) => println!("{name}: ok, {figures}"),
        Err(fault) => println!("{name}: FAILED, {fault}"),
    }
    result.is_ok()
}

/// A host and a guest, each on a socket of their own.
fn pair(url: &str, terms: Terms) -> Result<(OnlineId, [Device; 2]), String> {
    let relays = url.parse().map_err(|error| format!("{error}"))?;
    let host = OnlineGame::host(terms, relays, Name::new("Host"), rand::random());
    let guest = OnlineGame::join(host.invitation().clone(), Name::new("Guest"), rand::random());
    Ok((host.id(), [host, guest].map(device_with)))
}

fn device_with(game: OnlineGame) -> Device {
    let mut device = Device::default();
    device.client.add(game, device.now());
    device
}

fn game(device: &Device, id: OnlineId) -> &OnlineGame {
    device.client.game(id).expect("no game is removed")
}

/// Makes a random move if it is this device's turn, and says whether it was.
fn play(device: &mut Device, id: OnlineId, rng: &mut impl Rng) -> bool {
    let online = game(device, id);
    if online.role() != Role::Playing || !online.is_my_turn() {
        return false;
    }
    let game = online.game();
    let square = game.size().squares().filter(|&square| game.clone().play(Move::Place(square)).is_ok()).choose(rng);
    square.is_some_and(|square| device.client.act(id, Act::Play(Move::Place(square)), device.now()).is_ok())
}

/// The relay must take events from keys that it has never seen, pass them on at once, and keep the newest for others.
pub fn check(url: &RelayUrl) -> Result<String, String> {
    let (id, mut players) = pair(url.as_str(), Terms::default())?;
    let expect = |devices: &mut [Device], fault: &str, holds: &dyn Fn(&[Device]) -> bool| {
        let trouble = |devices: &[Device]| devices.iter().find_map(|device| device.client.trouble(id));
        run(devices, CHECK_LIMIT, |devices| holds(devices) || trouble(devices).is_some());
        let reason = trouble(devices).map_or(String::new(), |reason| format!(". {reason}"));
        holds(devices).then_some(()).ok_or(format!("{fault}{reason}"))
    };
    expect(&mut players, "it took no event", &|all| all.iter().all(|device| device.client.is_published(id)))?;
    expect(&mut players, "it shows no one else's events", &|all| {
        all.iter().all(|device| game(device, id).role() == Role::Playing)
    })?;

    let started = Instant::now();
    for mover in 0..2 {
        play(&mut players[mover], id, &mut rand::rng());
        expect(&mut players, "it did not pass a move on", &|all| {
            all[mover].client.delivery(id) == Some(Delivery::Seen)
        })?;
    }
    let round_trip = started.elapsed() / 2;

    let watcher = device_with(OnlineGame::watch(game(&players[0], id).invitation().clone()));
    drop(players);
    expect(&mut [watcher], "it did not keep the game", &|all| game(&all[0], id).steps().len() == 2)?;
    Ok(format!("a move was seen after {} ms", round_trip.as_millis()))
}

/// Every player moves the moment that it is their turn, which is far more often than people do.
pub fn load(port: u16, count: usize) -> Result<String, String> {
    let terms = Terms { clock: TimeControl::PRESETS.last().copied(), ..Terms::default() };
    let (mut ids, mut devices) = (Vec::new(), Vec::new());
    for _ in 0..count {
        let (id, players) = pair(&format!("ws://127.0.0.1:{port}"), terms)?;
        ids.push(id);
        devices.extend(players);
    }
    let mut rngs: Vec<_> = (0..count as u64).map(SmallRng::seed_from_u64).collect();
    let (started, mut moved_at, mut delays) = (Instant::now(), vec![None::<Instant>; count], Vec::new());
    let is_finished = run(&mut devices, LOAD_LIMIT, |devices| {
        let mut is_finished = true;
        for (index, players) in devices.chunks_mut(2).enumerate() {
            let id = ids[index];
            for player in players {
                let arrived = Instant::now();
                if play(player, id, &mut rngs[index]) {
                    delays.extend(moved_at[index].replace(arrived).map(|moved| arrived - moved));
                }
                is_finished &= game(player, id).game().is_over() && player.client.is_published(id);
            }
        }
        is_finished
    });
    delays.sort();
    let median = delays.get(delays.len() / 2).filter(|_| is_finished).ok_or("the games did not finish in time")?;
    let per_game = |part: fn(&Device) -> usize| devices.iter().map(part).sum::<usize>() / count;
    Ok(format!(
        "{count} games in {:.1} s. A game had {} moves, {} frames ({} bytes) to the relay and {} ({} bytes) from it. \
         The median move reached the friend in {} ms",
        started.elapsed().as_secs_f32(),
        (delays.len() + count) / count,
        per_game(|device| device.sent.frames),
        per_game(|device| device.sent.bytes),
        per_game(|device| device.received.frames),
        per_game(|device| device.received.bytes),
        median.as_millis(),
    ))
}
