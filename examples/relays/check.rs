//! The owner's check of a relay: a whole game now, and whether it is still there later.

use std::time::Duration;

use qbf::{
    online::{Invitation, OnlineGame, RelayUrl},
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
    let mut pair = Pair::new([Clock::Fast(Duration::ZERO); 2]);
    let id = pair.begin(&relays, Some(TimeControl::PRESETS[0]))?;
    let (game, span) = pair.play(id, 0)?;
    let invitation = game_of(&pair.devices[0], id).invitation();
    read(invitation)?;
    let moves = game.moves().len();
    let seconds = span.as_secs();
    Ok(format!("{moves} moves in {seconds} s, the slowest in {} ms. {invitation}", pair.slowest.as_millis()))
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
