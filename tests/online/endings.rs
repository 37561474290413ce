//! Either player can end a game alone, and the other is told.

use qbf::{
    online::{Act, News, OnlineGame, Refusal, Role},
    rules::{Ending, Seat},
};

use crate::{
    clocks::TIMED,
    table::{GUEST, HOST, SMALL, Table, play},
};

fn put_away(table: &mut Table, who: usize) {
    table.devices[who].client.put_away(table.id, table.now);
    table.run();
}

fn has_said_farewell(table: &Table, who: usize) -> bool {
    table.devices[who].client.farewells_said(table.now) == [table.id]
}

#[test]
fn either_player_can_call_a_game_off_until_both_have_moved() {
    for (moves, caller) in [("", HOST), ("", GUEST), ("d4", HOST), ("d4", GUEST)] {
        let mut table = Table::after(TIMED, moves);
        let watcher = table.open(OnlineGame::watch(table.invitation.clone()));
        table.devices[1 - caller].is_away = true;
        table.act(caller, Act::CallOff);
        assert!(table.game(caller).is_called_off());
        table.reopen(1 - caller);
        assert!(table.news(1 - caller).contains(&News::CalledOff));
        for who in [HOST, GUEST, watcher] {
            assert!(table.game(who).is_called_off() && !table.game(who).is_my_turn());
            assert_eq!(table.outcome(who), None);
            assert_eq!(table.game(who).name(Seat::First), Some("Ann"));
        }
        assert_eq!(table.try_act(1 - caller, Act::Rematch), Err(Refusal::Left));
    }
    assert_eq!(Table::after(SMALL, "d4 d5").try_act(HOST, Act::CallOff), Err(Refusal::Begun));
}

#[test]
fn a_first_move_that_crosses_the_call_changes_nothing() {
    let mut table = Table::after(SMALL, "d4");
    table.devices[GUEST].is_away = true;
    table.act(GUEST, play("d5"));
    table.act(HOST, Act::CallOff);
    table.reopen(GUEST);
    assert!(table.game(HOST).is_called_off() && table.game(GUEST).is_called_off());
}

#[test]
fn resigning_out_of_turn_ends_the_game_at_once_and_a_rematch_can_follow() {
    let mut table = Table::after(SMALL, "d4 d5 c4");
    table.devices[GUEST].is_away = true;
    table.act(HOST, Act::Resign);
    assert_eq!(table.outcome(HOST), Some((Seat::Second, Ending::Resignation)));
    table.reopen(GUEST);
    assert_eq!([HOST, GUEST].map(|who| table.moves(who)), ["d4 d5 resign"; 2]);
    assert!(!table.news(GUEST).contains(&News::TakenBack));
    table.act(HOST, Act::Rematch);
    table.act(GUEST, Act::Rematch);
    table.play("b2 b3");
    assert_eq!([HOST, GUEST].map(|who| table.moves(who)), ["b2 b3"; 2]);
}

#[test]
fn a_move_that_crosses_a_resignation_leaves_the_winner_the_same() {
    let mut table = Table::after(SMALL, "d4 d5 c4");
    table.devices[GUEST].is_away = true;
    table.act(GUEST, play("e4"));
    table.act(HOST, Act::Resign);
    table.reopen(GUEST);
    assert_eq!([HOST, GUEST].map(|who| table.moves(who)), ["d4 d5 c4 e4 resign"; 2]);
}

#[test]
fn removing_a_game_resigns_it_and_it_is_kept_until_a_relay_knows() {
    for (leaver, winner) in [(HOST, Seat::Second), (GUEST, Seat::First)] {
        let mut table = Table::after(SMALL, "d4 d5 c4");
        table.relay.is_down = true;
        put_away(&mut table, leaver);
        table.reopen(leaver);
        assert!(!has_said_farewell(&table, leaver));
        table.relay.is_down = false;
        table.live(30);
        assert!(has_said_farewell(&table, leaver));
        assert_eq!(table.outcome(1 - leaver), Some((winner, Ending::Resignation)));
        assert!(table.game(1 - leaver).is_vacated(!winner));
    }
}

#[test]
fn a_farewell_is_tried_for_a_week() {
    let mut table = Table::after(SMALL, "d4 d5");
    table.relay.is_down = true;
    put_away(&mut table, HOST);
    table.wait(7 * 86_400 - 1);
    assert!(!has_said_farewell(&table, HOST));
    table.wait(1);
    assert!(has_said_farewell(&table, HOST));
}

#[test]
fn whoever_opens_a_withdrawn_invitation_is_told() {
    let mut table = Table::inviting(SMALL);
    put_away(&mut table, HOST);
    table.join("Bob");
    assert!(table.game(GUEST).is_called_off());
    assert_eq!(table.game(HOST).role(), Role::Inviting);
}

#[test]
fn a_winner_who_leaves_is_still_the_winner() {
    let mut table = Table::after(SMALL, "d4 d5 c4");
    table.act(HOST, Act::Resign);
    put_away(&mut table, GUEST);
    assert_eq!([HOST, GUEST].map(|who| table.outcome(who)), [Some((Seat::Second, Ending::Resignation)); 2]);

    let mut table = Table::after(TIMED, "d4 d5 c4");
    table.devices[GUEST].is_away = true;
    table.live(80);
    table.act(HOST, Act::ClaimTime);
    put_away(&mut table, HOST);
    table.reopen(GUEST);
    assert_eq!([HOST, GUEST].map(|who| table.outcome(who)), [Some((Seat::First, Ending::Time)); 2]);
}

#[test]
fn an_offer_of_a_rematch_goes_with_its_card() {
    for does_cross in [false, true] {
        let mut table = Table::after(SMALL, "d4 d5");
        table.act(HOST, Act::Resign);
        table.act(HOST, Act::Rematch);
        table.devices[GUEST].is_away = does_cross;
        put_away(&mut table, HOST);
        table.devices[HOST].is_away = true;
        assert_eq!(table.try_act(GUEST, Act::Rematch).is_ok(), does_cross);
        table.reopen(GUEST);
        let game = table.game(GUEST);
        assert!(game.is_over() && game.rematch().is_none());
        assert_eq!(game.is_called_off(), does_cross);
    }
}
