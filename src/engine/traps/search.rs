//! The search for traps in one position. It borrows a driver's graph, and takes turns with it.

use super::{TrapGuide, Traps};
use crate::engine::driver::{Driver, Workspace};
use crate::engine::search::{Edge, Guide, NodeId, Search, ranked_with};
use crate::engine::{Goal, Level};
use crate::rules::{Game, Size, Square};

/// With less than this chance against best play, the game is all but lost.
const ALL_BUT_LOST: f32 = 0.1;
/// The part of the work that then goes to traps, until the loss is proven.
const SHARE: f32 = 0.75;

pub struct TrapSearch {
    traps: &'static Traps,
    /// The move from the repertoire, which needs no search.
    prepared: Option<Square>,
    /// Its own root in the graph, once it has begun.
    root: Option<NodeId>,
    is_finished: bool,
}

impl TrapSearch {
    /// Only Master's own moves may be traps, and not on 7×7, where the proofs tell which loss is hardest to refute.
    pub fn new(traps: &'static Traps, game: &Game, goal: Goal) -> Option<Self> {
        (goal == Goal::Play(Level::MASTER) && game.size() != Size::Seven).then(|| {
            let prepared = traps.repertoire.next_move(game);
            Self { traps, prepared, root: None, is_finished: prepared.is_some() }
        })
    }

    pub const fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// For when the graph has been thinned out.
    pub const fn forget_root(&mut self) {
        self.root = None;
    }

    /// Whether the next turn is its own.
    pub fn is_due(&self, driver: &Driver) -> bool {
        let best = driver.ranked()[0].score();
        let is_behind = (driver.work.aside as f32) < SHARE * driver.work.total() as f32;
        !self.is_finished && (best.is_lost() || best.chance() < ALL_BUT_LOST && is_behind)
    }

    /// Takes one turn, of at most about `most_work`, unless there is no more to find.
    pub fn take_turn(&mut self, driver: &mut Driver, most_work: u64) {
        // Each state goes through two networks, so a turn holds fewer.
        let descents = driver.turn_length(most_work).div_ceil(2) as u32;
        let Driver { equipment, state, work, workspace: Workspace { graph, workers, .. }, .. } = driver;
        let guide = TrapGuide { main: equipment.weights(), traps: &self.traps.weights, trapper: state.turn };
        self.root = self.root.or_else(|| guide.add_root(graph, state, &mut workers.first().evaluation));
        if let Some(root) = self.root.filter(|&root| !graph.score(root).is_proven()) {
            let search = Search { graph, root, state, guide };
            work.aside += workers.run(|worker| search.run(&mut worker.evaluation, descents)).max(1);
        } else {
            self.is_finished = true;
        }
        driver.exchange_proofs();
    }

    /// The move that gives the opponent most to get wrong, if none has a real chance against best play.
    pub fn best(&self, driver: &Driver) -> Option<Square> {
        let edges = driver.ranked();
        if edges[0].score().chance() >= ALL_BUT_LOST {
            return None;
        }
        let Some(root) = self.root else { return self.prepared };
        let true_chance = |trap: &Edge| {
            let searched = edges.iter().find(|edge| edge.play() == trap.play() && edge.visits.get() > 0);
            searched.map_or(0.0, |edge| edge.score().chance())
        };
        let best = ranked_with(&driver.workspace.graph, root, true_chance)[0];
        (!best.score().is_lost()).then(|| best.play().square())
    }
}
