//! Games of the search against itself, with enough blunders to show the network what a search will meet.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::games::PlayedGame;
use super::searcher::{Searcher, experiment, preference};
use super::target::{Target, with_hindsight};
use super::{Course, Schedule, adam};
use crate::engine::Random;
use crate::engine::net::{FloatWeights, Weights};
use crate::engine::search::{BestPlay, Edge, NodeId, Search, ranked};
use crate::engine::state::State;
use crate::engine::tools::weights_file::{WEIGHTS_FILE, shipped_solver};
use crate::rules::Size;

const HINDSIGHT: f32 = 0.75;
const SIZES: [(Size, u32); 4] = [(Size::Seven, 4), (Size::Nine, 8), (Size::Eleven, 4), (Size::Thirteen, 4)];
/// The chance of a move drawn at random, and of one drawn in proportion to its visits.
const BLUNDERS: f64 = 0.04;
const EXPERIMENTS: f64 = 0.3;
/// The opening moves, which are all experiments.
const OPENING: usize = 8;

pub struct SelfPlay;

impl Course for SelfPlay {
    type Players = Weights;

    const FILE: &str = WEIGHTS_FILE;
    /// The file of games keeps the name of its release.
    const SCHEDULES: &[Schedule] = &[Schedule { games: "judge.games", repeats: 5, rate: 0.002 }];

    fn first_networks(&self, random: &mut Random) -> [FloatWeights; 2] {
        [adam::random_weights(random), shipped_solver()]
    }

    fn players([main, _]: &[FloatWeights; 2]) -> Weights {
        Weights::new(main)
    }

    fn play(&self, weights: &Weights, searcher: &mut Searcher) -> Vec<PlayedGame> {
        vec![play(searcher, weights)]
    }
}

fn play(searcher: &mut Searcher, weights: &Weights) -> PlayedGame {
    let game = searcher.new_game(&SIZES);
    let (mut state, mut targets) = (State::of(&game), Vec::new());
    while let Some(node) = search(searcher, weights, &mut state) {
        let edges = ranked(&searcher.graph, node);
        let (best, chosen) = (edges[0], choose(&edges, targets.len(), &mut searcher.random));
        let preferences = searcher.graph.edges_of(node).iter().map(|edge| preference(edge, best)).collect();
        targets.push(Target::of_search(best, chosen, preferences));
        state.play(chosen.play());
    }
    PlayedGame::new(&game, with_hindsight(&targets, HINDSIGHT))
}

/// Simplifies and searches the state, unless the game is decided.
fn search(searcher: &mut Searcher, weights: &Weights, state: &mut State) -> Option<NodeId> {
    state.simplify().is_none().then(|| state.list_choices(&mut searcher.evaluation.choices))?;
    (!searcher.evaluation.choices.is_empty()).then(|| searcher.evaluation.evaluate(weights, state))?;
    let root = searcher.add_root(state)?;
    Search { graph: &searcher.graph, root, state, guide: BestPlay::unaided(weights) }
        .run(&mut searcher.evaluation, searcher.descents);
    Some(root)
}

fn choose<'a>(ranked: &[&'a Edge], turn: usize, random: &mut Random) -> &'a Edge {
    if ranked[0].score().is_lost() || random.random_bool(BLUNDERS) {
        ranked.choose(random).map_or(ranked[0], |edge| edge)
    } else if turn < OPENING || random.random_bool(EXPERIMENTS) {
        experiment(ranked, random)
    } else {
        ranked[0]
    }
}
