//! The files in `assets/engine`.

use qbf::engine::proof::Book;
use qbf::engine::state::State;
use qbf::engine::tools::book;
use qbf::engine::tools::matches::{Contestant, Greedy};
use qbf::engine::{Goal, Knowledge, KnowledgeError, Level, Random, roots};
use qbf::rules::{Colour, Game, Move, Size};
use rand::SeedableRng;

use crate::{ask, engine};

const WEIGHTS: &[u8] = include_bytes!("../../assets/engine/weights.bin");
const BOOK: &[u8] = include_bytes!("../../assets/engine/book.bin");

#[test]
fn the_files_are_small_and_any_damage_is_noticed() {
    assert!(WEIGHTS.len() <= 1_000_000 && BOOK.len() <= 1_000_000);
    let damages = |bytes: &[u8]| {
        let mut flipped = bytes.to_vec();
        flipped[bytes.len() / 2] ^= 1;
        [flipped, bytes[..bytes.len() - 8].to_vec(), b"<html>Forbidden</html>".to_vec(), Vec::new()]
    };
    for damaged in damages(WEIGHTS) {
        assert_eq!(Knowledge::from_bytes(&damaged, BOOK).err(), Some(KnowledgeError::Weights));
    }
    for damaged in damages(BOOK) {
        assert_eq!(Knowledge::from_bytes(WEIGHTS, &damaged).err(), Some(KnowledgeError::Book));
    }
}

#[test]
fn the_table_of_roots_is_complete_and_has_seven_by_seven_proven() {
    for size in Size::ALL {
        assert!(roots::scores(size).map(|(root, _)| root).eq(State::new(size, []).distinct_roots()));
    }
    for root in Size::Seven.squares() {
        let is_diagonal = root.file() == root.rank() || root.file() + root.rank() == 6;
        let winner = if is_diagonal { Colour::Red } else { Colour::Blue };
        assert_eq!(roots::score(Size::Seven, root).winner(Colour::Red), Some(winner), "{root}");
    }
}

/// `qbf-engine check-book` does all ten, which takes minutes.
#[test]
fn the_book_covers_every_reply_from_the_edge_roots_and_a_gap_is_noticed() {
    let knowledge = Knowledge::embedded();
    for root in &book::roots()[..4] {
        let coverage = book::check(&knowledge.weights, &knowledge.book, *root).unwrap();
        assert_eq!(Some(coverage.winner), roots::score(Size::Seven, *root).winner(Colour::Red));
    }
    assert!(book::check(&knowledge.weights, &Book::default(), "d4".parse().unwrap()).is_err());
}

#[test]
fn master_knows_it_has_won_at_every_turn_from_the_winning_side_of_every_root() {
    let (mut engine, mut random) = (engine(), Random::seed_from_u64(0));
    for (root, seed) in Size::Seven.squares().zip(0..) {
        let winner = roots::score(Size::Seven, root).winner(Colour::Red);
        let mut game = Game::from_moves(Size::Seven, [Move::Place(root), Move::Swap]).unwrap();
        engine.forget();
        while !game.is_over() {
            let answer = ask(&mut engine, &game, Goal::Play(Level::MASTER), 2 * book::EASY, seed);
            let is_winners_turn = Some(game.position().turn()) == winner;
            assert!(answer.proven == winner || !is_winners_turn, "{:?}", game.moves());
            game.play(if is_winners_turn || seed % 2 == 0 { answer.best } else { Greedy.choose(&game, &mut random) })
                .unwrap();
        }
        assert_eq!(game.position().winner(), winner);
    }
}
