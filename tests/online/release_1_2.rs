//! What release 1.2 sent, which every later release must read: its invitations, private links, events and notices.

use std::time::Duration;

use qbf::{
    online::{
        Invitation, OnlineGame, Role, SocketId, Time,
        lobby::{Alias, Notice, Stage},
        wire::{Event, Hex},
    },
    rules::{Ending, Seat},
};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{
    clocks::seconds_left,
    lobby::town,
    table::{SMALL, START, Table},
};

const RECORDING: &str = include_str!("../data/online/release-1.2.json");
const READER: usize = 0;

fn recorded<T: DeserializeOwned>(path: &str) -> T {
    let recording: Value = serde_json::from_str(RECORDING).unwrap();
    serde_json::from_value(recording.pointer(path).unwrap().clone()).unwrap()
}

/// A new device opens a game's private link, and finds its events on the relay.
fn resumed(name: &str) -> Table {
    let path = |field| format!("/games/{name}/{field}");
    let link: String = recorded(&path("private link"));
    let game = OnlineGame::resume(link.parse().unwrap()).unwrap();
    assert_eq!(game.private_invitation().unwrap().to_string(), link);
    let invitation: Invitation = recorded(&path("invitation"));
    assert_eq!(*game.invitation(), invitation);

    let mut table = Table::inviting(SMALL);
    table.devices.clear();
    table.relay = Default::default();
    table.id = game.id();
    table.now = recorded(&path("time"));
    for event in recorded::<Vec<Event>>(&path("events")) {
        table.relay.store((usize::MAX, SocketId(0)), event, table.now.unix_seconds());
    }
    table.open(game);
    table
}

#[test]
fn a_hosts_private_link_from_before_anyone_joined_still_invites() {
    let table = resumed("inviting");
    assert_eq!((table.game(READER).role(), table.moves(READER)), (Role::Inviting, "d4".into()));
}

#[test]
fn a_dealt_game_has_its_opening_and_all_the_time_that_was_spent() {
    let table = resumed("dealt");
    assert_eq!(table.moves(READER), "d4 d5 c4 e4 d3 d6");
    // The host thought for 10 seconds before a move back, and has given one sign of life since.
    assert_eq!(seconds_left(&table, READER), [30, 60]);
}

#[test]
fn a_resignation_out_of_turn_ends_the_game_and_stops_the_clocks() {
    let table = resumed("resigned");
    assert_eq!(table.outcome(READER), Some((Seat::Second, Ending::Resignation)));
    assert_eq!(seconds_left(&table, READER), [60, 45]);
}

#[test]
fn a_call_off_and_a_freed_seat_are_understood_under_the_hosts_true_name() {
    let tables = ["called off", "seat freed"].map(resumed);
    let [called_off, freed] = tables.each_ref().map(|table| table.game(READER));
    assert!(called_off.is_called_off() && called_off.is_vacated(Seat::First));
    assert!(freed.was_unseated());
    assert_eq!([called_off, freed].map(|game| game.name(Seat::First)), [Some("Ann"); 2]);
}

#[test]
fn a_slow_game_between_strangers_counts_from_when_the_move_was_sent() {
    let table = resumed("strangers");
    assert!(table.game(READER).terms().between_strangers);
    assert_eq!(table.game(READER).move_due(), Some(START + Duration::from_hours(5 * 24)));
}

#[test]
fn a_notice_of_each_stage_is_read() {
    for (word, stage) in
        [("open", Stage::Open), ("taken", Stage::Taken), ("playing", Stage::Playing), ("closed", Stage::Closed)]
    {
        let event: Event = recorded(&format!("/notices/{word}"));
        let notice = Notice::read(&event, &town::both_relays()).unwrap();
        assert!(event.is_authentic() && notice.holds_at(Time::from_unix_millis(1000 * event.created_at)));
        assert_eq!((notice.stage, notice.wish, notice.guest.is_some()), (stage, town::LIVE, stage != Stage::Open));
    }
}

#[test]
fn a_key_keeps_its_alias() {
    let aliases: Vec<_> = (0..25).map(|byte| Alias::of(Hex([byte; 32])).to_string()).collect();
    assert_eq!(aliases.join(", "), recorded::<String>("/aliases"));
}
