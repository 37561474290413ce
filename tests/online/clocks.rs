//! Games on a clock.

use std::time::Duration;

use qbf::{
    online::{Act, Client, GRACE, News, Pace, Refusal, Terms},
    rules::{Ending, Seat, clock::TimeControl},
};
use serde_json::json;

use crate::{
    seats::continue_elsewhere,
    slow::SLOW,
    table::{GUEST, HOST, SMALL, Table, play, stored},
};

pub const TIMED: Terms = Terms { pace: Pace::Clock(TimeControl { base_seconds: 60, increment_seconds: 2 }), ..SMALL };

pub fn seconds_left(table: &Table, who: usize) -> [u64; 2] {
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

#[test]
fn a_move_back_returns_neither_thought_nor_increment() {
    // The host is thinking both when they take back two moves, and when they let the guest take back one.
    for (asker, replayed, left) in [(HOST, "c4", [30, 57]), (GUEST, "e4 d6", [32, 57])] {
        let mut table = Table::after(TIMED, "d4 d5");
        table.live(2);
        table.play("c4");
        table.live(5);
        table.play("e4");
        table.live(30);
        table.act(asker, Act::AskBack);
        table.act(1 - asker, Act::GrantBack);
        table.reopen(HOST);
        assert_eq!([HOST, GUEST].map(|who| seconds_left(&table, who)), [[30, 57]; 2]);
        table.play(replayed);
        assert_eq!([HOST, GUEST].map(|who| seconds_left(&table, who)), [left; 2]);
    }
}

#[test]
fn time_that_a_move_back_cut_short_brings_the_loss_on_time_nearer() {
    let mut table = Table::after(TIMED, "d4 d5 c4 e4");
    table.live(50);
    table.act(HOST, Act::AskBack);
    table.act(GUEST, Act::GrantBack);
    table.live(11);
    assert_eq!(loser_on_time(&table, GUEST), None);
    table.live(1);
    assert_eq!(loser_on_time(&table, GUEST), Some(Seat::First));
}

#[test]
fn resigning_stops_the_clocks_where_they_stand() {
    for resigner in [HOST, GUEST] {
        let mut table = Table::after(TIMED, "d4 d5 c4 e4");
        table.live(25);
        table.act(resigner, Act::Resign);
        table.live(100);
        assert_eq!([HOST, GUEST].map(|who| seconds_left(&table, who)), [[37, 62]; 2]);
        assert_eq!(loser_on_time(&table, HOST), None);
    }
}

#[test]
fn a_long_jump_in_the_devices_time_costs_nothing_unless_the_friends_claim_bears_it_out() {
    let hour = Duration::from_secs(3600);
    let mut table = Table::after(TIMED, "d4 d5");
    table.live(10);
    table.devices[HOST].client.follow_set_time(table.id, table.now, table.now + hour);
    table.devices[HOST].clock_error = hour;
    table.live(10);
    table.play("c4");
    assert_eq!([HOST, GUEST].map(|who| seconds_left(&table, who)), [[42, 60]; 2]);

    // To the guest's device, sleep is just such a jump.
    let asleep_at = table.now;
    table.devices[GUEST].is_away = true;
    table.live(80);
    table.act(HOST, Act::ClaimTime);
    table.devices[GUEST].client.follow_set_time(table.id, asleep_at, table.now);
    table.reopen(GUEST);
    assert_eq!(loser_on_time(&table, GUEST), Some(Seat::Second));
}

#[test]
fn an_old_backup_concedes_nothing_before_it_has_heard_a_relay() {
    let mut table = Table::after(TIMED, "d4 d5");
    let backup = stored(table.game(HOST));
    table.play("c4 e4 d6");
    table.act(GUEST, Act::Resign);
    table.wait(86_400);
    table.relay.is_down = true;
    let restored = table.open(backup);
    table.live(100);
    assert_eq!(table.outcome(restored), None);
    assert_eq!(table.try_act(restored, play("e4")), Err(Refusal::TimeGone));
    table.relay.is_down = false;
    table.live(60);
    assert_eq!(table.outcome(restored), Some((Seat::First, Ending::Resignation)));
    let is_a_loss_on_time = |news: &News| matches!(news, News::Ended { game, .. } if game.lost_on_time());
    assert!(!table.news(restored).iter().any(is_a_loss_on_time));
}

#[test]
fn a_short_sleep_shows_on_the_clock_on_either_side() {
    for sleeper in [HOST, GUEST] {
        let mut table = Table::after(TIMED, "d4 d5");
        let asleep_at = table.now;
        table.devices[sleeper].is_away = true;
        table.live(40);
        table.devices[sleeper].client.follow_set_time(table.id, asleep_at, table.now);
        table.reopen(sleeper);
        assert_eq!([HOST, GUEST].map(|who| seconds_left(&table, who)), [[20, 60]; 2]);
    }
}

#[test]
fn the_hosts_clock_waits_until_the_seat_is_given() {
    let mut table = Table::inviting(TIMED);
    table.act(HOST, play("d4"));
    table.devices[HOST].is_away = true;
    table.join("Bob");
    table.act(GUEST, play("d5"));
    let stale_tab = stored(table.game(GUEST));
    table.wait(3600);
    assert_eq!(table.try_act(GUEST, Act::ClaimTime), Err(Refusal::TimeLeft));
    table.reopen(HOST);
    table.devices[GUEST].client.add(stale_tab, table.now);
    table.live(10);
    assert_eq!([HOST, GUEST].map(|who| seconds_left(&table, who)), [[50, 60]; 2]);
}

/// Has the guest claim a win, whatever the clocks say.
fn claim_early(table: &mut Table) {
    let mut saved = json!(table.game(GUEST));
    saved["report"]["claims_time"] = json!(true);
    saved["revision"] = json!(99);
    table.devices[GUEST].is_away = true;
    table.open(serde_json::from_value(saved).unwrap());
}

#[test]
fn a_claim_from_before_the_seat_was_given_is_not_accepted() {
    let mut table = Table::inviting(TIMED);
    table.act(HOST, play("d4"));
    table.devices[HOST].is_away = true;
    table.join("Bob");
    table.act(GUEST, play("d5"));
    table.wait(3600);
    claim_early(&mut table);
    table.reopen(HOST);
    table.live(15);
    assert!(table.game(HOST).is_my_turn());
}

#[test]
fn neither_another_device_nor_a_backup_undoes_a_loss_on_time() {
    for has_backup in [false, true] {
        let mut table = Table::after(TIMED, "d4 d5");
        let backup = stored(table.game(HOST));
        table.play("c4");
        table.devices[HOST].is_away = true;
        table.act(GUEST, play("e4"));
        table.live(90);
        table.act(GUEST, Act::ClaimTime);
        table.wait(3600);
        let other = if has_backup { table.open(backup) } else { continue_elsewhere(&mut table, HOST) };
        assert_eq!(loser_on_time(&table, other), Some(Seat::First));
    }
}

#[test]
fn a_second_device_that_saw_the_move_made_accepts_no_early_claim() {
    let mut table = Table::after(TIMED, "d4 d5");
    let other = continue_elsewhere(&mut table, HOST);
    table.play("c4 e4");
    claim_early(&mut table);
    table.live(15);
    assert!(table.game(other).is_my_turn());
}

#[test]
fn a_player_who_saw_the_move_arrive_keeps_their_time_whatever_the_move_says_that_it_took() {
    for (terms, thinking) in [(TIMED, 55), (SLOW, 71 * 3600)] {
        let mut table = Table::after(terms, "d4 d5 c4");
        let began = table.now;
        table.wait(thinking);
        let mut saved = json!(table.game(GUEST));
        saved["turn_began"] = json!(table.now);
        table.devices[GUEST] = Default::default();
        let mut offline = Client::default();
        offline.add(serde_json::from_value(saved).unwrap(), table.now);
        offline.act(table.id, play("e4"), table.now).unwrap();
        let mut backdated = json!(offline.game(table.id));
        backdated["report"]["sent_at"] = json!(began);
        backdated["sent"] = backdated["report"]["history"]["seals"][1].clone();
        table.devices[GUEST].client.add(serde_json::from_value(backdated).unwrap(), table.now);
        table.run();
        claim_early(&mut table);
        table.wait(thinking);
        table.live(2);
        assert_eq!((table.moves(HOST), table.game(HOST).is_my_turn()), ("d4 d5 c4 e4".into(), true));
    }
}
