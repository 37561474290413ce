//! Best-first search over a graph of states, guided by the network, which backs up proven results.

mod graph;

pub use graph::{Edge, Graph, NodeId};

use self::graph::Node;
use super::cpu;
use super::net::{Opinion, Weights, exp, sigmoid};
use super::score::Score;

use super::state::State;

/// The weight of exploration: a floor, and a part that grows with the doubt about the result.
const LEAST_CURIOSITY: f32 = 0.25;
const CURIOSITY: f32 = 1.5;
/// How far below its node's score an untried move starts, in units of that weight.
const UNTRIED_PENALTY: f32 = 0.15;

/// Lets a better score outweigh more visits in the final choice, as when the favourite has just been found wanting.
const TRUST_IN_SCORE: f32 = 10.0;

/// What all threads of one search share.
pub struct Search<'a, Known> {
    pub graph: &'a Graph,
    pub weights: &'a Weights,
    pub root: NodeId,
    pub state: &'a State,
    /// Gives the score of a key that has been proven elsewhere.
    pub known: Known,
}

impl<'a, Known: Fn(u64) -> Option<Score>> Search<'a, Known> {
    /// Makes this many descents, or fewer if the root is proven. Returns how many reached a new state.
    pub fn run(&self, opinion: &mut Opinion, descents: u32) -> u64 {
        cpu::fastest(
            #[inline(always)]
            || {
                let (root, mut path, mut work) = (self.graph.node(self.root), Vec::with_capacity(64), 0);
                for _ in 0..descents {
                    if !root.score().is_proven() {
                        work += u64::from(self.descend(self.select(root), opinion, &mut path));
                    }
                }
                work
            },
        )
    }

    /// The same, but all through one move of the root.
    pub fn run_through(&self, edge: &'a Edge, opinion: &mut Opinion, descents: u32) -> u64 {
        let (mut path, mut work) = (Vec::new(), 0);
        for _ in 0..descents {
            if !edge.score().is_proven() {
                work += u64::from(self.descend(edge, opinion, &mut path));
            }
        }
        work
    }

    #[inline(always)]
    fn descend(&self, mut edge: &'a Edge, opinion: &mut Opinion, path: &mut Vec<(&'a Node, &'a Edge)>) -> bool {
        let (mut node, mut state) = (self.graph.node(self.root), self.state.clone());
        let (mut score, is_new) = loop {
            // Counting the visit now steers other threads elsewhere.
            let visits = edge.visits.get().saturating_add(1);
            edge.visits.set(visits);
            path.push((node, edge));
            state.play(edge.play());
            let Some(child) = edge.child() else { break (self.expand(edge, &mut state, opinion), true) };
            node = self.graph.node(child);
            // A transposition that already knows more than this edge has asked for is not searched further.
            if node.visits.get() >= visits || node.score().is_proven() {
                break (node.score(), false);
            }
            edge = self.select(node);
        };
        while let Some((node, edge)) = path.pop() {
            edge.set_score(score.flipped());
            score = reconsider(self.graph, node);
        }
        is_new
    }

    #[inline(always)]
    fn select(&self, node: &Node) -> &'a Edge {
        let chance = node.score().chance();
        let spread = LEAST_CURIOSITY + CURIOSITY * (chance * (1.0 - chance)).sqrt();
        let visits = node.visits.get() as f32;
        let curiosity = spread * visits.sqrt();
        let untried = chance - spread * UNTRIED_PENALTY;
        let edges = self.graph.edges(node);
        let (mut best, mut best_urgency) = (&edges[0], f32::MIN);
        for edge in edges {
            let (visits, score) = (edge.visits.get(), edge.score());
            let value = if visits == 0 { untried } else { score.0 };
            let urgency =
                if score.is_lost() { f32::MIN } else { value + curiosity * edge.prior() / (visits as f32 + 1.0) };
            (best, best_urgency) = if urgency > best_urgency { (edge, urgency) } else { (best, best_urgency) };
        }
        best
    }

    #[inline(always)]
    fn expand(&self, edge: &Edge, state: &mut State, opinion: &mut Opinion) -> Score {
        if let Some(winner) = state.simplify() {
            return Score::decided(winner, state.turn);
        }
        let key = state.key();
        if let Some(score) = (self.known)(key) {
            return score;
        }
        let mut child = self.graph.find(key);
        if child.is_none() {
            state.list_choices(&mut opinion.choices);
            if opinion.choices.is_empty() {
                return Score::lost(1.0);
            }
            opinion.form(self.weights, state);
            child = self.graph.add(Some(key), state, opinion);
        }
        let Some(child) = child else { return Score(sigmoid(opinion.log_odds)) };
        edge.link(child);
        // If the node was thinned out, its edge starts afresh with it.
        edge.visits.set(edge.visits.get().min(self.graph.node(child).visits.get()));
        self.graph.score(child)
    }
}

/// Works a node's score out afresh from its edges, so that a refuted move leaves no trace in it.
#[inline(always)]
pub fn reconsider(graph: &Graph, node: &Node) -> Score {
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
        _ if best.is_won() => Score::won(best.proof_size() + 1.0),
        _ if best.is_lost() => Score::lost(proof_size.min(Score::LARGEST_PROOF)),
        _ => Score(sum / weights),
    };
    node.visits.set(visits);
    node.set_score(score);
    score
}

/// The edges of a node, best first: the quickest win, else the most searched, else the slowest loss.
pub fn ranked(graph: &Graph, node: NodeId) -> Vec<&Edge> {
    let merit = |edge: &Edge| match edge.score() {
        score if score.is_won() => (2, -score.proof_size()),
        score if score.is_lost() => (0, score.proof_size()),
        score => (1, (edge.visits.get() as f32 + edge.prior()) * exp(TRUST_IN_SCORE * score.0)),
    };
    let mut edges: Vec<&Edge> = graph.edges(graph.node(node)).iter().collect();
    edges.sort_by(|a, b| merit(b).partial_cmp(&merit(a)).unwrap_or(std::cmp::Ordering::Equal));
    edges
}
