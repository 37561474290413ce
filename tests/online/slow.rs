//! Games with a limit of days for each move.

use std::time::Duration;

use qbf::{
    online::{Act, Countdown, Invitation, InvitationError, News, OnlineGame, Pace, Refusal, SLOW_GRACE, Terms},
    rules::{Ending, Seat},
};
use serde_json::{Value, json};

use crate::{
    dealt::written,
    seats::continue_elsewhere,
    table::{GUEST, HOST, SMALL, START, Table, host, play},
};

pub const SLOW: Terms = Terms { pace: Pace::Days(3), ..SMALL };
const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;
const HOST_WINS: Option<(Seat, Ending)> = Some((Seat::First, Ending::Time));
const SAMPLE: &str = include_str!("../data/online/invitation-4.json");

fn hours_left(table: &Table, who: usize) -> Option<u64> {
    let now = table.now + table.devices[who].clock_error;
    Some(table.game(who).move_due()?.since(now).as_secs().div_ceil(HOUR))
}

/// The host has moved while the guest's page was closed.
fn guest_to_move() -> Table {
    let mut table = Table::after(SLOW, "d4 d5");
    table.devices[GUEST].is_away = true;
    table.wait(2 * DAY);
    table.act(HOST, play("c4"));
    table
}

#[test]
fn a_limit_of_days_takes_version_4_and_is_from_1_to_14() {
    assert_eq!(written(4, 9, &[3]).unwrap().terms(), SLOW);
    assert_eq!(written(4, 9, &[14]).unwrap().terms().pace, Pace::Days(Pace::MAX_DAYS));
    let with_a_clock_too = written(4, 11, &[0, 0, 0, 60, 0, 0, 0, 2, 3]);
    for bad in [written(4, 9, &[0]), written(4, 9, &[15]), written(1, 9, &[3]), written(4, 1, &[]), with_a_clock_too] {
        assert_eq!(bad, Err(InvitationError::Damaged));
    }
    let text = host(SLOW, 1).invitation().to_string();
    assert!(text.starts_with("qbf-invite.4."), "release 1.1 asks for an update at any version above 1");
}

#[test]
fn the_samples_of_version_4_still_open() {
    let sample: Value = serde_json::from_str(SAMPLE).unwrap();
    let game: OnlineGame = serde_json::from_value(sample["slow game"].clone()).unwrap();
    assert_eq!(game.invitation().terms(), SLOW);
    assert_eq!(game.move_due(), Some(START + Duration::from_secs(5 * DAY)));
    let invitation: Invitation = serde_json::from_value(sample["between strangers"].clone()).unwrap();
    assert!(invitation.terms().between_strangers);
    assert_eq!(json!(invitation.id()), sample["its id"]);
}

#[test]
fn first_moves_are_free_and_then_every_device_counts_from_when_the_move_was_sent() {
    let mut table = Table::after(SLOW, "d4");
    assert_eq!([HOST, GUEST].map(|who| hours_left(&table, who)), [None; 2]);

    table = guest_to_move();
    table.wait(2 * DAY);
    table.reopen(GUEST);
    let watcher = table.open(OnlineGame::watch(table.invitation.clone()));
    let [hosts_other, guests_other] = [HOST, GUEST].map(|who| continue_elsewhere(&mut table, who));
    let devices = [HOST, GUEST, watcher, hosts_other, guests_other];
    assert_eq!(devices.map(|who| hours_left(&table, who)), [Some(24); 5]);
    table.act(GUEST, play("e4"));
    assert_eq!(devices.map(|who| hours_left(&table, who)), [Some(72); 5]);
}

#[test]
fn waiting_sends_nothing_until_the_days_are_up() {
    let mut table = guest_to_move();
    table.devices[HOST].sent.clear();
    table.wait(DAY);
    assert_eq!(table.devices[HOST].sent, [""; 0]);
    assert_eq!(table.devices[HOST].wake_at, Some(table.now + Duration::from_secs(2 * DAY) + SLOW_GRACE));
}

#[test]
fn the_win_is_claimed_once_the_days_are_up_and_a_relay_has_just_said_so() {
    let mut table = guest_to_move();
    table.wait(3 * DAY);
    assert_eq!(table.try_act(HOST, Act::ClaimTime), Err(Refusal::TimeLeft));
    table.relay.is_down = true;
    table.wait(SLOW_GRACE.as_secs());
    assert_eq!(table.try_act(HOST, Act::ClaimTime), Err(Refusal::Unconfirmed));
    table.relay.is_down = false;
    table.live(60);
    table.act(HOST, Act::ClaimTime);
    assert_eq!(table.outcome(HOST), HOST_WINS);
    table.reopen(GUEST);
    assert_eq!(table.outcome(GUEST), HOST_WINS);
}

#[test]
fn a_move_that_reached_a_relay_in_time_counts_though_both_pages_then_stayed_closed() {
    let mut table = guest_to_move();
    table.devices[HOST].is_away = true;
    table.wait(3 * DAY - 60);
    table.reopen(GUEST);
    table.act(GUEST, play("e4"));
    table.devices[GUEST].is_away = true;
    table.wait(DAY);
    assert_eq!(table.devices[HOST].client.check(table.id, Act::ClaimTime, table.now), Err(Refusal::Unconfirmed));
    table.reopen(HOST);
    assert_eq!((table.moves(HOST), hours_left(&table, HOST)), ("d4 d5 c4 e4".into(), Some(48)));
}

