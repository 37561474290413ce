//! Games of the search against itself, with enough blunders to show the network what a search will meet.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::games::{PlayedGame, Turn};
use crate::engine::Random;
use crate::engine::net::{Opinion, Weights};
use crate::engine::score::Score;
use crate::engine::search::{Edge, Graph, NodeId, Search, ranked};
use crate::engine::state::{Play, State};
use crate::rules::{Size, Square};

const SIZES: [(Size, u32); 4] = [(Size::Seven, 4), (Size::Nine, 8), (Size::Eleven, 4), (Size::Thirteen, 4)];
/// The chance of a move drawn at random, and of one drawn in proportion to its visits.
const BLUNDERS: f64 = 0.04;
const EXPERIMENTS: f64 = 0.3;
/// The opening moves, which are all experiments.
const OPENING: usize = 8;
/// How much of a position's target comes from the rest of the game instead of its own search.
const HINDSIGHT: f32 = 0.75;
/// The root's doubts shrink by this factor and gain noise, so that every move is tried at times.
const OPENNESS: f32 = 0.7;

pub struct SelfPlay {
    graph: Graph,
    opinion: Opinion,
    random: Random,
    descents: u32,
}

impl SelfPlay {
    pub fn new(seed: u64, descents: u32) -> Self {
        let graph = Graph::new((descents as usize + 2) * 256);
        Self { graph, opinion: Opinion::default(), random: Random::seed_from_u64(seed), descents }
    }

    pub fn play(&mut self, weights: &Weights) -> PlayedGame {
        self.graph.clear();
        let size = SIZES.choose_weighted(&mut self.random, |size| size.1).map_or(Size::Nine, |size| size.0);
        let squares: Vec<Square> = size.squares().collect();
        let root = squares[self.random.random_range(0..squares.len())];
        let mut state = State::new(size, [root]);
        let (mut turns, mut scores) = (Vec::new(), Vec::new());
        while let Some(node) = self.search(weights, &mut state) {
            let edges = ranked(&self.graph, node);
            let (best, chosen) = (edges[0], choose(&edges, turns.len(), &mut self.random));
            let shares = self.graph.edges(self.graph.node(node)).iter().map(|edge| share(edge, best)).collect();
            turns.push(Turn { play: chosen.play(), chance: 0, shares });
            scores.push((best.score(), (chosen.visits.get() * 8 > best.visits.get()).then(|| chosen.score())));
            state.play(chosen.play());
        }
        let mut later = None;
        for (turn, (best, chosen)) in turns.iter_mut().zip(scores).rev() {
            let surprise = later.zip(chosen).map_or(0.0, |(later, chosen)| 1.0 - later - chosen.chance());
            let chance = if best.is_proven() { best } else { Score(best.0 + HINDSIGHT * surprise) }.chance();
            turn.chance = (chance * 255.0).round() as u8;
            later = Some(chance);
        }
        PlayedGame { size, root: Play::place(root), turns }
    }

    /// Simplifies and searches the state, unless the game is decided.
    fn search(&mut self, weights: &Weights, state: &mut State) -> Option<NodeId> {
        state.simplify().is_none().then(|| state.list_choices(&mut self.opinion.choices))?;
        (!self.opinion.choices.is_empty()).then(|| self.opinion.form(weights, state))?;
        self.opinion.doubts.iter_mut().for_each(|doubt| *doubt = *doubt * OPENNESS + self.random.random::<f32>() * 0.5);
        let root = self.graph.add(None, state, &self.opinion)?;
        Search { graph: &self.graph, weights, root, state, known: |_| None }.run(&mut self.opinion, self.descents);
        Some(root)
    }
}

fn choose<'a>(ranked: &[&'a Edge], turn: usize, random: &mut Random) -> &'a Edge {
    let best = ranked[0];
    let chosen = if best.score().is_lost() || random.random_bool(BLUNDERS) {
        ranked.choose(random)
    } else if turn < OPENING || random.random_bool(EXPERIMENTS) {
        ranked.choose_weighted(random, |edge| u32::from(share(edge, best))).ok()
    } else {
        None
    };
    chosen.map_or(best, |edge| edge)
}

/// How much the search likes a move, out of 255 for the best.
fn share(edge: &Edge, best: &Edge) -> u8 {
    let score = edge.score();
    if score.is_won() {
        255
    } else if score.is_lost() || best.score().is_won() {
        0
    } else {
        // Fewer visits than the best may come from the prior alone. Leaning on the score takes them away.
        let visits = edge.visits.get() as f32 / best.visits.get().max(1) as f32;
        (255.0 * visits * (3.0 * (score.0 - best.score().0).min(0.0)).exp()).round() as u8
    }
}
