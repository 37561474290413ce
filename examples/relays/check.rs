//! The owner's check of a relay: the lobby and a whole game now, and whether the game is still there later.

use std::time::Duration;

use qbf::{
    online::{
        Invitation, Name, OnlineGame, RelayUrl, Relays, Time,
        lobby::{Miner, Notice, Stage, Wish},
        wire::{Event, PlayerKey},
    },
    rules::clock::TimeControl,
};

use super::{
    device::{Clock, Device, run},
    pair::{Pair, game_of},
};

const READING_LIMIT: Duration = Duration::from_secs(20);

/// The relay must take events from keys that it has never seen, at a player's pace, and pass them on at once.
pub fn play(url: &RelayUrl) -> Result<String, String> {
    let relays = url.as_str().parse().map_err(|fault| format!("{fault}"))?;
    lobby(&relays)?;
    let mut pair = Pair::new([Clock::Fast(Duration::ZERO); 2]);
    let id = pair.begin(&relays, Some(TimeControl::PRESETS[0]))?;
    let (game, span) = pair.play(id, 0)?;
    let invitation = game_of(&pair.devices[0], id).invitation();
    read(invitation)?;
    let moves = game.moves().len();
    let seconds = span.as_secs();
    Ok(format!("{moves} moves in {seconds} s, the slowest in {} ms. {invitation}", pair.slowest.as_millis()))
}

/// The relay must answer the lobby's request, take a notice, and give that to someone who asks later.
pub fn lobby(relays: &Relays) -> Result<(), String> {
    let mut writer = open_lobby(relays)?;
    let notice = unlisted_notice(relays, writer[0].now());
    writer[0].post(&notice);
    run(&mut writer, READING_LIMIT, |writer| writer[0].is_answered());
    if let Some((_, words)) = writer[0].refusals.first() {
        return Err(format!("it refused a notice for the lobby: {words}"));
    }
    let [reader] = open_lobby(relays)?;
    reader.was_brought(&notice).then_some(()).ok_or("it did not keep a notice for the lobby".into())
}

/// A new device, which has been sent all that the lobby holds.
fn open_lobby(relays: &Relays) -> Result<[Device; 1], String> {
    let mut reader = [Device::default()];
    reader[0].client.read_lobby(Some(relays.clone()));
    let has_read = |reader: &mut [Device]| reader[0].client.has_read_lobby(reader[0].now()) && reader[0].is_answered();
    let is_whole = run(&mut reader, READING_LIMIT, has_read);
    match reader[0].client.lobby_trouble() {
        Some(reason) => Err(format!("its lobby could not be read: {reason}")),
        None if is_whole => Ok(reader),
        None => Err("it did not answer the lobby's request".into()),
    }
}

/// It closes a challenge that never was, so no player sees it.
fn unlisted_notice(relays: &Relays, now: Time) -> Event {
    let random = rand::random();
    let game = OnlineGame::host(Wish::default().terms(), relays.clone(), Name::default(), random);
    let notice = Notice::new(&game, Stage::Closed, now.unix_seconds(), now).expect("a host has a notice");
    let (mut miner, key) = (Miner::new(notice), PlayerKey::from_random(random));
    loop {
        if let Some(event) = miner.work(&key) {
            return event;
        }
    }
}

/// Whether a newcomer can still read a game to its end.
pub fn read(invitation: &Invitation) -> Result<String, String> {
    let mut watcher = [Device::default()];
    let id = watcher[0].client.add(OnlineGame::watch(invitation.clone()), watcher[0].now());
    let is_whole = run(&mut watcher, READING_LIMIT, |watcher| game_of(&watcher[0], id).is_over());
    let moves = game_of(&watcher[0], id).steps().len();
    match watcher[0].client.trouble(id) {
        _ if is_whole => Ok(format!("it has all {moves} moves")),
        Some(reason) => Err(reason.to_string()),
        None => Err(format!("it has only {moves} moves of the game")),
    }
}
