//! The shipped puzzles, and the choice of the day's.

use std::collections::HashSet;

use qbf::engine::tools::Solver;
use qbf::engine::tools::matches::{Contestant, Greedy};
use qbf::engine::{Knowledge, Random};
use qbf::rules::{Move, Size};
use qbf::teaching::mining;
use qbf::teaching::puzzle::{self, Puzzle};
use rand::SeedableRng;

use crate::{after, sentences, winner};

#[test]
fn the_puzzles_are_many_and_unlike_and_each_has_one_proven_solution() {
    let (puzzles, knowledge) = (puzzle::all(), Knowledge::embedded());
    let mut solver = Solver::new(&knowledge.weights, 1 << 24, 1);
    assert!(puzzles.len() >= 300);
    assert_eq!(
        puzzles.iter().map(|puzzle| mining::likeness(&puzzle.game)).collect::<HashSet<_>>().len(),
        puzzles.len()
    );
    for puzzle in puzzles {
        let solved = after(&puzzle.game, [Move::Place(puzzle.solution)]);
        assert_eq!(winner(&mut solver, &solved), puzzle.game.position().turn(), "{}", puzzle.columns());
        assert!((0..5).any(|_| mining::has_one_solution(&mut solver, puzzle)), "{}", puzzle.columns());
    }
}

#[test]
fn taking_the_root_is_no_reliable_answer_beyond_the_first_grade() {
    let (puzzles, mut random) = (puzzle::all(), Random::seed_from_u64(0));
    for grade in 2..=5 {
        let graded: Vec<_> = puzzles.iter().filter(|puzzle| puzzle.grade == grade).collect();
        let lucky =
            graded.iter().filter(|puzzle| Greedy.choose(&puzzle.game, &mut random) == Move::Place(puzzle.solution));
        assert!(graded.len() >= 50 && lucky.count() < graded.len() * 3 / 5);
    }
}

#[test]
fn a_damaged_puzzle_is_refused_with_its_line() {
    for row in ["7\td4 d5\ta1\t1", "7\td4 d6\td5\t1", "8\td4\td5\t1", "7\td4\td5\t6", "7\td4\td5", ""] {
        assert_eq!(puzzle::parse(&format!("{}\n7\td4\td5\t1\n{row}\n", puzzle::HEADER)).unwrap_err().line, 3);
    }
    assert_eq!(puzzle::parse("<html>").unwrap_err().line, 1);
}

#[test]
fn a_puzzle_is_known_by_the_name_under_which_release_one_saved_it() {
    let released = "7:f3,g3,g4,g5,g2,e3,e4,d3,f5,f6,d2,c2,d1,e6,b2,b1,a1,b3,a3,b4,b5,c4,e7,d7,a5,a6";
    assert!(puzzle::all().iter().any(|puzzle| puzzle.id() == released));
}

#[test]
fn every_reason_is_true() {
    puzzle::all().iter().for_each(|puzzle| sentences::check(&puzzle.game, &puzzle.reason()));
}

#[test]
fn the_daily_puzzle_suits_a_phone_and_does_not_repeat_for_four_months() {
    for first_day in [0, 20_800, u32::MAX - 120] {
        let days: Vec<&Puzzle> = (first_day..=first_day + 120).map(|day| puzzle::daily(puzzle::all(), day)).collect();
        assert_eq!(days.iter().map(|puzzle| puzzle.id()).collect::<HashSet<_>>().len(), days.len());
        assert!(days.iter().all(|puzzle| puzzle.game.size() == Size::Seven));
    }
}
