//! What honest players do.

use qbf::{
    online::{
        Act, Delivery, Greeting, MAX_TAKE_BACKS, MoveBack, Name, News, OnlineGame, Reason, Refusal, Rematch, Role,
        Terms,
    },
    rules::{IllegalMove, Seat},
};

use crate::table::{GUEST, HOST, SMALL, Table, play, stored};

#[test]
fn a_friend_joins_and_each_sees_the_others_moves_and_name() {
    let mut table = Table::inviting(SMALL);
    assert_eq!(table.game(HOST).role(), Role::Inviting);
    table.act(HOST, play("d4"));
    assert_eq!(table.delivery(HOST), Delivery::Sent);
    table.join("Bob");
    assert_eq!(table.delivery(HOST), Delivery::Seen);
    assert_eq!(table.news(HOST), [News::Moved, News::Started]);
    assert_eq!(table.try_act(HOST, play("d5")), Err(Refusal::NotYourTurn));
    assert_eq!(table.try_act(GUEST, play("a1")), Err(IllegalMove::TouchesNone.into()));
    table.play("swap");
    assert_eq!(table.news(HOST), [News::Moved, News::YourTurn]);
    table.play("d5");
    for (who, seat) in [(HOST, Seat::First), (GUEST, Seat::Second)] {
        let game = table.game(who);
        assert_eq!((game.role(), game.seat(), table.moves(who)), (Role::Playing, Some(seat), "d4 swap d5".into()));
        assert_eq!([Seat::First, Seat::Second].map(|seat| game.name(seat)), [Some("Ann"), Some("Bob")]);
    }
}

#[test]
fn a_guest_moves_while_the_host_is_away_and_is_not_told_sent_until_seated() {
    let mut table = Table::inviting(Terms { host_starts: false, ..SMALL });
    table.devices[HOST].is_away = true;
    table.join("Bob");
    table.act(GUEST, play("d4"));
    assert_eq!(table.delivery(GUEST), Delivery::Waiting(Reason::NotSeated));
    table.wait(7 * 24 * 3600);
    table.reopen(HOST);
    assert_eq!((table.moves(HOST), table.delivery(GUEST)), ("d4".into(), Delivery::Seen));
}

#[test]
fn whoever_comes_later_watches_and_a_watcher_publishes_nothing() {
    let mut table = Table::after(SMALL, "d4 d5");
    let late = table.join("Cy");
    let watcher = table.open(OnlineGame::watch(table.invitation.clone()));
    table.play("c4");
    assert!(table.news(late).contains(&News::SeatTaken));
    for who in [late, watcher] {
        assert_eq!((table.game(who).role(), table.moves(who)), (Role::Watching, "d4 d5 c4".into()));
        assert_eq!(table.game(who).name(Seat::Second), Some("Bob"));
        assert_eq!(table.try_act(who, play("e4")), Err(Refusal::Watching));
    }
    assert_eq!(table.relay.events.len(), 2);
}

#[test]
fn opening_an_invitation_again_keeps_the_seat() {
    let mut table = Table::after(SMALL, "d4 d5");
    for who in [HOST, GUEST] {
        let before = table.game(who).clone();
        let again = OnlineGame::join(table.invitation.clone(), Name::new("Again"), [9; 32]);
        table.devices[who].client.add(again.clone(), table.now);
        assert_eq!(table.game(who), &before);
        let mut reversed = again;
        reversed.merge(&before, table.now);
        assert_eq!(reversed, before);
    }
}

#[test]
fn a_move_goes_back_with_or_without_its_reply() {
    for moves in ["d4 d5 c4", "d4 d5 c4 e4"] {
        let mut table = Table::after(SMALL, moves);
        let watcher = table.open(OnlineGame::watch(table.invitation.clone()));
        assert_eq!(table.try_act(GUEST, Act::GrantBack), Err(Refusal::NotAsked));
        table.act(HOST, Act::AskBack);
        assert_eq!(table.news(GUEST).last(), Some(&News::AskedBack));
        assert_eq!(table.game(HOST).move_back(), Some(MoveBack::Asked));
        table.act(GUEST, Act::GrantBack);
        for who in [HOST, GUEST, watcher] {
            assert_eq!((table.moves(who), table.game(who).move_back()), ("d4 d5".into(), None));
        }
        assert!(table.game(HOST).is_my_turn());
    }
}

