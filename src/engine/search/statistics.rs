//! What a node makes of its edges: which to search next, what they add up to, and which is best.

use super::graph::{Edge, Graph, Node, NodeId};
use crate::engine::net::exp;
use crate::engine::score::Score;

/// The weight of exploration: a floor, and a part that grows with the doubt about the result.
const LEAST_EXPLORATION: f32 = 0.17;
const EXPLORATION: f32 = 0.9;
/// First-play urgency: how far below its node's score an untried move starts, in units of that weight.
const FIRST_PLAY_REDUCTION: f32 = 0.12;
/// Lets a better score outweigh more visits in the final choice, as when the favourite has just been found wanting.
const TRUST_IN_SCORE: f32 = 10.0;

/// The edge to search next, by PUCT.
#[inline(always)]
pub fn select<'a>(graph: &'a Graph, node: &Node) -> &'a Edge {
    let chance = node.score().chance();
    let exploration = exploration_weight(chance) * (node.visits.get() as f32).sqrt();
    let untried = chance - exploration_weight(chance) * FIRST_PLAY_REDUCTION;
    most_urgent(graph.edges(node), |edge, visits| {
        let packed = edge.packed_score();
        if Score::unpacked(packed).is_lost() {
            f32::MIN
        } else {
            (if visits == 0.0 { untried } else { packed }) + exploration * edge.prior() / (visits + 1.0)
        }
    })
}

#[inline(always)]
pub fn exploration_weight(chance: f32) -> f32 {
    LEAST_EXPLORATION + EXPLORATION * (chance * (1.0 - chance)).sqrt()
}

/// `urgency` is told an edge and its visits.
#[inline(always)]
pub fn most_urgent(edges: &[Edge], urgency: impl Fn(&Edge, f32) -> f32) -> &Edge {
    let (mut best, mut best_urgency) = (&edges[0], f32::MIN);
    for edge in edges {
        let urgency = urgency(edge, edge.visits.get() as f32);
        (best, best_urgency) = if urgency > best_urgency { (edge, urgency) } else { (best, best_urgency) };
    }
    best
}

/// Works a node's score out afresh from its edges, so that a refuted move leaves no trace in it.
#[inline(always)]
pub fn update_score(graph: &Graph, node: &Node) -> Score {
    let score = with_best_play(graph, node);
    node.set_score(score);
    score
}

/// What a node's edges are worth to a mover who picks well. It also brings the node's visits up to date.
#[inline(always)]
pub fn with_best_play(graph: &Graph, node: &Node) -> Score {
    let edges = graph.edges(node);
    let mut visits = 1u32;
    // The network's own value counts as one visit.
    let mut sum = node.value.get();
    let mut weights = 1.0;
    let mut best = f32::MIN;
    for edge in edges {
        let count = edge.visits.get();
        let packed = edge.packed_score();
        let weight = if Score::unpacked(packed).is_lost() { 0.0 } else { count as f32 };
        visits = visits.saturating_add(count);
        sum += weight * packed;
        weights += weight;
        best = if packed > best { packed } else { best };
    }
    node.visits.set(visits);
    match Score::unpacked(best) {
        Score::Chance(_) => Score::Chance(sum / weights),
        Score::Won(size) => Score::Won(size + 1.0),
        Score::Lost(_) => {
            let refutations = edges.iter().filter_map(|edge| edge.score().proof_size());
            Score::Lost(refutations.fold(1.0, |sum, size| sum + size).min(Score::LARGEST_PROOF))
        }
    }
}

/// The edges of a node, best first: the quickest win, else the most searched, else the slowest loss.
pub fn ranked(graph: &Graph, node: NodeId) -> Vec<&Edge> {
    ranked_with(graph, node, |_| 0.0)
}

/// The same, with a bonus to the score of each edge that is not proven.
pub fn ranked_with(graph: &Graph, node: NodeId, bonus: impl Fn(&Edge) -> f32) -> Vec<&Edge> {
    let merit = |edge: &Edge| match edge.score() {
        Score::Won(size) => (2, -size),
        Score::Chance(own) => {
            (1, (edge.visits.get() as f32 + edge.prior()) * exp(TRUST_IN_SCORE * (own + bonus(edge))))
        }
        Score::Lost(size) => (0, size),
    };
    let mut edges: Vec<&Edge> = graph.edges_of(node).iter().collect();
    edges.sort_by(|a, b| merit(b).partial_cmp(&merit(a)).unwrap_or(std::cmp::Ordering::Equal));
    edges
}
