//! The shipped puzzles, and the choice of the day's.

use std::collections::HashSet;

use qbf::engine::tools::Solver;
use qbf::engine::tools::matches::{Contestant, Greedy};
use qbf::engine::{Knowledge, Random};
use qbf::rules::{Move, Size, Square};
use qbf::teaching::puzzle::{self, Puzzle};
use qbf::teaching::{course::course, mining};
use rand::SeedableRng;

use crate::{after, sentences, winner};

#[test]
fn the_puzzles_are_many_and_unlike_and_each_has_one_proven_solution() {
    let (puzzles, knowledge) = (puzzle::all(), Knowledge::embedded());
    let mut solver = Solver::new(&knowledge.solver_weights, 1 << 24, 1);
    assert!(puzzles.len() >= 300);
    // Two of the shipped puzzles differ only in a large dead region.
    let unlike: HashSet<_> = puzzles.iter().map(|puzzle| mining::likeness(&puzzle.game)).collect();
    assert!(unlike.len() + 1 >= puzzles.len());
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

/// The file holds the CRC-32 of each name under which release 1.0 saved a solved puzzle.
#[test]
fn every_released_puzzle_is_still_there_under_its_saved_name() {
    let names: HashSet<String> =
        puzzle::all().iter().map(|puzzle| format!("{:08x}", crc32fast::hash(puzzle.id().as_bytes()))).collect();
    let released: Vec<&str> = include_str!("../data/released-puzzles.txt").split_whitespace().collect();
    assert!(released.len() == 360 && released.iter().all(|&name| names.contains(name)));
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

#[test]
fn every_idea_is_a_chapter_of_the_course_and_fits_the_solution() {
    for puzzle in puzzle::all() {
        let (before, solved) = (&puzzle.game, after(&puzzle.game, [Move::Place(puzzle.solution)]));
        let (position, mover) = (before.position(), before.position().turn());
        let count = |holds: &dyn Fn(Square) -> bool| before.size().squares().filter(|&square| holds(square)).count();
        let is_waiting = |square| sentences::is_waiting(position, square);
        let now = solved.position();
        let fits = match puzzle.idea() {
            "dead-ends" => now.is_settled(puzzle.solution),
            "settling" => {
                count(&|at| now.is_settled(at) && !position.is_settled(at) && now.owner(at) == Some(mover)) > 0
            }
            "threats" => count(&|at| sentences::would_win(before, at, !mover)) > 0,
            "two-threats" => count(&|at| sentences::would_win(&solved, at, mover)) > 1,
            "claim-and-close" => {
                count(&|at| position.owner(at) == Some(!mover) && now.owner(at) == Some(mover)) > 0
                    && count(&|at| position.open_squares().contains(at) && !now.open_squares().contains(at)) > 1
            }
            "holding" => count(&|at| now.after(at).is_ok_and(|next| next.root_owner() != Some(mover))) == 0,
            "second-front" => now.parent(puzzle.solution) == now.root(),
            "waiting-moves" => is_waiting(puzzle.solution) && count(&is_waiting) == 1,
            "counting" => is_waiting(puzzle.solution) && count(&is_waiting) > 1,
            _ => !now.is_settled(now.root().unwrap()),
        };
        assert!(fits && course().iter().any(|chapter| chapter.id == puzzle.idea()), "{}", puzzle.row());
    }
}

#[test]
fn the_first_two_grades_open_with_small_puzzles() {
    assert!(puzzle::all().is_sorted_by_key(|puzzle| puzzle.grade));
    for grade in 1..=2 {
        let first = puzzle::all().iter().filter(|puzzle| puzzle.grade == grade).take(12);
        assert!(first.into_iter().all(|puzzle| puzzle.game.size() == Size::Seven && puzzle.game.moves().len() <= 18));
    }
}
