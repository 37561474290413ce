//! Judging moves from behind. Against perfect play all losing moves are equal, so a second network
//! is asked how likely a fallible opponent is to go wrong after each.

use super::net::{Networks, Opinion, sigmoid};
use super::score::Score;
use super::search::{Edge, Graph, NodeId, Search, ranked};
use super::state::State;
use crate::rules::Square;

/// A side is behind or ahead with these chances against best play.
pub const BEHIND: f32 = 0.4;
const AHEAD: f32 = 0.75;
/// A reply is a mistake if it raises the other side's chance against best play by this much.
pub const MISTAKE: f32 = 0.25;
/// An opponent is taken to see a proof of this size half the time.
const VISIBLE_PROOF: f32 = 100.0;

/// What the mover makes of a position.
pub struct Prospects {
    /// Against best play.
    pub true_chance: f32,
    /// The moves worth a thought, each with its practical chance. None once the game is as good as over.
    pub moves: Vec<(Square, f32)>,
}

impl Prospects {
    /// Against a fallible opponent.
    pub fn chance(&self) -> f32 {
        self.moves.iter().map(|option| option.1).reduce(f32::max).unwrap_or(self.true_chance.round())
    }
}

/// Takes quick looks at real positions.
pub struct Scout<'a> {
    pub networks: &'a Networks,
    pub graph: &'a Graph,
    pub opinion: &'a mut Opinion,
    pub descents: u32,
}

impl<'a> Scout<'a> {
    /// The moves of a position that has no winner, best first. None if the graph is full.
    pub fn search(&mut self, state: &State) -> Vec<&'a Edge> {
        let (graph, weights) = (self.graph, &self.networks.judge);
        self.opinion.form_for_real_moves(weights, state);
        let Some(root) = graph.add(None, state, self.opinion) else { return Vec::new() };
        Search { graph, weights, root, state, known: |_| None }.run(self.opinion, self.descents);
        ranked(graph, root)
    }

    pub fn prospects(&mut self, state: &State) -> Prospects {
        if let Some(winner) = state.clone().simplify() {
            return Prospects { true_chance: Score::decided(winner, state.turn).chance(), moves: Vec::new() };
        }
        let mut edges = self.search(state);
        let best = edges.first().map_or(Score::lost(1.0), |best| best.score());
        if best.is_proven() || best.0 > AHEAD {
            edges.clear();
        } else if best.0 > BEHIND {
            edges.truncate(1);
        }
        Prospects { true_chance: best.chance(), moves: edges.into_iter().map(|edge| self.judge(state, edge)).collect() }
    }

    /// The same for a node that has been searched, with every move.
    pub fn prospects_at(&mut self, state: &State, node: NodeId) -> Prospects {
        let edges = ranked(self.graph, node);
        Prospects {
            true_chance: edges[0].score().chance(),
            moves: edges.into_iter().map(|edge| self.judge(state, edge)).collect(),
        }
    }

    fn judge(&mut self, state: &State, edge: &Edge) -> (Square, f32) {
        let mut next = state.after(edge.play());
        let hope = match next.simplify() {
            Some(winner) => Score::decided(winner, state.turn).chance(),
            None => {
                self.opinion.choices.clear();
                self.opinion.form(&self.networks.guile, &next);
                sigmoid(-self.opinion.log_odds)
            }
        };
        (edge.play().square(), practical_chance(edge, hope))
    }
}

/// Joins what the search knows of a move to the hope that the opponent will go wrong after it.
pub fn practical_chance(edge: &Edge, hope: f32) -> f32 {
    let score = edge.score();
    if score.is_lost() {
        hope * score.proof_size() / (score.proof_size() + VISIBLE_PROOF)
    } else if edge.visits.get() == 0 {
        hope
    } else {
        hope.max(score.chance())
    }
}
