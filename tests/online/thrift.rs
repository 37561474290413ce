//! How little is sent, and how each refusal is heeded.

use qbf::online::{Act, Command, Delivery, Reason, wire::Event};
use serde_json::{Value, json};

use crate::{
    clocks::TIMED,
    table::{GUEST, HOST, SMALL, Table, host, play},
};

#[test]
fn seen_rides_on_a_reply_that_comes_soon_and_otherwise_goes_alone() {
    for (terms, delay) in [(SMALL, 5), (TIMED, 20)] {
        let mut table = Table::after(terms, "d4 d5");
        [HOST, GUEST].into_iter().for_each(|who| _ = table.events_from(who));
        for played in ["c4", "e4", "d6", "d3"] {
            table.live(delay - 1);
            table.play(played);
            assert!(table.devices[HOST].client.is_published(table.id));
        }
        assert_eq!([HOST, GUEST].map(|who| table.events_from(who)), [2, 2]);
        assert_eq!(table.delivery(GUEST), Delivery::Sent);
        table.live(delay);
        assert_eq!(table.delivery(GUEST), Delivery::Seen);
    }
}

#[test]
fn waiting_with_no_clock_costs_nothing() {
    let mut table = Table::after(SMALL, "d4 d5");
    table.wait(5);
    table.devices.iter_mut().for_each(|device| device.sent.clear());
    table.wait(86_400);
    assert!(table.devices.iter().all(|device| device.sent.is_empty() && device.wake_at.is_none()));
}

#[test]
fn a_finished_game_that_the_friend_has_is_not_published_again() {
    let mut table = Table::after(SMALL, "d4 d5");
    table.act(HOST, Act::Resign);
    table.relay.events.clear();
    [HOST, GUEST].into_iter().for_each(|who| table.reopen(who));
    assert!(table.relay.events.is_empty());
    table.act(GUEST, Act::Rematch);
    assert!(table.game(HOST).rematch().is_some());
}

#[test]
fn one_event_is_in_flight_and_a_game_on_the_clock_goes_first() {
    let mut table = Table::after(TIMED, "d4 d5");
    let others: Vec<_> = (2..30).map(|seed| table.devices[HOST].client.add(host(SMALL, seed), table.now)).collect();
    table.run();
    let client = &mut table.devices[HOST].client;
    for id in others.into_iter().chain([table.id]) {
        client.act(id, play("c4"), table.now).unwrap();
    }
    let commands = client.poll(table.now).commands;
    let [Command::Send(_, text)] = &commands[..] else { panic!("{commands:?}") };
    let event: Event = serde_json::from_value(serde_json::from_str::<Value>(text).unwrap()[1].take()).unwrap();
    assert_eq!(event.game(), Some(table.id));
}

#[test]
fn each_refusal_gets_the_rest_that_it_asks_for_and_coming_back_does_not_end_it() {
    let rests = [
        ("rate-limited: slow down", 60),
        ("rate-limited: try again in the future", 60),
        ("pow: 28 bits needed", 3600),
        ("blocked: not in the web of trust", 3600),
        ("restricted: members only", 3600),
        ("auth-required: who are you?", 3600),
    ];
    for (words, seconds) in rests {
        let mut table = Table::after(SMALL, "d4 d5");
        table.relay.refusal = Some(words);
        table.act(HOST, play("c4"));
        table.relay.refusal = None;
        table.events_from(HOST);
        table.break_socket(HOST);
        table.wait(seconds - 1);
        table.devices[HOST].client.refresh();
        table.run();
        assert_eq!(table.events_from(HOST), 0);
        assert_eq!(table.delivery(HOST), Delivery::Waiting(Reason::Refused(words.into())));
        table.wait(1);
        assert_eq!(table.delivery(HOST), Delivery::Sent, "{words}");
    }
}

#[test]
fn a_relay_that_refuses_our_events_is_still_read() {
    let mut table = Table::after(SMALL, "d4 d5 c4");
    table.relay.refusal = Some("blocked: no");
    table.act(HOST, Act::AskBack);
    table.relay.refusal = None;
    table.act(GUEST, play("e4"));
    assert_eq!(table.moves(HOST), "d4 d5 c4 e4");
}

#[test]
fn a_duplicate_counts_as_accepted() {
    let mut table = Table::after(SMALL, "d4 d5");
    table.relay.refusal = Some("duplicate: have it");
    table.act(HOST, play("c4"));
    assert_eq!(table.delivery(HOST), Delivery::Sent);
}

#[test]
fn a_relay_that_will_not_be_read_is_left_alone_for_an_hour() {
    let mut table = Table::inviting(SMALL);
    table.tell(HOST, &json!(["CLOSED", "1", "auth-required: members only"]).to_string());
    let trouble = |table: &Table| table.devices[HOST].client.trouble(table.id);
    table.devices[HOST].client.refresh();
    table.wait(3599);
    assert_eq!(trouble(&table), Some(Reason::Refused("auth-required: members only".into())));
    table.wait(1);
    assert_eq!(trouble(&table), None);
}

#[test]
fn a_notice_beside_a_refusal_does_not_stop_the_reading_later() {
    let mut table = Table::after(SMALL, "d4 d5 c4");
    table.relay.refusal = Some("restricted: members only");
    table.act(HOST, Act::AskBack);
    table.tell(HOST, &json!(["NOTICE", "restricted: members only"]).to_string());
    table.relay.refusal = None;
    table.break_socket(HOST);
    table.relay.subscriptions.retain(|((who, _), _), _| *who != HOST);
    table.act(GUEST, play("e4"));
    table.wait(1);
    assert_eq!(table.moves(HOST), "d4 d5 c4 e4");
}

#[test]
fn a_relay_that_drops_events_in_silence_is_tried_less_and_less_often() {
    let mut table = Table::after(TIMED, "d4 d5");
    table.relay.ignores_events = true;
    table.events_from(HOST);
    table.act(HOST, play("c4"));
    table.live(100);
    assert_eq!(table.events_from(HOST), 8);
    assert_eq!(table.delivery(HOST), Delivery::Waiting(Reason::Unreachable));
    table.relay.ignores_events = false;
    table.live(30);
    assert_eq!(table.moves(GUEST), "d4 d5 c4");
}

#[test]
fn a_long_think_costs_an_event_every_twenty_seconds() {
    let mut table = Table::after(TIMED, "d4 d5");
    table.events_from(HOST);
    table.live(45);
    table.play("c4");
    assert_eq!(table.events_from(HOST), 3);
}
