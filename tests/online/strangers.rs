//! Games between strangers, who exchange no text and share no list of relays.

use qbf::{
    online::{Act, InvitationError, Name, OnlineGame, Refusal, Terms},
    rules::Seat,
};
use serde_json::json;

use crate::{
    dealt::written,
    release_1_1::from_guest,
    slow::SLOW,
    table::{GUEST, HOST, Table},
};

pub const STRANGERS: Terms = Terms { between_strangers: true, ..SLOW };

#[test]
fn strangers_always_have_a_limit() {
    assert_eq!(written(4, 25, &[3]).unwrap().terms(), STRANGERS);
    assert!(written(4, 19, &[0, 0, 0, 60, 0, 0, 0, 2]).unwrap().terms().between_strangers);
    let (no_time, endless) = ([0, 0, 0, 0, 0, 0, 0, 2], [0, 0, 0, 60, 9, 0, 0, 0]);
    for bad in [written(4, 17, &[]), written(4, 19, &no_time), written(4, 19, &endless)] {
        assert_eq!(bad, Err(InvitationError::Damaged));
    }
}

#[test]
fn no_name_is_sent_and_one_that_arrives_is_not_kept() {
    let mut table = Table::after(STRANGERS, "d4 d5");
    for event in table.relay.events.values() {
        let text = String::from_utf8(event.decrypt(&table.invitation).unwrap()).unwrap();
        assert!(!text.contains("Ann") && !text.contains("Bob"), "{text}");
    }
    table.devices[GUEST].is_away = true;
    let text = from_guest(&table, |message| {
        message["report"]["name"] = json!("Visit my shop");
        message["report"]["greeting"] = json!([1, "hello"]);
    });
    table.tell(HOST, &text);
    assert!(table.game(HOST).greeting(Seat::Second).is_some());
    assert!(!json!(table.game(HOST)).to_string().contains("shop"));
}

#[test]
fn strangers_with_different_relays_have_the_same_game_and_friends_do_not() {
    for (terms, is_same) in [(STRANGERS, true), (SLOW, false)] {
        let id = |relays: &str| OnlineGame::host(terms, relays.parse().unwrap(), Name::default(), [1; 32]).id();
        assert_eq!(id("ws://127.0.0.1:1") == id("ws://127.0.0.1:2"), is_same);
    }
}

#[test]
fn a_stranger_keeps_the_seat() {
    assert_eq!(Table::after(STRANGERS, "").try_act(HOST, Act::FreeSeat), Err(Refusal::Begun));
}
