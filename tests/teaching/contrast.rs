//! A reason tells two moves apart: what it says of one is false of the other.

use qbf::engine::state::State;
use qbf::engine::tools::Solver;
use qbf::rules::{Game, Move, Size, Square};
use qbf::teaching::{puzzle, reason};

use crate::sentences::{check, clauses, is_true_of_last_move};
use crate::{after, casual_games, game, with_solver};

/// Checks both forms of the reason, and tells whether the rules showed any difference between the moves.
pub fn check_contrast(before: &Game, played: Square, better: Square, reply: Option<Square>) -> bool {
    let full = reason::why_not(before, Move::Place(played), Move::Place(better), reply);
    let fault = reason::fault(before, Move::Place(played), Move::Place(better), reply);
    check(before, &full);
    assert!(full.to_string().starts_with(&fault.to_string()), "{full} {fault}");
    let is_taken = reply == Some(better) || fault.to_string().ends_with(&format!("win at {better}."));
    assert!(is_taken || !fault.squares().contains(&better), "{fault} gives {better} away");

    let clauses = clauses(&full.to_string());
    for (subject, clause) in &clauses {
        let other = if *subject == played { better } else { played };
        let is_shared = is_true_of_last_move(&after(before, [Move::Place(other)]), clause);
        assert!(!is_shared, "{clause:?} in {full} is true of {other} too, after {:?}", before.moves());
    }
    !clauses.is_empty()
}

/// The opponent's winning answer to a move that loses, if it is quickly found.
fn refutation(solver: &mut Solver, before: &Game, played: Square) -> Option<Square> {
    let game = Some(after(before, [Move::Place(played)])).filter(|game| !game.is_over())?;
    solver.solve(&State::of(&game), 50).ok().map(|proof| proof.best)
}

#[test]
fn in_thousands_of_positions_no_reason_is_true_of_both_moves_whatever_the_reply() {
    let games = casual_games(Size::Seven, 200).chain(casual_games(Size::Nine, 20));
    let mut positions = 0;
    for game in games.flat_map(|game| (1..game.moves().len()).map(move |count| game.truncated(count))) {
        let buds: Vec<Square> = game.position().legal_squares().iter().collect();
        positions += usize::from(buds.len() > 1);
        for (index, &played) in buds.iter().enumerate() {
            let better = buds[(index + 1 + positions % 3) % buds.len()];
            let replies: Vec<Square> = after(&game, [Move::Place(played)]).position().legal_squares().iter().collect();
            if played != better {
                check_contrast(&game, played, better, replies.get((index + positions) % 6).copied());
            }
        }
    }
    assert!(positions >= 3000, "{positions}");
}

#[test]
fn every_wrong_answer_to_a_puzzle_has_a_reason_that_is_false_of_the_solution() {
    with_solver(|solver| {
        let mut refuted = 0;
        let mut explained = 0;
        for puzzle in puzzle::shipped().all() {
            let Some(solution) = puzzle.winning_square() else { continue };
            for played in puzzle.game.position().legal_squares().iter().filter(|&square| square != solution) {
                let reply = refutation(solver, &puzzle.game, played);
                let is_explained = check_contrast(&puzzle.game, played, solution, reply);
                refuted += usize::from(reply.is_some());
                explained += usize::from(reply.is_some() && is_explained);
            }
        }
        println!("{explained} of {refuted} refuted answers are explained");
        assert!(refuted >= 3000 && 10 * explained >= 9 * refuted, "{explained} of {refuted}");
    });
}

fn why_not(moves: &str, played: &str, better: &str, reply: &str) -> String {
    let before = game(Size::Seven, moves);
    reason::why_not(&before, played.parse().unwrap(), better.parse().unwrap(), reply.parse().ok()).to_string()
}

#[test]
fn a_claim_on_the_root_that_the_winning_move_allows_too_is_not_the_fault() {
    const MOVES: &str = "c1 b1 b2 b3 a1 d1 c3 c4 d2 e2 a3 d4";
    let said = why_not(MOVES, "f2", "e3", "f3");
    assert!(!said.contains("claim the root at f3"), "{said}");
    for played in ["f2", "e3"] {
        assert!(is_true_of_last_move(
            &game(Size::Seven, &format!("{MOVES} {played}")),
            "lets Blue claim the root at f3"
        ));
    }
}

#[test]
fn between_two_waiting_moves_the_reason_is_the_count() {
    const MOVES: &str = "d2 e2 c2 f2 f3 g2 c3 f4 f1 e4 c1 b3 g4 f5 d4 d5 d6 e6 b1 b4 a4 b5 d7 b6";
    let before = game(Size::Seven, MOVES);
    let waiting = qbf::teaching::tactics::waiting_squares(before.position());
    let said: Vec<_> = waiting.iter().map(|played| why_not(MOVES, &played.to_string(), "c7", "")).collect();
    let is_count = |said: &String| said.contains("an odd number. Instead, c7 leaves");
    assert!(said.iter().any(is_count), "{said:?}");
}
