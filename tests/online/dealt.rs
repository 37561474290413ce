//! Games that begin from a dealt opening.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use qbf::{
    online::{Act, Invitation, InvitationError, News, OnlineGame, Opening, Refusal, Terms},
    rules::{Game, Move, Size},
    teaching::starts,
};

use crate::{
    clocks::{TIMED, seconds_left},
    seats::continue_elsewhere,
    table::{GUEST, HOST, SMALL, Table, host, play},
};

const OPENING: &str = "d4 d5 c4 e4";

fn game(moves: &str) -> Game {
    Game::from_moves(Size::Seven, moves.split_whitespace().map(|played| played.parse().unwrap())).unwrap()
}

fn dealt(terms: Terms) -> Terms {
    Terms { opening: Opening::of(&game(OPENING)).unwrap(), ..terms }
}

/// The opening, carried on to this many moves without ending.
fn played_out(count: usize) -> Game {
    let mut game = game(OPENING);
    while game.moves().len() < count {
        let goes_on = |&square: &_| game.position().after(square).is_ok_and(|after| after.winner().is_none());
        let square = game.position().open_squares().iter().find(goes_on).unwrap();
        game.play(Move::Place(square)).unwrap();
    }
    game
}

pub fn longest_opening() -> Opening {
    Opening::of(&played_out(Opening::MAX_MOVES)).unwrap()
}

fn ending_at(game: &Game, moves: usize) -> Option<Game> {
    if game.is_over() || game.moves().len() == moves {
        return (game.is_over() && game.moves().len() == moves).then(|| game.clone());
    }
    game.position().open_squares().iter().find_map(|square| {
        let mut next = game.clone();
        next.play(Move::Place(square)).unwrap();
        ending_at(&next, moves)
    })
}

/// An invitation to 7×7 as the protocol's page describes it. The details are the bytes that the flags call for.
pub fn written(version: u32, flags: u8, details: &[u8]) -> Result<Invitation, InvitationError> {
    let bytes = [&[1; 48][..], &[7, flags], details, b"a.example"].concat();
    format!("qbf-invite.{version}.{}.{:08x}", URL_SAFE_NO_PAD.encode(&bytes), crc32fast::hash(&bytes)).parse()
}

fn counted(game: &Game) -> Vec<u8> {
    let squares = game.placements().map(|square| square.file() * 16 + square.rank());
    [game.moves().len() as u8].into_iter().chain(squares).collect()
}

#[test]
fn every_shipped_opening_can_be_sent() {
    for size in Size::ALL {
        assert!(starts::openings(size).all(|start| Opening::of(&start.game()).is_some()));
        let terms = Terms { size, opening: Opening::of(&starts::deal(size, 1)).unwrap(), ..TIMED };
        let text = host(terms, 1).invitation().to_string();
        assert!(text.starts_with("qbf-invite.3."), "release 1.1 asks for an update at any version above 1");
        assert_eq!(text.parse::<Invitation>().unwrap().terms(), terms);
    }
}

#[test]
fn an_invitation_is_refused_unless_its_opening_is_legal_short_even_and_not_over() {
    let good = counted(&game(OPENING));
    assert_eq!(written(3, 5, &good).unwrap().terms(), dealt(SMALL));
    assert_eq!(written(3, 5, &counted(&played_out(8))).unwrap().terms().opening, longest_opening());
    let over = [4, 6].into_iter().find_map(|moves| ending_at(&game(""), moves)).unwrap();
    let occupied = vec![2, 0x33, 0x33];
    let off_the_board = vec![2, 0x66, 0x76];
    let no_square = vec![2, 0x33, 0xff];
    let games = [game(""), played_out(5), played_out(10), over].map(|game| counted(&game));
    for bad in games.into_iter().chain([occupied, off_the_board, no_square, vec![200]]) {
        assert_eq!(written(3, 5, &bad), Err(InvitationError::Damaged), "{bad:?}");
    }
    assert_eq!(written(1, 5, &good), Err(InvitationError::Damaged));
    assert_eq!(written(3, 1, &[]), Err(InvitationError::Damaged));
    assert_eq!(Opening::of(&game("d4 swap")), None);
}

#[test]
fn everyone_has_the_opening_and_a_rematch_has_it_from_the_other_side() {
    let mut table = Table::after(dealt(SMALL), "");
    let watcher = table.open(OnlineGame::watch(table.invitation.clone()));
    table.act(HOST, play("d3"));
    table.reopen(GUEST);
    let elsewhere = continue_elsewhere(&mut table, GUEST);
    assert_eq!([HOST, GUEST, watcher, elsewhere].map(|who| table.moves(who)), ["d4 d5 c4 e4 d3"; 4]);
    assert!(table.try_act(GUEST, play("swap")).is_err());

    table.act(GUEST, Act::Resign);
    table.act(HOST, Act::Rematch);
    table.news(HOST);
    table.act(GUEST, Act::Rematch);
    assert_eq!([HOST, GUEST, watcher, elsewhere].map(|who| table.moves(who)), [OPENING; 4]);
    assert_eq!(table.news(HOST), [News::RematchBegan]);
    table.act(GUEST, play("d6"));
    assert_eq!(table.moves(HOST), "d4 d5 c4 e4 d6");
}

#[test]
fn each_players_first_move_after_the_opening_is_free() {
    let mut table = Table::after(dealt(TIMED), "");
    table.wait(3600);
    table.play("d3");
    assert!(table.game(HOST).is_about_to_go_live());
    table.wait(3600);
    table.play("d6");
    table.wait(10);
    assert_eq!([HOST, GUEST].map(|who| seconds_left(&table, who)), [[50, 60]; 2]);
}

#[test]
fn it_can_be_called_off_until_both_have_moved_and_a_resignation_replaces_no_dealt_move() {
    for (moves, act) in [("", Act::CallOff), ("d3", Act::CallOff), ("", Act::Resign)] {
        let mut table = Table::after(dealt(SMALL), moves);
        table.act(GUEST, act);
        assert!(table.game(HOST).is_called_off() && table.game(GUEST).is_called_off());
        assert!(table.moves(HOST).starts_with(OPENING));
    }
    assert_eq!(Table::after(dealt(SMALL), "d3 d6").try_act(HOST, Act::CallOff), Err(Refusal::Begun));
}

#[test]
fn moves_go_back_as_far_as_the_opening() {
    let mut table = Table::after(dealt(SMALL), "d3");
    assert_eq!(table.try_act(GUEST, Act::AskBack), Err(Refusal::NoMoveBack));
    table.act(HOST, Act::AskBack);
    table.act(GUEST, Act::GrantBack);
    assert_eq!([HOST, GUEST].map(|who| table.moves(who)), [OPENING; 2]);
    assert_eq!(table.try_act(HOST, Act::AskBack), Err(Refusal::NoMoveBack));
}
