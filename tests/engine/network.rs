//! The network, its training and the search that it guides.

use qbf::engine::Knowledge;
use qbf::engine::net::{Evaluation, Networks, sigmoid};
use qbf::engine::search::{BestPlay, Graph, Search};
use qbf::engine::state::{State, Symmetry};
use qbf::engine::tools::Solver;
use qbf::engine::tools::training::{Mode, Plan, train};
use qbf::rules::Size;

use crate::{casual_games, game};

fn undecided(mut state: State) -> Option<(State, Evaluation)> {
    let mut evaluation = Evaluation::default();
    state.simplify().is_none().then(|| state.list_choices(&mut evaluation.choices)).map(|()| (state, evaluation))
}

#[test]
fn vector_and_portable_instructions_give_the_same_bits() {
    let weights = &Knowledge::embedded().weights;
    for game in Size::ALL.into_iter().flat_map(|size| casual_games(size, 10)) {
        for (state, mut evaluation) in
            (1..game.moves().len()).filter_map(|count| undecided(State::of(&game.truncated(count))))
        {
            evaluation.evaluate(weights, &state);
            let fastest = (evaluation.log_odds, evaluation.penalties.clone());
            evaluation.evaluate_portably(weights, &state);
            assert_eq!(fastest, (evaluation.log_odds, evaluation.penalties));
        }
    }
}

#[test]
fn weights_fit_a_megabyte_and_lose_little_when_saved_again() {
    let shipped = &Knowledge::embedded().networks;
    let bytes = shipped.to_bytes();
    assert!(bytes.len() <= 1_000_000, "{}", bytes.len());
    assert!(Networks::from_bytes(&bytes[..bytes.len() - 1]).is_none());
    let read = Networks::from_bytes(&bytes).unwrap();
    for (before, after) in
        [(&shipped.main, &read.main), (&shipped.trapper, &read.trapper), (&shipped.opponent, &read.opponent)]
    {
        assert!(!before.is_blank());
        let mut pairs = before.0.iter().zip(&after.0).flat_map(|(before, after)| before.0.iter().zip(&after.0));
        assert!(pairs.all(|(before, after)| (before - after).abs() <= 0.02 * before.abs() + 1e-5));
    }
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
        assert!(values.iter().all(|value| (value - values[0]).abs() < 1e-3), "{values:?}");
    }
}

#[test]
fn a_search_that_keeps_outgrowing_its_graph_still_proves_the_result() {
    let (weights, state) = (&Knowledge::embedded().weights, State::of(&game("7", "a1 a2 b2 b3 c3")));
    let (mut graph, mut evaluation) = (Graph::new(4000), Evaluation::default());
    evaluation.evaluate_real_moves(weights, &state);
    let (mut root, mut thinnings) = (graph.add(None, &state, &evaluation).unwrap(), 0);
    while !graph.score(root).is_proven() && thinnings < 1000 {
        Search { graph: &graph, root, state: &state, guide: BestPlay::unaided(weights) }.run(&mut evaluation, 100);
        if graph.fullness() > 0.95 {
            (root, thinnings) = (graph.thin_out(root), thinnings + 1);
            assert!(graph.fullness() < 0.6);
        }
    }
    assert!(graph.score(root).is_lost() && thinnings > 0, "{:?} after {thinnings}", graph.score(root));
}

#[test]
fn training_from_nothing_learns_to_call_endgames_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let run = |mode, positions| {
        let (plan, mut total) = (Plan { mode, positions, nodes: 20, threads: 1, seed: positions as u64 }, 0);
        train(folder.path(), &plan, |progress| total = progress.positions).unwrap();
        (Networks::from_bytes(&std::fs::read(folder.path().join("weights.bin")).unwrap()).unwrap(), total)
    };
    let error = |networks: &Networks| -> f32 {
        let endgames = casual_games(Size::Seven, 300)
            .zip(0..)
            .map(|(game, at)| game.truncated(game.moves().len().max(7) - 3 - at % 4));
        let squared_error = |(state, mut evaluation): (State, Evaluation)| {
            evaluation.evaluate(&networks.main, &state);
            let (proof, _) = Solver::afresh(&Knowledge::embedded().weights, &state, 200)?;
            Some((proof.score.chance() - sigmoid(evaluation.log_odds)).powi(2))
        };
        endgames.filter_map(|game| undecided(State::of(&game))).filter_map(squared_error).sum()
    };
    let ((raw, first), (trained, total)) = (run(Mode::SelfPlay, 1), run(Mode::SelfPlay, 30_000));
    assert!(total >= first + 30_000);
    assert!(error(&trained) < 0.8 * error(&raw), "{} {}", error(&trained), error(&raw));

    std::fs::remove_file(folder.path().join("weights.bin")).unwrap();
    let (relearned, _) = run(Mode::SelfPlay, 1);
    assert!(error(&relearned) < 0.8 * error(&raw), "{} {}", error(&relearned), error(&raw));

    let (sparred, _) = run(Mode::Sparring { playouts: 120 }, 1);
    for (after, before) in [(&sparred.trapper, &relearned.trapper), (&sparred.opponent, &relearned.opponent)] {
        assert!(after.0 != before.0 && after.0 != sparred.main.0);
    }
}
