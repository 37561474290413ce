//! What a node makes of its edges: which to search next, what they add up to, and which is best.

use super::graph::{Edge, Graph, Node, NodeId};
use crate::engine::net::exp;
use crate::engine::score::Score;

/// The weight of exploration: a floor, and a part that grows with the doubt about the result.
const LEAST_EXPLORATION: f32 = 0.17;
const EXPLORATION: f32 = 0.9;
/// How far below its node's score an untried move starts, in units of that weight.
const UNTRIED_PENALTY: f32 = 0.12;
/// Lets a better score outweigh more visits in the final choice, as when the favourite has just been found wanting.
const TRUST_IN_SCORE: f32 = 10.0;
/// A fallible mover is sure to see a win whose proof is no larger.
const PLAIN_PROOF: f32 = 40.0;
/// The part of a forecast's score that stays the network's own guess, as a search is drawn to where forecasts err.
const MISTRUST: f32 = 0.1;

#[inline(always)]
pub fn select<'a>(graph: &'a Graph, node: &Node) -> &'a Edge {
    let edges = graph.edges(node);
    if node.is_forecast() {
        // Replies share the visits by how likely they are and how much is left to learn of them.
        return most_urgent(edges, |edge, visits| match edge.score() {
            score if score.is_proven() => f32::MIN,
            score => edge.prior() * spread(score.0) / (visits + 1.0),
        });
    }
    let chance = node.score().chance();
    let exploration = spread(chance) * (node.visits.get() as f32).sqrt();
    let untried = chance - spread(chance) * UNTRIED_PENALTY;
    most_urgent(edges, |edge, visits| match edge.score() {
        score if score.is_lost() => f32::MIN,
        score => (if visits == 0.0 { untried } else { score.0 }) + exploration * edge.prior() / (visits + 1.0),
    })
}

#[inline(always)]
fn spread(chance: f32) -> f32 {
    LEAST_EXPLORATION + EXPLORATION * (chance * (1.0 - chance)).sqrt()
}

#[inline(always)]
fn most_urgent(edges: &[Edge], urgency: impl Fn(&Edge, f32) -> f32) -> &Edge {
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
    let (mut sum, mut weights, mut visits) = (node.guess.get(), 1.0, 1u32);
    let (mut best, mut proof_size) = (Score(f32::MIN), 1.0);
    for edge in graph.edges(node) {
        let (count, score) = (edge.visits.get(), edge.score());
        let weight = if score.is_lost() { 0.0 } else { count as f32 };
        (sum, weights, visits) = (sum + weight * score.0, weights + weight, visits.saturating_add(count));
        best = if score > best { score } else { best };
        proof_size -= score.0;
    }
    let score = match best {
        _ if best.is_lost() => Score::lost(proof_size.min(Score::LARGEST_PROOF)),
        _ if node.is_forecast() => expected(graph, node),
        _ if best.is_won() => Score::won(best.proof_size() + 1.0),
        _ => Score(sum / weights),
    };
    node.visits.set(visits);
    node.set_score(score);
    score
}

/// The score of a mover who plays as forecast, unless a win is plain.
#[inline(always)]
fn expected(graph: &Graph, node: &Node) -> Score {
    let mut sum = 0.0;
    for edge in graph.edges(node) {
        let score = edge.score();
        if score.is_won() && score.proof_size() <= PLAIN_PROOF {
            return Score::won(score.proof_size() + 1.0);
        }
        sum += edge.prior() * score.chance();
    }
    Score((sum + MISTRUST * (node.guess.get() - sum)).min(1.0))
}

/// The edges of a node, best first: the quickest win, else the most searched, else the slowest loss.
pub fn ranked(graph: &Graph, node: NodeId) -> Vec<&Edge> {
    ranked_with(graph, node, |_| 0.0)
}

/// The same, with a bonus to the score of each edge that is not proven.
pub fn ranked_with(graph: &Graph, node: NodeId, bonus: impl Fn(&Edge) -> f32) -> Vec<&Edge> {
    let merit = |edge: &Edge| match edge.score() {
        score if score.is_won() => (2, -score.proof_size()),
        score if score.is_lost() => (0, score.proof_size()),
        score => (1, (edge.visits.get() as f32 + edge.prior()) * exp(TRUST_IN_SCORE * (score.0 + bonus(edge)))),
    };
    let mut edges: Vec<&Edge> = graph.edges(graph.node(node)).iter().collect();
    edges.sort_by(|a, b| merit(b).partial_cmp(&merit(a)).unwrap_or(std::cmp::Ordering::Equal));
    edges
}
