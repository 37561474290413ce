//! Freeing the guest's seat, and taking a seat to another device.

use qbf::{
    online::{Act, Greeting, Invitation, InvitationError, MAX_UNSEATED, News, OnlineGame, Refusal, Role, Terms},
    rules::Seat,
};

use crate::{
    clocks::{TIMED, seconds_left},
    table::{GUEST, HOST, SMALL, Table, play},
};

pub fn continue_elsewhere(table: &mut Table, who: usize) -> usize {
    let link = table.game(who).private_invitation().unwrap().link("https://example.org/");
    table.open(OnlineGame::resume(link.parse().unwrap()).unwrap())
}

#[test]
fn a_freed_seat_goes_to_the_next_who_joins_or_to_one_who_found_it_taken() {
    for (host_starts, has_tried_before) in [(true, true), (true, false), (false, true), (false, false)] {
        let mut table = Table::after(Terms { host_starts, ..SMALL }, "d4");
        let watcher = table.open(OnlineGame::watch(table.invitation.clone()));
        let early = has_tried_before.then(|| table.join("Cy"));
        assert_eq!(table.try_act(GUEST, Act::FreeSeat), Err(Refusal::Begun));
        table.act(HOST, Act::FreeSeat);
        assert!(table.news(GUEST).contains(&News::Unseated));
        let friend = early.unwrap_or_else(|| table.join("Cy"));
        if !host_starts {
            table.act(friend, play("c3"));
        }
        let (second, moves) = if host_starts { (friend, "d4 swap") } else { (HOST, "c3 swap") };
        table.act(second, play("swap"));
        table.reopen(GUEST);
        assert_eq!([HOST, GUEST, watcher, friend].map(|who| table.moves(who)), [moves; 4]);
        assert_eq!([GUEST, friend].map(|who| table.game(who).role()), [Role::Watching, Role::Playing]);
        assert_eq!(table.try_act(HOST, Act::FreeSeat), Err(Refusal::Begun));
    }
}

#[test]
fn the_seat_can_be_freed_after_its_guest_has_called_off_but_only_so_often() {
    let mut table = Table::inviting(SMALL);
    for _ in 0..MAX_UNSEATED {
        let guest = table.join("Bob");
        table.act(guest, Act::CallOff);
        table.act(HOST, Act::FreeSeat);
        assert!(table.game(HOST).is_my_turn());
    }
    table.join("Cy");
    assert_eq!(table.game(HOST).name(Seat::Second), Some("Cy"));
    assert_eq!(table.try_act(HOST, Act::FreeSeat), Err(Refusal::Begun));
}

#[test]
fn either_player_goes_on_from_another_device_with_their_name_and_their_clock() {
    for (who, moves, next) in [(HOST, "d4 d5", "c4"), (GUEST, "d4 d5 c4", "e4")] {
        let mut table = Table::after(TIMED, moves);
        table.live(40);
        table.devices[who].is_away = true;
        let other = continue_elsewhere(&mut table, who);
        assert_eq!(seconds_left(&table, other)[who], 20);
        table.act(other, play(next));
        table.reopen(who);
        assert_eq!([HOST, GUEST].map(|who| table.moves(who)), [0; 2].map(|_| format!("{moves} {next}")));
        assert_eq!([Seat::First, Seat::Second].map(|seat| table.game(other).name(seat)), [Some("Ann"), Some("Bob")]);
    }
}

#[test]
fn a_new_device_is_heard_though_the_relay_has_lost_the_old_ones_word() {
    let mut table = Table::after(SMALL, "d4 d5 c4 e4 d6");
    table.wait(5);
    table.devices[HOST].is_away = true;
    table.relay.events.clear();
    let other = continue_elsewhere(&mut table, HOST);
    table.reopen(GUEST);
    table.act(other, Act::Greet(Greeting::Hello));
    assert_eq!(table.game(GUEST).greeting(Seat::First), Some((1, Greeting::Hello)));
}

#[test]
fn a_private_invitation_is_never_passed_on_and_a_watcher_has_none() {
    let table = Table::after(SMALL, "d4");
    let private = table.game(GUEST).private_invitation().unwrap();
    assert!(private.is_private() && private.id() == table.id);
    let watcher = OnlineGame::watch(private.clone());
    assert_eq!(watcher.private_invitation(), None);
    for game in [watcher, OnlineGame::resume(private.clone()).unwrap()] {
        assert_eq!(game.invitation(), &table.invitation);
    }
    assert_eq!(OnlineGame::resume(table.invitation.clone()), None);
    let relabelled = table.invitation.to_string().replace("invite.1", "invite.2");
    assert_eq!(relabelled.parse::<Invitation>(), Err(InvitationError::Damaged));
}
