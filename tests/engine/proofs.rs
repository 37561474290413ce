//! The solver, and the two searches' own proofs.

use qbf::engine::state::State;
use qbf::engine::tools::{Solver, estimate};
use qbf::engine::{Engine, Goal, Knowledge, roots};
use qbf::rules::Colour;

use crate::{ask, engine, game, solved_positions};

#[test]
fn the_solver_finds_a_listed_winning_move_in_every_solved_position() {
    let knowledge = Knowledge::embedded();
    for (game, winning) in solved_positions() {
        let (proof, _) = Solver::afresh(&knowledge.solver_weights, &State::of(&game), 500_000).unwrap();
        assert!(proof.score.is_won() && winning.contains(&proof.best), "{:?}", game.moves());
    }
}

#[test]
fn analysis_never_marks_a_move_wrongly_with_or_without_knowledge() {
    for (mut engine, work, least_marks) in [(engine(), 5000, 200), (Engine::new(None, 1), 5000, 5)] {
        let mut marks = 0;
        for (game, winning) in solved_positions() {
            let mover = game.position().turn();
            for candidate in ask(&mut engine, &game, Goal::Analyse, work, 0).candidates {
                let winner = if winning.contains(&candidate.square) { mover } else { !mover };
                assert!(candidate.proven.is_none_or(|proven| proven == winner), "{candidate:?} in {:?}", game.moves());
                marks += usize::from(candidate.proven.is_some());
            }
        }
        assert!(marks >= least_marks, "{marks}");
    }
}

#[test]
fn threads_that_share_a_cramped_table_prove_the_same_results() {
    let knowledge = Knowledge::embedded();
    for (root, winner) in [("a1", Colour::Red), ("b1", Colour::Blue)] {
        let mut solver = Solver::new(&knowledge.solver_weights, 100_000, 4);
        let proof = solver.solve(&State::of(&game("7", root)), 5_000_000).unwrap();
        assert_eq!(proof.score.winner(Colour::Blue), Some(winner));
    }
}

#[test]
fn random_lines_estimate_the_size_of_a_proof() {
    let game = game("7", "b2");
    let sizes: Vec<f64> = estimate::proof_sizes(&game, Colour::Red, 0).take(20).flatten().collect();
    let size = roots::score(game.size(), "b2".parse().unwrap()).proof_size().unwrap();
    let ratio = sizes.iter().sum::<f64>() / sizes.len() as f64 / f64::from(size);
    assert!(sizes.len() == 20 && (0.25..4.0).contains(&ratio), "{ratio}");
}

#[test]
fn a_saved_proof_resumes_where_it_stopped() {
    let (knowledge, state) = (Knowledge::embedded(), State::of(&game("7", "a1")));
    let solver = || Solver::new(&knowledge.solver_weights, 1 << 22, 1);
    let mut whole = solver();
    whole.solve(&state, u64::MAX).unwrap();

    let (mut first, mut second, folder) = (solver(), solver(), tempfile::tempdir().unwrap());
    first.solve(&state, whole.work() * 3 / 4).unwrap_err();
    first.save(&folder.path().join("proof")).unwrap();
    second.resume(&folder.path().join("proof")).unwrap();
    assert!(second.solve(&state, whole.work() * 2 / 3).unwrap().score.is_lost());
}
