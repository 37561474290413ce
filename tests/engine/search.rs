//! The best-first search.

use qbf::engine::net::Evaluation;
use qbf::engine::search::{BestPlay, Graph, Search};
use qbf::engine::tools::Solver;
use qbf::engine::{Knowledge, state::State};
use qbf::rules::Size;

use crate::{casual_games, game};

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
fn descents_that_start_below_the_root_are_all_counted_there() {
    let (weights, state) = (&Knowledge::embedded().weights, State::of(&game("13", "f6 f7")));
    for allowance in [0.0, 0.06, 1.0] {
        let (graph, mut evaluation) = (Graph::new(10_000), Evaluation::default());
        let guide = BestPlay { weights, known: |_| None, allowance };
        let search = Search::start(&graph, &mut evaluation, &state, guide).unwrap();
        for turn in 1..=10 {
            assert!(search.run(&mut evaluation, 333) <= 333);
            assert_eq!(graph.node(search.root).visits.get(), 1 + 333 * turn, "{allowance}");
        }
    }
}

#[test]
fn what_a_search_proves_does_not_depend_on_its_allowance() {
    let knowledge = Knowledge::embedded();
    let mut proven = 0;
    for game in casual_games(Size::Seven, 150) {
        let state = State::of(&game.truncated(game.moves().len().saturating_sub(16).max(1)));
        let Some((proof, _)) = Solver::afresh(&knowledge.solver_weights, &state, 2000) else { continue };
        for allowance in [0.0, 0.06, 1.0] {
            let (graph, mut evaluation) = (Graph::new(20_000), Evaluation::default());
            let guide = BestPlay { weights: &knowledge.weights, known: |_| None, allowance };
            let search = Search::start(&graph, &mut evaluation, &state, guide).unwrap();
            search.run(&mut evaluation, 5000);
            if let Some(winner) = graph.score(search.root).winner(state.turn) {
                assert_eq!(Some(winner), proof.score.winner(state.turn));
                proven += usize::from(graph.node(search.root).visits.get() > 100);
            }
        }
    }
    assert!(proven > 30, "{proven}");
}
