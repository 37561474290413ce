//! Sockets that pass nothing and do not close, and friends who fall silent.

use qbf::{
    online::{Act, Company, Delivery, Pace, Refusal, Terms},
    rules::clock::TimeControl,
};

use crate::table::{GUEST, HOST, SMALL, Table, play};

const BLITZ: Terms = Terms { pace: Pace::Clock(TimeControl::PRESETS[0]), ..SMALL };

fn company(table: &Table, who: usize) -> Option<Company> {
    table.devices[who].client.company(table.id, table.now)
}

#[test]
fn a_reply_gets_past_a_quiet_socket_within_fourteen_seconds() {
    let mut table = Table::after(BLITZ, "d4 d5 c4");
    table.silence(HOST);
    table.act(GUEST, play("e4"));
    assert_eq!(table.moves(HOST), "d4 d5 c4");
    table.live(14);
    assert_eq!(table.moves(HOST), "d4 d5 c4 e4");
}

#[test]
fn so_does_the_reply_that_starts_the_clocks() {
    let mut table = Table::after(BLITZ, "d4");
    table.live(300);
    table.silence(HOST);
    table.act(GUEST, play("d5"));
    table.live(14);
    assert_eq!(table.moves(HOST), "d4 d5");
}

#[test]
fn a_move_gets_past_a_quiet_socket_within_four_seconds() {
    let mut table = Table::after(BLITZ, "d4 d5");
    table.silence(HOST);
    table.act(HOST, play("c4"));
    table.live(4);
    assert_eq!(table.moves(GUEST), "d4 d5 c4");
}

#[test]
fn no_claim_is_possible_without_fresh_word_from_a_relay() {
    let mut table = Table::after(BLITZ, "d4 d5 c4");
    table.devices[GUEST].is_away = true;
    table.live(199);
    table.relay.is_down = true;
    for _ in 0..60 {
        table.live(1);
        assert_eq!(table.try_act(HOST, Act::ClaimTime), Err(Refusal::Unconfirmed));
    }
    table.relay.is_down = false;
    table.live(30);
    table.act(HOST, Act::ClaimTime);
}

#[test]
fn a_device_that_wakes_long_after_the_reply_asks_before_it_can_claim() {
    let mut table = Table::after(BLITZ, "d4 d5 c4");
    table.devices[HOST].is_away = true;
    table.act(GUEST, play("e4"));
    table.wait(300);
    assert_eq!(table.devices[HOST].client.check(table.id, Act::ClaimTime, table.now), Err(Refusal::Unconfirmed));
}

#[test]
fn coming_back_replaces_a_dead_socket_in_two_seconds_and_keeps_one_that_works() {
    let mut table = Table::after(SMALL, "d4 d5 c4");
    let working = table.devices[GUEST].socket;
    table.silence(HOST);
    table.act(GUEST, play("e4"));
    table.wait(3600);
    table.devices.iter_mut().for_each(|device| device.client.refresh());
    table.run();
    table.live(2);
    assert_eq!(table.moves(HOST), "d4 d5 c4 e4");
    assert_eq!(table.devices[GUEST].socket, working);
}

#[test]
fn a_socket_that_closes_as_the_player_comes_back_is_replaced_at_once() {
    let mut table = Table::after(SMALL, "d4 d5");
    table.devices[HOST].client.refresh();
    table.break_socket(HOST);
    table.act(HOST, play("c4"));
    assert_eq!(table.delivery(HOST), Delivery::Sent);
}

#[test]
fn a_friend_who_thinks_is_here_and_one_who_has_gone_is_away() {
    let mut table = Table::after(BLITZ, "d4 d5 c4");
    for _ in 0..100 {
        table.live(1);
        assert_eq!(company(&table, HOST), Some(Company::Here));
    }
    table.devices[GUEST].is_away = true;
    table.live(30);
    assert_eq!(company(&table, HOST), Some(Company::Away));
    table.reopen(GUEST);
    table.live(10);
    assert_eq!(company(&table, HOST), Some(Company::Here));

    table.relay.is_down = true;
    table.live(40);
    assert_eq!(company(&table, HOST), None, "it is this device that is cut off");
}

#[test]
fn with_no_clock_a_friend_is_away_only_if_a_move_goes_unseen() {
    let mut table = Table::after(SMALL, "d4 d5 c4");
    table.live(60);
    assert_eq!(company(&table, HOST), None);
    table.devices[HOST].is_away = true;
    table.act(GUEST, play("e4"));
    table.live(30);
    assert_eq!(company(&table, GUEST), Some(Company::Away));
}
