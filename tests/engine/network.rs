//! The network and its training.

use std::fs;

use qbf::engine::net::layout::{MATRIX_ROWS, ROWS};
use qbf::engine::net::{Evaluation, FloatWeights, Shape, Vector, WIDTH, Weights, sigmoid};
use qbf::engine::proof::{Prover, Status, TranspositionTable};
use qbf::engine::state::{State, Symmetry};
use qbf::engine::tools::training::{Plan, Progress, train, train_solver};
use qbf::engine::traps::making::spar;
use qbf::engine::{Knowledge, Random, score::Score};
use qbf::rules::Size;
use rand::{RngExt, SeedableRng};

use crate::{casual_games, game};

const WEIGHTS: &[u8] = include_bytes!("../../assets/engine/weights.bin");

fn undecided(mut state: State) -> Option<(State, Evaluation)> {
    let mut evaluation = Evaluation::default();
    state.simplify().is_none().then(|| state.list_choices(&mut evaluation.choices)).map(|()| (state, evaluation))
}

/// Simplified states from three or more moves before the end of a game, each with its mover's proven score.
fn solved_endgames(size: Size, spread: usize) -> Vec<(State, Score)> {
    let solved = |(game, at): (qbf::rules::Game, usize)| {
        let state = State::of(&game.truncated(game.moves().len().saturating_sub(3 + at % spread).max(1)));
        let ((state, _), table) = (undecided(state)?, TranspositionTable::new(1 << 16));
        Prover::default().run_simplified(&table, &Knowledge::embedded().solver_weights, &state, 500);
        let Status::Proven(score) = table.get(state.key())? else { return None };
        Some((state, score))
    };
    casual_games(size, 300).zip(0..).filter_map(solved).collect()
}

fn mean_error(weights: &Weights, endgames: &[(State, Score)], error: fn(&Evaluation, Score) -> f32) -> f32 {
    let mut evaluation = Evaluation::default();
    let errors = endgames.iter().map(|(state, score)| {
        evaluation.evaluate_value(weights, state);
        error(&evaluation, *score).powi(2)
    });
    errors.sum::<f32>() / endgames.len() as f32
}

fn value_error(weights: &Weights, endgames: &[(State, Score)]) -> f32 {
    mean_error(weights, endgames, |evaluation, score| sigmoid(evaluation.log_odds) - score.chance())
}

/// The smallest proofs are found without the network, so it has not learned them.
fn size_error(weights: &Weights, endgames: &[(State, Score)]) -> f32 {
    let large: Vec<_> = endgames.iter().filter(|(_, score)| score.proof_size() > Some(30.0)).cloned().collect();
    mean_error(weights, &large, |own, score| {
        own.log_proof_sizes[usize::from(score.is_won())] - score.proof_size().unwrap().ln()
    })
}

#[test]
fn vector_and_portable_instructions_give_the_same_bits() {
    let weights = &Knowledge::embedded().weights;
    for game in Size::ALL.into_iter().flat_map(|size| casual_games(size, 10)) {
        for (state, mut evaluation) in
            (1..game.moves().len()).filter_map(|count| undecided(State::of(&game.truncated(count))))
        {
            evaluation.evaluate(weights, &state);
            let fastest = (evaluation.log_odds, evaluation.policy.clone());
            evaluation.evaluate_portably(weights, &state);
            assert_eq!(fastest, (evaluation.log_odds, evaluation.policy));
        }
    }
}

#[test]
fn weights_of_either_shape_lose_at_most_half_a_step_when_saved() {
    let mut random = Random::seed_from_u64(0);
    let mut weights = |shape: Shape| {
        let mut weight = |row| if shape.has(row) { random.random_range(-1.0..1.0) } else { 0.0 };
        FloatWeights { shape, rows: (0..ROWS).map(|row| Vector([row; WIDTH].map(&mut weight))).collect() }
    };
    for fulls in 0..=3 {
        let saved: Vec<_> = (0..3).map(|at| weights(if at < fulls { Shape::Full } else { Shape::Light })).collect();
        let bytes = FloatWeights::to_bytes(&saved);
        assert!(Weights::from_bytes::<2>(&bytes).is_none() && Weights::from_bytes::<3>(&bytes).is_some());
        for (saved, read) in saved.iter().zip(FloatWeights::from_bytes(&bytes).unwrap()) {
            assert_eq!(saved.shape, read.shape);
            for (row, (saved, read)) in saved.rows.iter().zip(&read.rows).enumerate() {
                let steps = if row < MATRIX_ROWS { 127.0 } else { 15.0 };
                assert!(saved.0.iter().zip(read.0).all(|(saved, read)| (saved - read).abs() < 0.51 / steps), "{row}");
            }
        }
    }
}

#[test]
fn networks_that_are_saved_again_do_not_change() {
    assert!(FloatWeights::to_bytes(&FloatWeights::from_bytes(WEIGHTS).unwrap()) == WEIGHTS);
}

