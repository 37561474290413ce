//! Games against release 1.1, from the events that its own code sent while it played this release.

use qbf::{
    online::{
        Act, Greeting, Name, OnlineGame, Reason,
        wire::{Event, Hex, PlayerKey},
    },
    rules::{Ending, Seat},
};
use serde_json::{Value, json};

use crate::{
    clocks::TIMED,
    table::{GUEST, HOST, SMALL, Table, host, play},
};

const RECORDING: &str = include_str!("../data/online/release-1.1.json");

fn act_named(name: &str) -> Act {
    match name {
        "ask back" => Act::AskBack,
        "grant back" => Act::GrantBack,
        "greet" => Act::Greet(Greeting::GoodLuck),
        "give up" => Act::Resign,
        "rematch" => Act::Rematch,
        "call off" => Act::CallOff,
        played => play(played),
    }
}

/// The event that this release has on the relay, and the message in it.
fn own_event(table: &Table) -> (&Event, Value) {
    let event = table.relay.events.values().next().unwrap();
    (event, serde_json::from_slice(&event.decrypt(&table.invitation).unwrap()).unwrap())
}

/// Every field of what release 1.1 understood is as it was. It skips any other.
#[track_caller]
fn assert_understood(table: &Table, understood: &Value) {
    let (event, message) = own_event(table);
    assert_eq!((event.kind, event.tags.len(), &message["version"]), (36417, 1, &json!(1)));
    for field in ["name", "guest", "history", "greeting", "resigns", "rematch", "asks_back", "answer", "claims_time"] {
        assert_eq!(message["report"][field], understood[field], "{field}");
    }
}

fn replay(this_release: &str) -> Table {
    let recording: Value = serde_json::from_str(RECORDING).unwrap();
    let mut table = Table::inviting(TIMED);
    table.devices.clear();
    table.relay = Default::default();
    let invitation = host(TIMED, 1).invitation().clone();
    assert_eq!(recording["invitation"], invitation.to_string());
    table.open(match this_release {
        "hosts" => host(TIMED, 1),
        _ => OnlineGame::join(invitation, Name::new("Bob"), [2; 32]),
    });
    for line in recording[this_release].as_array().unwrap() {
        let (what, value) = line.as_object().unwrap().iter().next().unwrap();
        match what.as_str() {
            "event" => table.tell(0, &json!(["EVENT", "1", value]).to_string()),
            "act" => table.act(0, act_named(value.as_str().unwrap())),
            "wait" => table.live(value.as_u64().unwrap()),
            "understood" => assert_understood(&table, value),
            _ => assert_eq!(json!(table.game(0).game()), *value, "what release 1.1 showed"),
        }
    }
    table
}

#[test]
fn three_rounds_play_with_either_release_as_host_and_a_call_off_asks_for_an_update() {
    for this_release in ["hosts", "joins"] {
        let table = replay(this_release);
        assert!(table.game(0).round() == 2 && table.game(0).is_called_off());
        assert_eq!(own_event(&table).1["report"]["name"], "Called off (please update QBF)");
    }
}

pub fn from_guest(table: &Table, change: impl FnOnce(&mut Value)) -> String {
    let stored = json!(table.game(GUEST));
    let key = PlayerKey::try_from(serde_json::from_value::<Hex<32>>(stored["key"].clone()).unwrap()).unwrap();
    let mut message = json!({ "version": 1, "revision": 99, "acknowledges": 0, "report": stored["report"] });
    change(&mut message);
    let event = Event::new(&table.invitation, &key, message.to_string().as_bytes(), table.now.unix_seconds());
    json!(["EVENT", "1", event]).to_string()
}

#[test]
fn a_resignation_out_of_turn_from_release_1_1_waits_for_the_move_that_ends_it_there() {
    let mut table = Table::after(SMALL, "d4 d5");
    table.devices[GUEST].is_away = true;
    table.tell(HOST, &from_guest(&table, |message| message["report"]["resigns"] = json!(true)));
    assert_eq!(table.game(HOST).resigning(), Some(Seat::Second));
    table.act(HOST, play("c4"));
    assert_eq!(table.outcome(HOST), Some((Seat::First, Ending::Resignation)));
}

#[test]
fn a_friend_with_a_newer_release_is_followed_if_possible_and_otherwise_named() {
    let later_field = |message: &mut Value| message["report"]["queued"] = json!("e4");
    let later_version = |message: &mut Value| message["version"] = json!(2);
    let later_step = |message: &mut Value| message["report"]["history"]["steps"][1] = json!("pause/3");
    let changes: [(fn(&mut Value), _); 3] =
        [(later_field, None), (later_version, Some(Reason::NeedsNewer)), (later_step, Some(Reason::NeedsNewer))];
    for (change, trouble) in changes {
        let mut table = Table::after(SMALL, "d4 d5");
        let text = from_guest(&table, |message| {
            message["dialect"] = json!(3);
            change(message);
        });
        table.tell(HOST, &text);
        assert_eq!(table.devices[HOST].client.trouble(table.id), trouble);
    }
}

#[test]
fn what_release_1_1_could_not_read_is_heard_after_the_update() {
    for act in [Act::CallOff, Act::FreeSeat] {
        let mut table = Table::after(SMALL, "d4");
        let mut saved = json!(table.game(GUEST));
        table.devices[GUEST].is_away = true;
        table.act(HOST, act);
        let host = json!(table.game(HOST));
        let heard = &mut saved["heard"][0];
        heard.as_object_mut().unwrap().remove("dialect");
        heard["revision"] = host["revision"].clone();
        heard["report"]["resigns"] = json!(act == Act::CallOff);
        let updated = table.open(serde_json::from_value(saved).unwrap());
        assert_eq!(table.game(updated).is_called_off(), act == Act::CallOff);
        assert_eq!(table.game(updated).was_unseated(), act == Act::FreeSeat);
    }
}
