//! Play from behind, and the plain search that stands for a fallible opponent.

use qbf::engine::baseline::Uct;
use qbf::engine::net::Evaluation;
use qbf::engine::search::{Graph, Search};
use qbf::engine::state::State;
use qbf::engine::tools::Solver;
use qbf::engine::traps::{TrapGuide, Traps};
use qbf::engine::{Goal, Knowledge, Level, Random};
use qbf::rules::{Colour, Game, Move, Size};
use rand::SeedableRng;

use crate::{ask, casual_games, engine, trapping_engine};

/// Undecided positions near the end of 9×9 games, each with its winner under best play.
fn endgames() -> impl Iterator<Item = (Game, Colour)> {
    casual_games(Size::Nine, 150).zip(0..).filter_map(|(game, at)| {
        let game = game.truncated(game.moves().len().max(18) - 2 - at % 14);
        let (proof, _) = (!game.is_over())
            .then(|| Solver::afresh(&Knowledge::embedded().solver_weights, &State::of(&game), 5000))??;
        Some((game.clone(), proof.score.winner(game.position().turn())?))
    })
}

#[test]
fn plain_search_proves_only_what_is_true() {
    let mut proofs = 0;
    for (game, winner) in endgames() {
        let mut search = Uct::new(&game, Random::seed_from_u64(0));
        search.run(3000);
        let answer = search.answer();
        assert!(answer.proven.is_none_or(|proven| proven == winner), "{:?}", game.moves());
        assert_eq!(search.contenders().next().map(|(square, _)| Move::Place(square)), Some(answer.best));
        proofs += usize::from(answer.proven.is_some());
    }
    assert!(proofs >= 30, "{proofs}");
}

#[test]
fn a_search_for_traps_proves_only_what_is_true() {
    let (knowledge, mut graph, mut evaluation) = (Knowledge::embedded(), Graph::new(4000), Evaluation::default());
    let mut proofs = [0; 2];
    for (game, winner) in endgames() {
        let (state, mover) = (&State::of(&game), game.position().turn());
        let guide = TrapGuide { main: &knowledge.weights, traps: &Traps::embedded().weights, trapper: mover };
        graph.clear();
        let search = Search::start(&graph, &mut evaluation, state, guide).unwrap();
        search.run(&mut evaluation, 2000);
        if let Some(proven) = graph.score(search.root).winner(mover) {
            assert_eq!(proven, winner, "{:?}", game.moves());
            proofs[usize::from(proven == mover)] += 1;
        }
    }
    assert!(proofs.iter().all(|&count| count >= 10), "{proofs:?}");
}

#[test]
fn the_opponents_weights_foresee_the_reply_of_plain_search_better_than_the_main_ones() {
    let (knowledge, mut evaluation, mut surprises) = (Knowledge::embedded(), Evaluation::default(), [0.0; 2]);
    for (game, at) in casual_games(Size::Nine, 300).zip(0..) {
        let game = game.truncated((game.moves().len() - 1).min(4 + at % 16));
        let (state, mut search) = (State::of(&game), Uct::new(&game, Random::seed_from_u64(0)));
        search.run(3000);
        let reply = state.distinct(search.contenders().next().unwrap().0);
        for (weights, surprise) in [&Traps::embedded().weights.opponent, &knowledge.weights].iter().zip(&mut surprises)
        {
            evaluation.evaluate_real_moves(weights, &state);
            let total: f32 = evaluation.policy.iter().map(|logit| logit.exp()).sum();
            *surprise +=
                total.ln() - evaluation.policy[evaluation.choices.iter().position(|&play| play == reply).unwrap()];
        }
    }
    assert!(surprises[0] < 0.95 * surprises[1], "{surprises:?}");
}

#[test]
fn master_turns_to_traps_only_when_they_are_on_and_it_is_lost() {
    let (mut engines, mut traps) = ([engine(), trapping_engine()], 0);
    for (game, winner) in endgames() {
        let mut both = |goal| {
            engines.each_mut().map(|engine| {
                engine.forget();
                ask(engine, &game, goal, 20_000, 0)
            })
        };
        let ([plain, trapping], [plain_hint, hint]) = (both(Goal::Play(Level::MASTER)), both(Goal::Hint));
        assert_eq!(hint, plain_hint);
        if winner == game.position().turn() {
            assert_eq!(trapping.candidates[0].proven, Some(winner), "{:?}", game.moves());
        } else {
            traps += usize::from(trapping.best != plain.best);
        }
    }
    assert!(traps >= 3, "{traps}");
}
