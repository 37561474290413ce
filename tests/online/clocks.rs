//! Games on a clock.

use std::time::Duration;

use qbf::{
    online::{Act, GRACE, News, Refusal, Terms},
    rules::{Ending, Seat, clock::TimeControl},
};

use crate::table::{GUEST, HOST, SMALL, Table, play};

pub const TIMED: Terms = Terms { clock: Some(TimeControl { base_seconds: 60, increment_seconds: 2 }), ..SMALL };

fn seconds_left(table: &Table, who: usize) -> [u64; 2] {
    let now = table.now + table.devices[who].clock_error;
    [Seat::First, Seat::Second].map(|seat| table.game(who).time_left(seat, now).unwrap().as_secs())
}

fn loser_on_time(table: &Table, who: usize) -> Option<Seat> {
    let game = table.game(who).game();
    game.outcome().filter(|outcome| outcome.ending == Ending::Time).map(|outcome| game.seat_of(!outcome.winner))
}

#[test]
fn first_moves_are_free_and_both_devices_then_agree_though_their_clocks_differ() {
    let mut table = Table::after(TIMED, "d4");
    table.devices[GUEST].clock_error = Duration::from_secs(300);
    table.wait(3600);
    table.play("swap");
    table.wait(10);
    table.play("d5");
    table.wait(5);
    assert_eq!([HOST, GUEST].map(|who| seconds_left(&table, who)), [[52, 55]; 2]);
}

#[test]
fn a_player_who_is_there_loses_on_time_by_their_own_clock() {
    let mut table = Table::after(TIMED, "d4 d5");
    assert_eq!(table.devices[HOST].wake_at, Some(table.now + Duration::from_secs(60)));
    assert_eq!(table.devices[GUEST].wake_at, None);
    table.wait(59);
    table.reopen(HOST);
    assert_eq!(loser_on_time(&table, HOST), None);
    table.wait(1);
    assert_eq!([HOST, GUEST].map(|who| loser_on_time(&table, who)), [Some(Seat::First); 2]);
    assert_eq!(seconds_left(&table, GUEST), [0, 60]);
}

#[test]
fn a_win_over_a_player_who_left_is_claimed_after_the_grace() {
    let mut table = Table::after(TIMED, "d4 d5");
    table.devices[GUEST].is_away = true;
    table.act(HOST, play("c4"));
    table.wait(60 + GRACE.as_secs() - 1);
    assert_eq!(table.try_act(HOST, Act::ClaimTime), Err(Refusal::TimeLeft));
    table.wait(1);
    table.act(HOST, Act::ClaimTime);
    assert_eq!(loser_on_time(&table, HOST), Some(Seat::Second));
    table.reopen(GUEST);
    assert_eq!(table.game(GUEST).game(), table.game(HOST).game());
}

#[test]
fn the_friends_clock_waits_for_a_move_that_has_not_left() {
    let mut table = Table::after(TIMED, "d4 d5");
    table.relay.is_down = true;
    table.act(HOST, play("c4"));
    table.wait(1000);
    assert_eq!(table.try_act(HOST, Act::ClaimTime), Err(Refusal::TimeLeft));
    table.relay.is_down = false;
    table.wait(30);
    table.wait(4);
    assert_eq!([HOST, GUEST].map(|who| seconds_left(&table, who)), [[62, 56]; 2]);
}

#[test]
fn a_move_made_in_time_beats_a_claim_that_it_crossed() {
    let mut table = Table::after(TIMED, "d4 d5");
    table.devices[HOST].is_away = true;
    table.act(HOST, play("c4"));
    table.wait(100);
    table.act(GUEST, Act::ClaimTime);
    table.reopen(HOST);
    assert_eq!(table.news(GUEST).last(), Some(&News::Resumed));
    assert_eq!(
        [HOST, GUEST].map(|who| (table.moves(who), loser_on_time(&table, who))),
        [0; 2].map(|_| ("d4 d5 c4".into(), None))
    );
}