#[test]
fn a_light_network_judges_the_same_once_it_is_made_full() {
    let light = FloatWeights::from_bytes(WEIGHTS).unwrap().pop().unwrap();
    assert_eq!(light.shape, Shape::Light);
    let networks = [Weights::new(&light), Weights::new(&FloatWeights { shape: Shape::Full, ..light })];
    for game in casual_games(Size::Eleven, 10) {
        for (state, mut evaluation) in
            (1..game.moves().len()).filter_map(|count| undecided(State::of(&game.truncated(count))))
        {
            let [light, full] = networks.each_ref().map(|weights| {
                evaluation.evaluate(weights, &state);
                (evaluation.log_odds, evaluation.policy.clone())
            });
            assert_eq!(light, full);
        }
    }
}

#[test]
fn only_a_full_network_sees_which_roots_lie_on_a_long_diagonal() {
    let knowledge = Knowledge::embedded();
    let reds_odds = |weights, root| {
        let mut evaluation = Evaluation::default();
        evaluation.evaluate_real_moves(weights, &State::of(&game("13", root)));
        -evaluation.log_odds
    };
    for (on, off) in [("g7", "f7"), ("e5", "e7"), ("f6", "e6")] {
        assert_eq!(reds_odds(&knowledge.level_weights, on), reds_odds(&knowledge.level_weights, off));
        assert!(reds_odds(&knowledge.weights, on) > reds_odds(&knowledge.weights, off) + 1.0, "{on} {off}");
    }
}

#[test]
fn the_shipped_weights_call_endgames_and_the_solvers_foresee_their_proofs() {
    let (knowledge, endgames) = (Knowledge::embedded(), solved_endgames(Size::Nine, 20));
    for weights in [&knowledge.weights, &knowledge.solver_weights] {
        assert!(value_error(weights, &endgames) < 0.1, "{}", value_error(weights, &endgames));
    }
    let [solvers, players] = [&knowledge.solver_weights, &knowledge.weights].map(|net| size_error(net, &endgames));
    assert!(solvers < 0.5 * players, "{solvers} against {players}");
}

#[test]
fn mirror_images_get_the_same_value() {
    let weights = &Knowledge::embedded().weights;
    for game in casual_games(Size::Eleven, 30) {
        let value = |symmetry: Symmetry| {
            let image = game.placements().take(25).map(|square| symmetry.apply(game.size(), square));
            let (state, mut evaluation) = undecided(State::new(game.size(), image))?;
            evaluation.evaluate(weights, &state);
            Some(evaluation.log_odds)
        };
        let values: Vec<f32> = Symmetry::all().filter_map(value).collect();
        assert!(values.iter().all(|&value| value == values[0]), "{values:?}");
    }
}

#[test]
fn training_from_nothing_learns_to_call_endgames_and_resumes() {
    let (folder, endgames) = (tempfile::tempdir().unwrap(), solved_endgames(Size::Seven, 4));
    let run = |sparring: Option<u64>, positions, file| {
        let (plan, mut total) = (Plan { positions, nodes: 20, threads: 1, seed: positions as u64 }, 0);
        let report = |progress: &Progress| total = progress.positions;
        match sparring {
            Some(playouts) => spar(folder.path(), &plan, playouts, report).unwrap(),
            None => train(folder.path(), &plan, report).unwrap(),
        }
        (Weights::from_bytes::<2>(&fs::read(folder.path().join(file)).unwrap()).unwrap(), total)
    };
    let self_play = |positions| {
        let ([weights, _], total) = run(None, positions, "weights.bin");
        (value_error(&weights, &endgames), total)
    };
    let ((raw, first), (trained, total)) = (self_play(1), self_play(60_000));
    assert!(total >= first + 60_000 && trained < 0.8 * raw, "{trained} {raw}");
    let (resumed, _) = self_play(1);
    assert!(resumed < 0.8 * raw, "{resumed} {raw}");

    fs::remove_file(folder.path().join("weights.bin")).unwrap();
    let (relearned, _) = self_play(1);
    assert!(relearned < 0.8 * raw, "{relearned} {raw}");

    let ([trapper, opponent], _) = run(Some(120), 1, "traps.bin");
    let [main, _] = Weights::from_bytes(&fs::read(folder.path().join("weights.bin")).unwrap()).unwrap();
    let mut evaluation = Evaluation::default();
    for (one, other) in [(&trapper, &main), (&opponent, &main), (&trapper, &opponent)] {
        let as_one_sees = |(state, _): &(State, Score)| {
            evaluation.evaluate_value(one, state);
            (state.clone(), Score::Chance(sigmoid(evaluation.log_odds)))
        };
        let difference = value_error(other, &endgames.iter().map(as_one_sees).collect::<Vec<_>>());
        assert!(difference > 1e-5, "{difference}");
    }
}

#[test]
fn training_on_proofs_learns_their_sizes_and_leaves_the_searchs_weights_alone() {
    let (file, endgames) = (tempfile::NamedTempFile::new().unwrap().into_temp_path(), solved_endgames(Size::Nine, 20));
    let main = FloatWeights::from_bytes(WEIGHTS).unwrap().pop().unwrap();
    fs::write(&file, FloatWeights::to_bytes(&[main.clone(), main])).unwrap();
    train_solver(&file, 20_000, 0, |_| ()).unwrap();
    let errors = Weights::from_bytes::<2>(&fs::read(&file).unwrap()).unwrap().map(|own| size_error(&own, &endgames));
    assert_eq!(errors[0], size_error(&Knowledge::embedded().level_weights, &endgames));
    assert!(errors[1] < 0.8 * errors[0], "{errors:?}");
}