#[test]
fn a_refused_request_stays_refused_until_the_next_move() {
    let mut table = Table::after(SMALL, "d4");
    assert_eq!(table.try_act(GUEST, Act::AskBack), Err(Refusal::NoMoveBack));
    table.act(HOST, Act::AskBack);
    table.act(GUEST, Act::RefuseBack);
    assert_eq!([HOST, GUEST].map(|who| table.game(who).move_back()), [Some(MoveBack::Refused), None]);
    assert_eq!(table.try_act(HOST, Act::AskBack), Err(Refusal::Repeated));
    table.play("d5");
    assert_eq!((table.moves(HOST), table.game(HOST).move_back()), ("d4 d5".into(), None));
}

#[test]
fn a_move_that_crosses_a_grant_stands() {
    let mut table = Table::after(SMALL, "d4 d5");
    table.act(HOST, Act::AskBack);
    table.devices[HOST].is_away = true;
    table.act(GUEST, Act::GrantBack);
    table.act(HOST, play("c4"));
    table.reopen(HOST);
    assert_eq!([HOST, GUEST].map(|who| table.moves(who)), ["d4 d5 c4"; 2]);
}

#[test]
fn moves_go_back_only_so_often() {
    let mut table = Table::after(SMALL, "d4");
    for _ in 0..MAX_TAKE_BACKS {
        table.act(HOST, Act::AskBack);
        table.act(GUEST, Act::GrantBack);
        table.play("d4");
    }
    assert_eq!(table.try_act(HOST, Act::AskBack), Err(Refusal::NoMoveBack));
}

#[test]
fn a_rematch_changes_the_seats_and_keeps_the_watchers() {
    let mut table = Table::after(SMALL, "d4 d5");
    let watcher = table.open(OnlineGame::watch(table.invitation.clone()));
    assert_eq!(table.try_act(HOST, Act::Rematch), Err(Refusal::NotOver));
    table.news(GUEST);
    table.act(HOST, Act::Resign);
    let game = table.game(GUEST).game();
    table.act(HOST, Act::Greet(Greeting::GoodGame));
    table.act(HOST, Act::Rematch);
    assert_eq!(table.game(GUEST).rematch(), Some(Rematch::FriendOffers));
    table.act(GUEST, Act::Rematch);
    let greeted = News::Greeted(Seat::First, Greeting::GoodGame);
    let ended = News::Ended { round: 0, game: game.into() };
    assert_eq!(
        table.news(GUEST),
        [News::Moved, ended, greeted, News::RematchOffered, News::RematchBegan, News::YourTurn]
    );
    table.act(GUEST, play("b2"));
    for who in [HOST, GUEST, watcher] {
        let game = table.game(who);
        assert_eq!((game.round(), game.name(Seat::First), table.moves(who)), (1, Some("Bob"), "b2".into()));
    }
}

#[test]
fn two_tabs_follow_each_other_through_the_relay() {
    let mut table = Table::after(SMALL, "d4 d5");
    let tab = table.open(stored(table.game(HOST)));
    table.act(tab, play("c4"));
    table.play("e4 d6");
    assert_eq!([HOST, GUEST, tab].map(|who| table.moves(who)), ["d4 d5 c4 e4 d6"; 3]);
}

#[test]
fn of_two_tabs_moves_on_one_turn_the_one_that_the_friend_saw_stands() {
    for (seen, unseen) in [("c4", "e4"), ("e4", "c4")] {
        let mut table = Table::after(SMALL, "d4 d5");
        let tab = table.open(stored(table.game(HOST)));
        table.devices[tab].is_away = true;
        table.act(tab, play(unseen));
        table.act(HOST, play(seen));
        table.wait(5);
        let (mut one, mut other) = (stored(table.game(HOST)), stored(table.game(tab)));
        one.merge(table.game(tab), table.now);
        other.merge(table.game(HOST), table.now);
        table.reopen(tab);
        for game in [&one, &other, table.game(HOST), table.game(tab), table.game(GUEST)] {
            assert_eq!(game.game().moves().last(), Some(&seen.parse().unwrap()));
        }
    }
}
