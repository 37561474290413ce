//! The question that a search asks. The usual one is who wins with best play.

use super::graph::{Edge, Graph, Node, NodeId};
use super::statistics::{select, update_score};
use crate::engine::net::{Evaluation, Weights};
use crate::engine::score::Score;
use crate::engine::state::State;

/// What a search believes about the states that it meets.
pub trait Guide {
    /// The name of a simplified state in the graph, which guides share.
    fn key(&self, state: &State) -> u64;

    /// The score of a key that has been proven elsewhere.
    fn known(&self, key: u64) -> Option<Score>;

    /// Judges a simplified state whose choices have been listed, and adds it to the graph if there is room.
    fn add_node(&self, graph: &Graph, key: u64, state: &State, evaluation: &mut Evaluation) -> Option<NodeId>;

    /// The same for the real placements of a state that has not been simplified.
    fn add_root(&self, graph: &Graph, state: &State, evaluation: &mut Evaluation) -> Option<NodeId>;

    /// The edge to search next.
    #[inline(always)]
    fn select<'a>(&self, graph: &'a Graph, node: &Node) -> &'a Edge {
        select(graph, node)
    }

    /// The descents that may go through an edge before the nodes above it hear of them.
    #[inline(always)]
    fn allowance(&self, _: &Edge) -> u32 {
        1
    }

    /// Works a node's score out afresh from its edges.
    #[inline(always)]
    fn update_score(&self, graph: &Graph, node: &Node) -> Score {
        update_score(graph, node)
    }
}

pub struct BestPlay<'a, Known> {
    pub weights: &'a Weights,
    pub known: Known,
    /// An edge may have this share of its visits again in one go.
    pub allowance: f32,
}

impl<'a> BestPlay<'a, ()> {
    /// With no proofs but the search's own.
    pub fn unaided(weights: &'a Weights) -> impl Guide {
        BestPlay { weights, known: |_| None, allowance: 0.0 }
    }
}

impl<Known: Fn(u64) -> Option<Score>> Guide for BestPlay<'_, Known> {
    #[inline(always)]
    fn key(&self, state: &State) -> u64 {
        state.key()
    }

    #[inline(always)]
    fn known(&self, key: u64) -> Option<Score> {
        (self.known)(key)
    }

    #[inline(always)]
    fn add_node(&self, graph: &Graph, key: u64, state: &State, evaluation: &mut Evaluation) -> Option<NodeId> {
        evaluation.evaluate(self.weights, state);
        graph.add(Some(key), state, evaluation)
    }

    fn add_root(&self, graph: &Graph, state: &State, evaluation: &mut Evaluation) -> Option<NodeId> {
        evaluation.evaluate_real_moves(self.weights, state);
        graph.add(None, state, evaluation)
    }

    #[inline(always)]
    fn allowance(&self, edge: &Edge) -> u32 {
        1 + (self.allowance * edge.visits.get() as f32) as u32
    }
}
