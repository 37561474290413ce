//! Relays that refuse, forget, fall silent or go away.

use std::time::Duration;

use qbf::online::{Act, Client, Command, Delivery, Greeting, Reason};

use crate::table::{GUEST, HOST, SMALL, START, Table, host, play};

#[test]
fn without_a_game_no_socket_is_open() {
    let mut client = Client::default();
    assert_eq!(client.poll(START).commands, []);
    let id = client.add(host(SMALL, 1), START);
    let [Command::Open(socket, _)] = client.poll(START).commands[..] else { panic!("no socket was opened") };
    client.remove(id);
    let output = client.poll(START);
    assert_eq!((output.commands, output.wake_at), (vec![Command::Close(socket)], None));
}

#[test]
fn many_games_share_one_socket_and_a_few_subscriptions() {
    let mut table = Table::inviting(SMALL);
    for seed in 2..=60 {
        table.devices[HOST].client.add(host(SMALL, seed), table.now);
    }
    table.run();
    assert_eq!((table.relay.events.len(), table.relay.subscriptions.len()), (60, 2));
}

#[test]
fn an_unreachable_relay_is_tried_less_and_less_often_and_the_move_goes_when_it_is_back() {
    let mut table = Table::after(SMALL, "d4 d5");
    table.relay.is_down = true;
    table.break_socket(HOST);
    table.act(HOST, play("c4"));
    let waits = [0; 7].map(|_| {
        let wait = table.devices[HOST].wake_at.unwrap().since(table.now).as_secs();
        table.wait(wait);
        wait
    });
    assert_eq!(waits, [1, 2, 4, 8, 16, 30, 30]);
    assert_eq!(table.delivery(HOST), Delivery::Waiting(Reason::Unreachable));
    table.relay.is_down = false;
    table.devices[HOST].client.refresh();
    table.run();
    assert_eq!((table.delivery(HOST), table.devices[HOST].client.trouble(table.id)), (Delivery::Sent, None));
}

#[test]
fn a_refusal_is_quoted_and_the_move_is_tried_again() {
    let mut table = Table::after(SMALL, "d4 d5");
    table.relay.refusal = Some("error: disk\n full");
    table.act(HOST, play("c4"));
    assert_eq!(table.delivery(HOST), Delivery::Waiting(Reason::Refused("error: disk full".into())));
    table.relay.refusal = None;
    table.wait(1);
    assert_eq!(table.delivery(HOST), Delivery::Sent);
}

#[test]
fn a_notice_before_silence_is_quoted() {
    let mut table = Table::inviting(SMALL);
    table.relay.is_down = true;
    table.act(HOST, play("d4"));
    table.tell(HOST, r#"["NOTICE","pay first"]"#);
    assert_eq!(table.delivery(HOST), Delivery::Waiting(Reason::Sending));
    table.wait(15);
    assert_eq!(table.delivery(HOST), Delivery::Waiting(Reason::Refused("pay first".into())));
}

#[test]
fn a_fast_clock_is_made_up_for_and_one_that_is_years_out_is_named() {
    for days in [0, 1, 300] {
        let mut table = Table::after(SMALL, "d4 d5");
        table.devices[HOST].clock_error = Duration::from_hours(1 + 24 * days);
        table.act(HOST, play("c4"));
        assert_eq!(table.moves(GUEST), "d4 d5 c4");
    }
    let mut table = Table::after(SMALL, "d4 d5");
    table.devices[HOST].clock_error = Duration::from_hours(24 * 1000);
    table.act(HOST, play("c4"));
    assert_eq!(table.delivery(HOST), Delivery::Waiting(Reason::DeviceClock));
    table.devices[HOST].clock_error = Duration::ZERO;
    table.run();
    assert_eq!(table.delivery(HOST), Delivery::Sent);
}

#[test]
fn a_move_that_the_relay_lost_goes_again_on_the_next_socket() {
    let mut table = Table::after(SMALL, "d4 d5");
    table.devices[GUEST].is_away = true;
    table.act(HOST, play("c4"));
    table.relay.events.clear();
    table.reopen(HOST);
    table.devices[HOST].is_away = true;
    table.reopen(GUEST);
    assert_eq!(table.moves(GUEST), "d4 d5 c4");
}

#[test]
fn what_the_relay_lost_goes_again_on_the_same_socket_when_the_friend_lacks_it() {
    let mut table = Table::after(SMALL, "d4 d5");
    table.devices[GUEST].is_away = true;
    table.act(HOST, Act::Greet(Greeting::Hello));
    table.act(HOST, play("c4"));
    table.relay.events.clear();
    table.reopen(GUEST);
    table.wait(5);
    assert_eq!((table.moves(GUEST), table.delivery(HOST)), ("d4 d5 c4".into(), Delivery::Seen));
}
