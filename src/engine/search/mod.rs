//! Best-first search over a graph of states, guided by the network, which backs up proven results.

mod graph;
mod guide;
pub(super) mod statistics;

pub use graph::{Edge, Graph, Node, NodeId};
pub use guide::{BestPlay, Guide};
pub use statistics::{ranked, ranked_with, update_score};

use super::cpu;
use super::net::{Evaluation, sigmoid};
use super::score::Score;
use super::state::State;

/// What all threads of one search share.
pub struct Search<'a, G> {
    pub graph: &'a Graph,
    pub root: NodeId,
    pub state: &'a State,
    pub guide: G,
}

impl<'a, G: Guide> Search<'a, G> {
    /// Adds a root for a state that has not been simplified, if there is room.
    pub fn start(graph: &'a Graph, evaluation: &mut Evaluation, state: &'a State, guide: G) -> Option<Self> {
        Some(Self { graph, root: guide.add_root(graph, state, evaluation)?, state, guide })
    }

    /// Makes this many descents, or fewer if the root is proven. Returns how many reached a new state.
    pub fn run(&self, evaluation: &mut Evaluation, descents: u32) -> u64 {
        self.repeat(None, evaluation, descents)
    }

    /// The same, but all through one move of the root.
    pub fn run_through(&self, edge: &'a Edge, evaluation: &mut Evaluation, descents: u32) -> u64 {
        self.repeat(Some(edge), evaluation, descents)
    }

    fn repeat(&self, first: Option<&'a Edge>, evaluation: &mut Evaluation, descents: u32) -> u64 {
        cpu::fastest(
            #[inline(always)]
            || {
                let (root, mut path, mut work) = (self.graph.node(self.root), Vec::with_capacity(64), 0);
                for _ in 0..descents {
                    if first.map_or(root.score(), Edge::score).is_proven() {
                        break;
                    }
                    let edge = first.unwrap_or_else(|| self.guide.select(self.graph, root));
                    work += u64::from(self.descend(edge, evaluation, &mut path));
                }
                work
            },
        )
    }

    #[inline(always)]
    fn descend(&self, mut edge: &'a Edge, evaluation: &mut Evaluation, path: &mut Vec<(&'a Node, &'a Edge)>) -> bool {
        let (mut node, mut state) = (self.graph.node(self.root), self.state.clone());
        let (mut score, is_new) = loop {
            // Counting the visit now steers other threads elsewhere.
            let visits = edge.visits.get().saturating_add(1);
            edge.visits.set(visits);
            path.push((node, edge));
            state.play(edge.play());
            let Some(child) = edge.child() else { break (self.expand(edge, &mut state, evaluation), true) };
            node = self.graph.node(child);
            // A transposition that already knows more than this edge has asked for is not searched further.
            if node.visits.get() >= visits || node.score().is_proven() {
                break (node.score(), false);
            }
            edge = self.guide.select(self.graph, node);
        };
        while let Some((node, edge)) = path.pop() {
            edge.set_score(score.flipped());
            score = self.guide.update_score(self.graph, node);
        }
        is_new
    }

    #[inline(always)]
    fn expand(&self, edge: &Edge, state: &mut State, evaluation: &mut Evaluation) -> Score {
        if let Some(winner) = state.simplify() {
            return Score::decided(winner, state.turn);
        }
        let key = self.guide.key(state);
        if let Some(score) = self.guide.known(key) {
            return score;
        }
        let mut child = self.graph.find(key);
        if child.is_none() {
            state.list_choices(&mut evaluation.choices);
            if evaluation.choices.is_empty() {
                return Score::Lost(1.0);
            }
            child = self.guide.add_node(self.graph, key, state, evaluation);
        }
        let Some(child) = child else { return Score::Chance(sigmoid(evaluation.log_odds)) };
        edge.link(child);
        // If the node was thinned out, its edge starts afresh with it.
        edge.visits.set(edge.visits.get().min(self.graph.node(child).visits.get()));
        self.graph.score(child)
    }
}
