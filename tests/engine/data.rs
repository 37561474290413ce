//! The files in `assets/engine`.

use std::{collections::HashSet, sync::Arc};

use qbf::engine::proof::Book;
use qbf::engine::state::{Play, State, Symmetry};
use qbf::engine::tools::matches::{Contestant, Greedy};
use qbf::engine::tools::{Solver, book};
use qbf::engine::{Candidate, Effort, Engine, Goal, Job, Knowledge, KnowledgeError, Level, Options, Random, roots};
use qbf::rules::{Colour, Game, Move, Size};
use rand::SeedableRng;

use crate::{ask, engine, game};

const WEIGHTS: &[u8] = include_bytes!("../../assets/engine/weights.bin");
const BOOK: &[u8] = include_bytes!("../../assets/engine/book.bin");
const LARGE_BOOK: &[u8] = include_bytes!("../../assets/engine/large-book.bin");

#[test]
fn the_files_are_small_and_any_damage_is_noticed() {
    assert!(WEIGHTS.len() <= 1_000_000 && LARGE_BOOK.len() <= 1_000_000);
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

#[test]
fn the_proven_roots_of_nine_by_nine_are_reds_just_on_the_diagonal() {
    let proven: Vec<_> = roots::scores(Size::Nine).filter(|(_, score)| score.is_proven()).collect();
    assert!(proven.len() >= 12);
    for (root, score) in proven {
        assert_eq!(score.is_won(), root.file() == root.rank(), "{root}");
    }
}

#[test]
fn the_large_book_has_every_entry_of_the_web_book() {
    let entries = |book: &'static [u8]| book.chunks_exact(8).collect::<HashSet<_>>();
    assert!(entries(BOOK).is_subset(&entries(LARGE_BOOK)));
}

/// `qbf-engine check-book` does every line, which takes minutes.
#[test]
fn either_book_covers_a_sample_of_lines_from_every_covered_root() {
    let mut random = Random::seed_from_u64(0);
    for knowledge in [BOOK, LARGE_BOOK].map(|book| Knowledge::from_bytes(WEIGHTS, book).unwrap()) {
        for (size, root) in book::covered_roots() {
            let coverage = book::sample(&knowledge, size, root, &mut random).unwrap();
            assert_eq!(Some(coverage.winner), roots::score(size, root).winner(Colour::Red));
            assert!(coverage.easy > 0, "{coverage}");
        }
    }
}

/// A line from a covered root can turn into one of c3's, where this book ends sooner than the desktop's.
#[test]
#[ignore = "takes minutes"]
fn the_web_book_covers_every_line_from_every_covered_root() {
    let knowledge = Knowledge::from_bytes(WEIGHTS, BOOK).unwrap();
    for (size, root) in book::covered_roots() {
        book::check(&knowledge, size, root).unwrap();
    }
}

#[test]
fn a_root_passes_the_check_once_it_is_in_the_book_and_a_false_entry_fails_it() {
    let (mut knowledge, root) = (Knowledge::without_book(WEIGHTS).unwrap(), "a1".parse().unwrap());
    assert!(book::check(&knowledge, Size::Seven, root).is_err());

    let mut solver = Solver::new(&knowledge.solver_weights, 1 << 22, 1);
    book::add_root(&mut knowledge.book, &mut solver, Size::Seven, root).unwrap();
    assert_eq!(book::check(&knowledge, Size::Seven, root).unwrap().winner, Colour::Red);

    let blunder = Play::place("b1".parse().unwrap());
    knowledge.book.insert(State::of(&game("7", "a1 a2")).key_after(blunder).unwrap(), 1.0);
    let gap = book::check(&knowledge, Size::Seven, root).unwrap_err();
    assert!(gap.to_string().contains("after a1 a2 b1"), "{gap}");
}

#[test]
fn master_knows_it_has_won_at_every_turn_from_the_winning_side_of_every_covered_root() {
    let (mut engine, mut random) = (engine(), Random::seed_from_u64(0));
    let mirror_images = book::covered_roots().zip(Symmetry::all().collect::<Vec<_>>().into_iter().cycle());
    for (((size, root), symmetry), seed) in mirror_images.flat_map(|root| [root; 2]).zip(0..) {
        let winner = roots::score(size, root).winner(Colour::Red);
        let mut game = Game::from_moves(size, [Move::Place(symmetry.apply(size, root)), Move::Swap]).unwrap();
        engine.forget();
        while !game.is_over() {
            let is_winners_turn = Some(game.position().turn()) == winner;
            let work = if is_winners_turn { 2 * book::EASY } else { 1000 };
            let answer = ask(&mut engine, &game, Goal::Play(Level::MASTER), work, seed);
            assert!(answer.proven == winner || !is_winners_turn, "{:?}", game.moves());
            game.play(if is_winners_turn || seed % 2 == 0 { answer.best } else { Greedy.choose(&game, &mut random) })
                .unwrap();
        }
        assert_eq!(game.position().winner(), winner);
    }
}

#[test]
fn either_book_climbs_the_staircase_from_c3_with_no_time_to_think_but_does_not_claim_to_cover_it() {
    assert!(book::covered_roots().all(|root| root != (Size::Nine, "c3".parse().unwrap())));
    for book in [BOOK, LARGE_BOOK] {
        let mut engine = Engine::new(Some(Arc::new(Knowledge::from_bytes(WEIGHTS, book).unwrap())), 1);
        for (moves, step) in [("c3 b3", "b2"), ("c3 c4", "d4"), ("c3 c4 d4 d5", "e5"), ("g7 swap g6", "f6")] {
            let answer = ask(&mut engine, &game("9", moves), Goal::Play(Level::MASTER), 1, 0);
            assert_eq!((answer.proven, answer.best.to_string()), (Some(Colour::Red), step.into()), "{moves}");
        }
    }
}

#[test]
fn the_top_of_a_proof_fills_a_book_from_the_root_down() {
    let knowledge = Knowledge::embedded();
    let root = "c3".parse().unwrap();
    let mut solver = Solver::new(&knowledge.solver_weights, 1 << 24, 1);
    solver.resume("assets/engine/proofs/9-c3.bin".as_ref()).unwrap();
    let mut top = Book::default();
    book::add_top(&mut top, &solver, Size::Nine, root, 20);

    // There is room for two entries, and c4 is the reply that takes most to refute.
    let answer =
        |moves| top.winning_moves(&State::of(&game("9", moves))).map(|(play, _)| play.square().to_string()).next();
    assert_eq!(top.to_bytes().len(), 20);
    assert!(top.has_only_top_of(&State::of(&game("9", "c3"))));
    assert_eq!([answer("c3 c4"), answer("c3 b3")], [Some("d4".into()), None]);
}

#[test]
fn from_a_loss_in_the_book_master_finds_the_longest_defence_with_no_time_to_think() {
    let game = game("7", "c3 swap c4 d4");
    let defence = |work| ask(&mut engine(), &game, Goal::Play(Level::MASTER), work, 0);
    let (hurried, unhurried) = (defence(1), defence(u64::MAX));
    assert_eq!((hurried.proven, hurried.best), (Some(Colour::Red), unhurried.best));
}

#[test]
fn from_a_loss_that_only_the_book_can_prove_master_does_not_spend_its_time() {
    let answer = ask(&mut engine(), &game("9", "c3 swap c4 d4"), Goal::Play(Level::MASTER), 100_000, 0);
    assert_eq!((answer.proven, answer.best.to_string()), (Some(Colour::Red), "d5".into()));
    assert!(answer.work < 1000, "{answer:?}");
}

#[test]
fn with_the_switch_to_come_a_hint_puts_every_open_root_before_c3() {
    let hint = ask(&mut engine(), &Game::new(Size::Nine), Goal::Hint, 1, 0);
    let is_proven = |candidate: &Candidate| roots::score(Size::Nine, candidate.square).is_proven();
    assert!(hint.candidates.is_sorted_by_key(is_proven), "{hint:?}");
}

#[test]
fn hints_and_analysis_know_the_winner_of_a_proven_root_from_the_first_move() {
    let mut engine = engine();
    let study = Goal::Study(Effort { descents: 1, expansions: 0, refuted: None });
    for (size, root) in book::covered_roots().chain([(Size::Nine, "c3".parse().unwrap())]) {
        let game = Game::from_moves(size, [Move::Place(root), Move::Swap]).unwrap();
        for goal in [Goal::Hint, Goal::Analyse, Goal::Survey, study] {
            let winner = roots::score(size, root).winner(Colour::Red);
            let job = Job { game: game.clone(), goal, millis: 0, seed: 0 };
            assert_eq!(engine.think(&job, Options::default()).proven, winner, "{goal:?} after {root} on {size}");
        }
    }
}

#[test]
fn only_full_strength_on_a_board_with_proven_roots_needs_the_book() {
    let needs_book = |size, goal| Job { game: Game::new(size), goal, millis: 0, seed: 0 }.needs_book();
    for size in Size::ALL {
        let is_covered = book::covered_roots().any(|(own, _)| own == size);
        assert_eq!([needs_book(size, Goal::Hint), needs_book(size, Goal::Play(Level::MASTER))], [is_covered; 2]);
        assert!(!needs_book(size, Goal::Play(Level::GENTLEST)));
    }
}