#[test]
fn a_late_player_can_move_until_the_claim_but_not_without_asking_a_relay() {
    for is_claimed in [false, true] {
        let mut table = guest_to_move();
        table.reopen(GUEST);
        table.devices[GUEST].is_away = true;
        table.wait(4 * DAY);
        if is_claimed {
            table.act(HOST, Act::ClaimTime);
        }
        assert_eq!(table.try_act(GUEST, play("e4")), Err(Refusal::Late));
        table.reopen(GUEST);
        assert_eq!(table.try_act(GUEST, play("e4")).is_ok(), !is_claimed);
        assert_eq!([HOST, GUEST].map(|who| table.outcome(who)), [HOST_WINS.filter(|_| is_claimed); 2]);
    }
}

#[test]
fn a_move_that_waited_on_the_device_costs_the_friend_nothing() {
    let mut table = Table::after(SLOW, "d4 d5");
    table.devices[HOST].is_away = true;
    table.devices[GUEST].is_away = true;
    table.act(HOST, play("c4"));
    table.wait(2 * DAY);
    assert_eq!(hours_left(&table, HOST), None);
    table.reopen(HOST);
    table.wait(DAY);
    table.reopen(GUEST);
    assert_eq!([HOST, GUEST].map(|who| hours_left(&table, who)), [Some(48); 2]);
}

#[test]
fn a_claim_from_a_device_whose_time_has_jumped_is_undone_by_the_next_move() {
    let mut table = guest_to_move();
    table.devices[HOST].clock_error = Duration::from_secs(30 * DAY);
    table.live(5);
    table.act(HOST, Act::ClaimTime);
    table.wait(DAY);
    table.reopen(GUEST);
    table.act(GUEST, play("e4"));
    assert!(table.news(HOST).contains(&News::Resumed) && table.game(HOST).is_my_turn());
}

#[test]
fn a_players_own_wrong_time_loses_nothing() {
    let mut table = guest_to_move();
    table.reopen(GUEST);
    table.devices[GUEST].clock_error = Duration::from_secs(30 * DAY);
    table.live(30);
    table.act(GUEST, play("e4"));
    assert_eq!((table.moves(HOST), hours_left(&table, HOST)), ("d4 d5 c4 e4".into(), Some(72)));

    // Once it is put right, the wait for the friend is not a month longer.
    table.reopen(GUEST);
    assert_eq!(hours_left(&table, GUEST), Some(72));
}

#[test]
fn a_move_that_is_dated_before_the_one_it_answers_takes_no_days_away() {
    let mut table = Table::after(SLOW, "d4");
    table.devices[GUEST].clock_error = Duration::from_secs(30 * DAY);
    table.play("d5 c4");
    assert_eq!([HOST, GUEST].map(|who| hours_left(&table, who)), [Some(72); 2]);
}

#[test]
fn the_hosts_days_begin_when_the_seat_is_given() {
    let mut table = Table::inviting(SLOW);
    table.act(HOST, play("d4"));
    table.devices[HOST].is_away = true;
    table.join("Bob");
    table.act(GUEST, play("d5"));
    table.wait(5 * DAY);
    assert_eq!(table.try_act(GUEST, Act::ClaimTime), Err(Refusal::TimeLeft));
    table.reopen(HOST);
    assert_eq!([HOST, GUEST].map(|who| hours_left(&table, who)), [Some(72); 2]);
}

#[test]
fn a_guest_who_was_seated_and_answered_while_away_has_no_extra_days() {
    let mut table = Table::inviting(Terms { host_starts: false, ..SLOW });
    table.devices[HOST].is_away = true;
    table.join("Bob");
    table.act(GUEST, play("d4"));
    table.devices[GUEST].is_away = true;
    table.reopen(HOST);
    table.act(HOST, play("d5"));
    table.wait(2 * DAY);
    table.reopen(GUEST);
    assert_eq!([HOST, GUEST].map(|who| hours_left(&table, who)), [Some(24); 2]);
}

#[test]
fn a_guest_whom_the_host_never_seats_can_call_off_after_moving() {
    let mut table = Table::inviting(SLOW);
    table.act(HOST, play("d4"));
    table.devices[HOST].is_away = true;
    table.join("Bob");
    table.act(GUEST, play("d5"));
    table.act(GUEST, Act::CallOff);
    assert!(table.game(GUEST).is_called_off());
}

#[test]
fn the_countdown_is_in_days_then_hours_then_minutes_and_knows_when_it_changes() {
    let words = |seconds| Countdown(Duration::from_secs(seconds)).message().to_string();
    let spans = [3 * DAY - 5, 3 * DAY - HOUR, 47 * HOUR, 2 * HOUR + 1, 2 * HOUR, 1, 0].map(words);
    let expected = [
        "3 days left",
        "2 days left",
        "47 hours left",
        "3 hours left",
        "120 minutes left",
        "1 minute left",
        "Time is up",
    ];
    assert_eq!(spans, expected);
    for seconds in (1..3 * DAY).step_by(997) {
        let steady = Countdown(Duration::from_secs(seconds)).steady_for().unwrap().as_secs();
        assert_eq!(words(seconds - steady + 1), words(seconds));
    }
}
