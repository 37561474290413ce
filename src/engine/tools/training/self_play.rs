//! Games of the search against itself, with enough blunders to show the network what a search will meet.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::games::{PlayedGame, Turn};
use super::searcher::{Searcher, experiment, preference};
use super::target::{Target, with_hindsight};
use super::{Course, Schedule, adam};
use crate::engine::Random;
use crate::engine::net::{FloatWeights, Weights};
use crate::engine::search::{BestPlay, Edge, NodeId, Search, ranked};
use crate::engine::state::State;
use crate::engine::tools::matches::{Contestant, Greedy, random_root};
use crate::engine::tools::weights_file::{WEIGHTS_FILE, shipped_solver};
use crate::rules::{Game, Size};

const HINDSIGHT: f32 = 0.8;
const SIZES: [(Size, u32); 4] = [(Size::Seven, 1), (Size::Nine, 5), (Size::Eleven, 6), (Size::Thirteen, 8)];
/// A bare root mostly decides the game, and a decided game teaches little. The other games are dealt a few random
/// moves, until the log odds are no further from even than this.
const BARE_ROOTS: f64 = 0.2;
const CONTESTED: f32 = 1.0;
/// The chance of a move drawn at random. It is higher for a side that is far ahead, to bring the game back to life.
const BLUNDERS: f64 = 0.008;
const BLUNDERS_WHEN_AHEAD: f64 = 0.04;
const FAR_AHEAD: f32 = 0.9;
/// The chance of a move drawn in proportion to its visits.
const EXPERIMENTS: f64 = 0.3;
/// The opening moves, which are all experiments.
const OPENING: usize = 8;

pub struct SelfPlay;

impl Course for SelfPlay {
    type Players = Weights;

    const FILE: &str = WEIGHTS_FILE;
    /// The file of games keeps the name of its release.
    const SCHEDULES: &[Schedule] = &[Schedule { games: "judge.games", repeats: 4, rate: 0.001 }];

    fn first_networks(&self, random: &mut Random) -> Vec<FloatWeights> {
        vec![adam::random_weights(random), shipped_solver()]
    }

    fn players(networks: &[FloatWeights]) -> Weights {
        Weights::new(&networks[0])
    }

    fn play(&self, weights: &Weights, searcher: &mut Searcher) -> Vec<PlayedGame> {
        vec![play(searcher, weights)]
    }
}

fn play(searcher: &mut Searcher, weights: &Weights) -> PlayedGame {
    let mut game = searcher.new_game(&SIZES);
    if !searcher.random.random_bool(BARE_ROOTS) {
        game = contested_opening(game.size(), searcher, weights).unwrap_or(game);
    }
    let mut state = State::of(&game);
    let mut targets = Vec::new();
    while let Some(node) = search(searcher, weights, &mut state) {
        let edges = ranked(&searcher.graph, node);
        let best = edges[0];
        let chosen = choose(&edges, targets.len(), &mut searcher.random);
        let preferences = searcher.graph.edges_of(node).iter().map(|edge| preference(edge, best)).collect();
        targets.push(Target::of_search(best, chosen, preferences));
        state.play(chosen.play());
    }
    let dealt = game.placements().skip(1).map(Turn::dealt);
    PlayedGame::new(&game, dealt.chain(with_hindsight(&targets, HINDSIGHT)).collect())
}

fn contested_opening(size: Size, searcher: &mut Searcher, weights: &Weights) -> Option<Game> {
    const TRIES: usize = 50;
    let Searcher { evaluation, random, .. } = searcher;
    for _ in 0..TRIES {
        let mut game = random_root(size, random);
        let fewest_moves = random.random_range(2..OPENING);
        while game.moves().len() <= size.side().into() && game.play(Greedy.choose(&game, random)).is_ok() {
            if game.moves().len() >= fewest_moves && !game.is_over() {
                evaluation.evaluate_real_moves(weights, &State::of(&game));
                if evaluation.log_odds.abs() < CONTESTED {
                    return Some(game);
                }
            }
        }
    }
    None
}

/// Simplifies and searches the state, unless the game is decided.
fn search(searcher: &mut Searcher, weights: &Weights, state: &mut State) -> Option<NodeId> {
    if state.simplify().is_some() {
        return None;
    }
    state.list_choices(&mut searcher.evaluation.choices);
    if searcher.evaluation.choices.is_empty() {
        return None;
    }
    searcher.evaluation.evaluate(weights, state);
    let root = searcher.add_root(state)?;
    Search { graph: &searcher.graph, root, state, guide: BestPlay::unaided(weights) }
        .run(&mut searcher.evaluation, searcher.descents);
    Some(root)
}

fn choose<'a>(ranked: &[&'a Edge], turn: usize, random: &mut Random) -> &'a Edge {
    let blunders = if ranked[0].score().chance() > FAR_AHEAD { BLUNDERS_WHEN_AHEAD } else { BLUNDERS };
    if ranked[0].score().is_lost() || random.random_bool(blunders) {
        ranked.choose(random).map_or(ranked[0], |edge| edge)
    } else if turn < OPENING || random.random_bool(EXPERIMENTS) {
        experiment(ranked, random)
    } else {
        ranked[0]
    }
}
