//! The files in `assets/engine`.

use qbf::engine::state::{Play, State, Symmetry};
use qbf::engine::tools::matches::{Contestant, Greedy};
use qbf::engine::tools::{Solver, book};
use qbf::engine::{Effort, Goal, Job, Knowledge, KnowledgeError, Level, Options, Random, roots};
use qbf::rules::{Colour, Game, Move, Size};
use rand::SeedableRng;

use crate::{ask, engine, game};

const WEIGHTS: &[u8] = include_bytes!("../../assets/engine/weights.bin");
const BOOK: &[u8] = include_bytes!("../../assets/engine/book.bin");

#[test]
fn the_files_are_small_and_any_damage_is_noticed() {
    assert!(WEIGHTS.len() <= 1_000_000 && BOOK.len() <= 2_000_000);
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
    let proven: Vec<_> = book::proven_roots().filter(|&(size, _)| size == Size::Nine).collect();
    assert!(proven.len() >= 11);
    for (size, root) in proven {
        assert_eq!(roots::score(size, root).is_won(), root.file() == root.rank(), "{root}");
    }
}

/// `qbf-engine check-book` does every line, which takes minutes.
#[test]
fn the_book_covers_a_sample_of_lines_from_every_proven_root() {
    let (knowledge, mut random) = (Knowledge::embedded(), Random::seed_from_u64(0));
    for (size, root) in book::proven_roots() {
        let coverage = book::sample(&knowledge, size, root, &mut random).unwrap();
        assert_eq!(Some(coverage.winner), roots::score(size, root).winner(Colour::Red));
        assert!(coverage.easy > 0, "{coverage}");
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
fn master_knows_it_has_won_at_every_turn_from_the_winning_side_of_every_proven_root() {
    let (mut engine, mut random) = (engine(), Random::seed_from_u64(0));
    let mirror_images = book::proven_roots().zip(Symmetry::all().collect::<Vec<_>>().into_iter().cycle());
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
fn from_a_loss_in_the_book_master_finds_the_longest_defence_with_no_time_to_think() {
    let game = game("7", "c3 swap c4 d4");
    let defence = |work| ask(&mut engine(), &game, Goal::Play(Level::MASTER), work, 0);
    let (hurried, unhurried) = (defence(1), defence(u64::MAX));
    assert_eq!((hurried.proven, hurried.best), (Some(Colour::Red), unhurried.best));
}

#[test]
fn hints_and_analysis_know_the_winner_of_a_proven_root_from_the_first_move() {
    let mut engine = engine();
    let study = Goal::Study(Effort { descents: 1, expansions: 0, refuted: None });
    for (size, root) in book::proven_roots() {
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
        let is_covered = book::proven_roots().any(|(own, _)| own == size);
        assert_eq!([needs_book(size, Goal::Hint), needs_book(size, Goal::Play(Level::MASTER))], [is_covered; 2]);
        assert!(!needs_book(size, Goal::Play(Level::GENTLEST)));
    }
}
