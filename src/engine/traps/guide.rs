//! The search's other question: what gives a fallible opponent most to get wrong.

use super::{TrapWeights, forecast};
use crate::engine::net::{Evaluation, Weights, sigmoid};
use crate::engine::score::Score;
use crate::engine::search::{Edge, Graph, Guide, Node, NodeId, statistics};
use crate::engine::state::{State, mix};
use crate::rules::Colour;

/// Against best play all losing moves are equal. So this guide forecasts the opponent's natural replies,
/// and its scores are the chances that one of them throws the game away. It flags the nodes that it forecasts.
#[derive(Clone, Copy)]
pub struct TrapGuide<'a> {
    /// The weights for best play.
    pub main: &'a Weights,
    pub traps: &'a TrapWeights,
    /// The side that is behind.
    pub trapper: Colour,
}

impl TrapGuide<'_> {
    /// With these log odds against best play a trap has sprung, and the main network takes over.
    const AHEAD: f32 = 0.85;
    /// What the opponent's later mistakes add to the log odds of a side that is ahead.
    const EDGE: f32 = 2.0;

    /// The trapper's chance in practice, if its chance against best play shows that a trap has sprung.
    pub fn sprung(true_chance: f32) -> Option<f32> {
        (true_chance > sigmoid(Self::AHEAD)).then(|| Self::in_practice(true_chance))
    }

    /// What a good chance against best play is worth against a fallible opponent.
    pub fn in_practice(true_chance: f32) -> f32 {
        sigmoid((true_chance / (1.0 - true_chance)).ln() + Self::EDGE)
    }

    fn weights_of(&self, mover: Colour) -> &Weights {
        if mover == self.trapper { &self.traps.trapper } else { &self.traps.opponent }
    }
}

impl Guide for TrapGuide<'_> {
    #[inline(always)]
    fn key(&self, state: &State) -> u64 {
        state.key() ^ mix(u64::from(state.turn == self.trapper))
    }

    /// A proof that the trapper has lost says nothing of what the opponent will find.
    #[inline(always)]
    fn known(&self, _: u64) -> Option<Score> {
        None
    }

    #[inline(always)]
    fn add_node(&self, graph: &Graph, key: u64, state: &State, evaluation: &mut Evaluation) -> Option<NodeId> {
        let sign = if state.turn == self.trapper { 1.0 } else { -1.0 };
        evaluation.evaluate(self.main, state);
        let has_sprung = sign * evaluation.log_odds > Self::AHEAD;
        if has_sprung {
            evaluation.log_odds += sign * Self::EDGE;
        } else {
            evaluation.evaluate(self.weights_of(state.turn), state);
        }
        let id = graph.add(Some(key), state, evaluation)?;
        graph.node(id).set_flag(!has_sprung && state.turn != self.trapper);
        Some(id)
    }

    fn add_root(&self, graph: &Graph, state: &State, evaluation: &mut Evaluation) -> Option<NodeId> {
        evaluation.evaluate_real_moves(self.weights_of(state.turn), state);
        let id = graph.add(None, state, evaluation)?;
        graph.node(id).set_flag(state.turn != self.trapper);
        Some(id)
    }

    #[inline(always)]
    fn select<'a>(&self, graph: &'a Graph, node: &Node) -> &'a Edge {
        if node.flag() { forecast::select(graph, node) } else { statistics::select(graph, node) }
    }

    #[inline(always)]
    fn update_score(&self, graph: &Graph, node: &Node) -> Score {
        if node.flag() { forecast::update_score(graph, node) } else { statistics::update_score(graph, node) }
    }
}
