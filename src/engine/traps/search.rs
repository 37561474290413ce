//! The search for traps in one position, which takes turns with the search for best play.

use super::{TrapGuide, Traps};
use crate::engine::net::{Evaluation, Weights};
use crate::engine::score::Score;
use crate::engine::search::{Edge, Graph, NodeId, Search, ranked_with};
use crate::engine::state::State;
use crate::rules::{Game, Square};

/// With less than this chance against best play, the game is all but lost.
const ALL_BUT_LOST: Score = Score(0.1);
/// The part of the work that then goes to traps, until the loss is proven.
const SHARE: f32 = 0.75;

pub struct TrapSearch {
    traps: &'static Traps,
    /// The move from the repertoire, which needs no search.
    prepared: Option<Square>,
    /// Its own root in the graph, once it has begun.
    root: Option<NodeId>,
    is_finished: bool,
    pub work: u64,
}

impl TrapSearch {
    pub fn new(traps: &'static Traps, game: &Game) -> Self {
        let prepared = traps.repertoire.next_move(game);
        Self { traps, prepared, root: None, is_finished: prepared.is_some(), work: 0 }
    }

    pub const fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// For when the graph has been thinned out.
    pub const fn forget_root(&mut self) {
        self.root = None;
    }

    /// Whether the next turn is its own, given the score of the best move and all the work so far.
    pub fn is_due(&self, best: Score, all_work: u64) -> bool {
        !self.is_finished && (best.is_lost() || best < ALL_BUT_LOST && (self.work as f32) < SHARE * all_work as f32)
    }

    /// The search to run in its turn, unless there is no more to find.
    pub fn resume<'a>(
        &mut self,
        graph: &'a Graph,
        main: &'a Weights,
        state: &'a State,
        evaluation: &mut Evaluation,
    ) -> Option<Search<'a, TrapGuide<'a>>> {
        let guide = TrapGuide { main, traps: &self.traps.weights, trapper: state.turn };
        self.root = self.root.or_else(|| Some(Search::start(graph, evaluation, state, guide)?.root));
        let root = self.root.filter(|&root| !graph.score(root).is_proven());
        self.is_finished = root.is_none();
        Some(Search { graph, root: root?, state, guide })
    }

    /// The move that gives the opponent most to get wrong, if none of best play's ranked edges has a real chance.
    pub fn best(&self, graph: &Graph, edges: &[&Edge]) -> Option<Square> {
        if edges[0].score() >= ALL_BUT_LOST {
            return None;
        }
        let Some(root) = self.root else { return self.prepared };
        let true_chance = |trap: &Edge| {
            let searched = edges.iter().find(|edge| edge.play() == trap.play() && edge.visits.get() > 0);
            searched.map_or(0.0, |edge| edge.score().chance())
        };
        let best = ranked_with(graph, root, true_chance)[0];
        (!best.score().is_lost()).then(|| best.play().square())
    }
}
