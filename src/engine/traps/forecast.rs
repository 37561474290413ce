//! The nodes of a fallible opponent, whose priors are the chances that it will play each move.

use crate::engine::score::Score;
use crate::engine::search::statistics::{exploration_weight, most_urgent, with_best_play};
use crate::engine::search::{Edge, Graph, Node};

/// It is sure to see a win whose proof is no larger.
const PLAIN_PROOF: f32 = 40.0;
/// The part of its score that stays the network's own value, as a search is drawn to where forecasts err.
const MISTRUST: f32 = 0.1;

/// Replies share the visits by how likely they are and how much is left to learn of them.
#[inline(always)]
pub fn select<'a>(graph: &'a Graph, node: &Node) -> &'a Edge {
    most_urgent(graph.edges(node), |edge, visits| match edge.score() {
        Score::Chance(chance) => edge.prior() * exploration_weight(chance) / (visits + 1.0),
        Score::Won(_) | Score::Lost(_) => f32::MIN,
    })
}

#[inline(always)]
pub fn update_score(graph: &Graph, node: &Node) -> Score {
    let best = with_best_play(graph, node);
    let score = if best.is_lost() { best } else { as_forecast(graph, node) };
    node.set_score(score);
    score
}

/// The score of a mover who plays as forecast, unless a win is plain.
#[inline(always)]
fn as_forecast(graph: &Graph, node: &Node) -> Score {
    let mut sum = 0.0;
    for edge in graph.edges(node) {
        match edge.score() {
            Score::Won(size) if size <= PLAIN_PROOF => return Score::Won(size + 1.0),
            score => sum += edge.prior() * score.chance(),
        }
    }
    Score::Chance((sum + MISTRUST * (node.value.get() - sum)).min(1.0))
}
