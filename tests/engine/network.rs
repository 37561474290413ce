//! The network, its training and the search that it guides.

use std::time::Duration;

use qbf::engine::net::{Networks, Opinion};
use qbf::engine::search::{Graph, Search};
use qbf::engine::state::{State, Symmetry};
use qbf::engine::workshop::training::{Plan, Pupil, train};
use qbf::engine::Knowledge;
use qbf::rules::Size;

use crate::{casual_games, game};

fn undecided(mut state: State) -> Option<(State, Opinion)> {
    let mut opinion = Opinion::default();
    state.simplify().is_none().then(|| state.list_choices(&mut opinion.choices)).map(|()| (state, opinion))
}

#[test]
fn vector_and_portable_instructions_give_the_same_bits() {
    let weights = &Knowledge::embedded().networks.judge;
    for game in Size::ALL.into_iter().flat_map(|size| casual_games(size, 10)) {
        for (state, mut opinion) in (1..game.moves().len()).filter_map(|count| undecided(State::of(&game.truncated(count)))) {
            opinion.form(weights, &state);
            let fastest = (opinion.log_odds, opinion.doubts.clone());
            opinion.form_portably(weights, &state);
            assert_eq!(fastest, (opinion.log_odds, opinion.doubts));
        }
    }
}

#[test]
fn mirror_images_get_the_same_value() {
    let weights = &Knowledge::embedded().networks.judge;
    for game in casual_games(Size::Eleven, 30) {
        let value = |symmetry: Symmetry| {
            let image = game.placements().take(25).map(|square| symmetry.apply(game.size(), square));
            let (state, mut opinion) = undecided(State::new(game.size(), image))?;
            opinion.form(weights, &state);
            Some(opinion.log_odds)
        };
        let values: Vec<f32> = Symmetry::all().filter_map(value).collect();
        assert!(values.iter().all(|value| (value - values[0]).abs() < 1e-3), "{values:?}");
    }
}

#[test]
fn a_search_that_keeps_outgrowing_its_graph_still_proves_the_result() {
    let (weights, state) = (&Knowledge::embedded().networks.judge, State::of(&game("7", "a1 a2 b2 b3 c3")));
    let (mut graph, mut opinion) = (Graph::new(4000), Opinion::default());
    opinion.form_for_real_moves(weights, &state);
    let (mut root, mut thinnings) = (graph.add(None, &state, &opinion).unwrap(), 0);
    while !graph.score(root).is_proven() && thinnings < 1000 {
        Search { graph: &graph, weights, root, state: &state, known: |_| None }.run(&mut opinion, 100);
        if graph.fullness() > 0.95 {
            (root, thinnings) = (graph.thin_out(root), thinnings + 1);
            assert!(graph.fullness() < 0.6);
        }
    }
    assert!(graph.score(root).is_lost() && thinnings > 0, "{:?} after {thinnings}", graph.score(root));
}

#[test]
fn training_from_nothing_learns_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    // With no time at all, a run is a single round.
    let run = |pupil, nodes, seed| {
        let mut last = None;
        let plan = Plan { pupil, duration: Duration::ZERO, nodes, threads: 1, seed };
        train(folder.path(), &plan, |progress| last = Some((progress.positions, progress.value_divergence()))).unwrap();
        last.unwrap()
    };
    let networks = || Networks::from_bytes(&std::fs::read(folder.path().join("weights.bin")).unwrap()).unwrap();
    let rounds: Vec<_> = (0..12).map(|seed| run(Pupil::Judge, 20, seed)).collect();
    assert!(rounds.is_sorted_by(|a, b| a.0 < b.0), "{rounds:?}");
    assert!(rounds[11].1 < 0.8 * rounds[0].1, "{rounds:?}");

    let before = networks();
    run(Pupil::Guile, 50, 0);
    assert!(networks().guile.0 != before.guile.0 && networks().guile.0 != networks().judge.0);
}
