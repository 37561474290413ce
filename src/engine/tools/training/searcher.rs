//! What both kinds of training game are played with.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::Random;
use crate::engine::net::Evaluation;
use crate::engine::search::{Edge, Graph, NodeId};
use crate::engine::state::State;
use crate::engine::tools::matches::random_root;
use crate::rules::{Game, Size};

/// The root's logits shrink by this factor and gain noise, so that every move is tried at times.
const OPENNESS: f32 = 0.7;
const NOISE: f32 = 0.5;

pub struct Searcher {
    pub graph: Graph,
    pub evaluation: Evaluation,
    pub random: Random,
    /// The size of the search behind each move.
    pub descents: u32,
}

impl Searcher {
    pub fn new(seed: u64, descents: u32) -> Self {
        let graph = Graph::new((descents as usize + 64) * 1024);
        Self { graph, evaluation: Evaluation::default(), random: Random::seed_from_u64(seed), descents }
    }

    /// Any root, on a board drawn by its weight.
    pub fn new_game(&mut self, sizes: &[(Size, u32)]) -> Game {
        self.graph.clear();
        let size = sizes.choose_weighted(&mut self.random, |size| size.1).map_or(Size::default(), |size| size.0);
        random_root(size, &mut self.random)
    }

    /// Makes a root of the evaluation last made, with noise.
    pub fn add_root(&mut self, state: &State) -> Option<NodeId> {
        let Self { evaluation, random, .. } = self;
        evaluation.policy.iter_mut().for_each(|logit| *logit = *logit * OPENNESS - random.random::<f32>() * NOISE);
        self.graph.add(None, state, evaluation)
    }
}

/// One of a root's edges, drawn by how much the search likes it.
pub fn experiment<'a>(ranked: &[&'a Edge], random: &mut Random) -> &'a Edge {
    ranked.choose_weighted(random, |edge| preference(edge, ranked[0])).map_or(ranked[0], |edge| edge)
}

/// How much the search likes a move, from 0 to about 1 for the best.
pub fn preference(edge: &Edge, best: &Edge) -> f32 {
    let score = edge.score();
    if score.is_won() {
        1.0
    } else if score.is_lost() || best.score().is_won() {
        0.0
    } else {
        // Fewer visits than the best may come from the prior alone. Leaning on the score takes them away.
        let visits = edge.visits.get() as f32 / best.visits.get().max(1) as f32;
        visits * (3.0 * (score.chance() - best.score().chance()).min(0.0)).exp()
    }
}
