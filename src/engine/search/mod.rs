//! Best-first search over a graph of states, guided by the network, which backs up proven results.

mod graph;
mod guide;
mod path;
pub(super) mod statistics;

pub use graph::{Edge, Graph, Node, NodeId};
pub use guide::{BestPlay, Guide};
pub use statistics::{ranked, ranked_with, update_score};

use self::path::Path;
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
                let root = self.graph.node(self.root);
                let mut path = Path::new(self.state, descents);
                let mut node = root;
                let mut work = 0;
                while !path.is_finished() && !first.map_or(root.score(), Edge::score).is_proven() {
                    let edge = first.filter(|_| path.is_empty()).unwrap_or_else(|| self.guide.select(self.graph, node));
                    let (score, is_new) = self.descend(node, edge, &mut path, evaluation);
                    work += u64::from(is_new);
                    node = self.back_up(score, &mut path);
                }
                work
            },
        )
    }

    /// Goes down to a state whose score is news to the path, and tells whether that state is new to the graph too.
    #[inline(always)]
    fn descend(
        &self,
        mut node: &'a Node,
        mut edge: &'a Edge,
        path: &mut Path<'a>,
        evaluation: &mut Evaluation,
    ) -> (Score, bool) {
        loop {
            let visits = edge.visits.get();
            let Some(child) = edge.child() else {
                path.push(node, edge, 1);
                path.count(1);
                return (self.expand(edge, path.state(), evaluation), true);
            };
            path.push(node, edge, self.guide.allowance(edge));
            node = self.graph.node(child);
            // A transposition that already knows more than this edge has asked for is not searched further.
            let known = node.visits.get().saturating_sub(visits);
            if known > 0 || node.score().is_proven() {
                path.count(known.max(1));
                return (node.score(), false);
            }
            edge = self.guide.select(self.graph, node);
        }
    }

    /// Passes a score up for as far as the allowances are spent, and returns the node to go on from.
    #[inline(always)]
    fn back_up(&self, mut score: Score, path: &mut Path<'a>) -> &'a Node {
        while let Some((node, edge)) = path.pop() {
            edge.set_score(score.flipped());
            score = self.guide.update_score(self.graph, node);
            if path.has_allowance() && !score.is_proven() {
                return node;
            }
        }
        self.graph.node(self.root)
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
