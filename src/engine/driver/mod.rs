//! The search and the solver on one position, in short turns and within [`Limits`].
//!
//! On one thread and from an empty workspace, the same turns always give the same result.

mod equipment;
mod limits;
mod proofs;
mod workspace;

use std::sync::Arc;

use self::equipment::Equipment;
pub use self::limits::Limits;
use self::limits::{Solving, Work};
use self::proofs::Proofs;
pub use self::workspace::Workspace;
use super::net::{Evaluation, Weights};
use super::proof::{Proof, Status};
use super::score::Score;
use super::search::{Edge, NodeId, Search, ranked, update_score};
use super::state::State;
use super::{Answer, Candidate, Knowledge};
use crate::rules::{Game, Square};

/// The work of one thread in one turn: about two milliseconds, and longer when there are threads to start.
const TURN: u64 = 400;
const SHARED_TURN: u64 = 1500;
/// Where visits are spread, every move gets at least one in this many.
const LEAST_SHARE: u32 = 64;
/// With more squares than this left to fill, the solver has no hope within seconds.
pub const LARGEST_SOLVABLE: usize = 56;

pub struct Driver {
    pub equipment: Equipment,
    pub workspace: Workspace,
    pub limits: Limits,
    pub work: Work,
    /// The real position, not simplified.
    pub state: State,
    root: NodeId,
}

impl Driver {
    /// Starts on a game that has a root and no winner, in a workspace that has room.
    pub fn new(game: &Game, knowledge: &Arc<Knowledge>, workspace: Workspace, limits: Limits) -> Self {
        Self::biased(game, knowledge, workspace, limits, |_| ())
    }

    /// The same, with a change to what the network thinks of the first moves.
    pub fn biased(
        game: &Game,
        knowledge: &Arc<Knowledge>,
        mut workspace: Workspace,
        limits: Limits,
        bias: impl FnOnce(&mut Evaluation),
    ) -> Self {
        let state = limits.state_of(game);
        let equipment = Equipment::new(knowledge, game.size(), limits);
        let root = add_root(&mut workspace, &state, equipment.weights(), bias);
        let root = root.expect("the workspace has room for one node");
        let driver = Self { workspace, limits, work: Work::default(), state, equipment, root };
        driver.exchange_proofs();
        driver
    }

    /// Turns to a later position and keeps what it has found. Returns false if the graph is full.
    pub fn move_on(&mut self, game: &Game) -> bool {
        let state = self.limits.state_of(game);
        let weights = self.equipment.weights();
        let Some(root) = add_root(&mut self.workspace, &state, weights, |_| ()) else { return false };
        self.state = state;
        self.root = root;
        self.exchange_proofs();
        true
    }

    /// Gives one turn, of at most about `most_work`, to the search or the solver.
    pub fn take_turn(&mut self, most_work: u64) {
        let turn = self.turn_length(most_work);
        if self.limits.is_solvers_turn(self.work) {
            let expansions = take(&mut self.limits.expansions, turn);
            self.solve(expansions);
        } else {
            let descents = take(&mut self.limits.descents, turn.min(self.limits.longest_turn));
            self.search(descents as u32);
        }
        self.exchange_proofs();
    }

    /// Each thread's part of a turn.
    pub fn turn_length(&self, most_work: u64) -> u64 {
        let threads = self.workspace.workers.count();
        most_work.div_ceil(threads).min(if threads == 1 { TURN } else { SHARED_TURN })
    }

    fn search(&mut self, descents: u32) {
        let Workspace { graph, table, workers } = &mut self.workspace;
        let guide = self.equipment.guide(table);
        let search = Search { graph, root: self.root, state: &self.state, guide };
        self.work.searched += workers.run(|worker| search.run(&mut worker.evaluation, descents));
        if self.limits.spreads_visits {
            let root = graph.node(self.root);
            let evaluation = &mut workers.first().evaluation;
            for edge in graph.edges(root) {
                let lacking = (root.visits.get() / LEAST_SHARE).saturating_sub(edge.visits.get());
                self.work.searched += search.run_through(edge, evaluation, lacking.min(LEAST_SHARE));
            }
        }
    }

    fn solve(&mut self, expansions: u64) {
        let Workspace { graph, table, workers } = &mut self.workspace;
        let proofs = self.equipment.proofs(table);
        let edges = graph.edges_of(self.root);
        self.work.solved += workers.run(|worker| {
            let before = worker.prover.work;
            if let Ok(proof) = worker.prover.run(proofs.table, self.equipment.solver_weights(), &self.state, expansions)
            {
                proofs.conclude(&self.state, edges, proof);
            }
            worker.prover.work - before
        });
    }

    /// Searches only what follows one of the edges, outside the limits. Proofs are not exchanged.
    pub fn search_move(&mut self, edge: usize, descents: u32) {
        let Workspace { graph, table, workers } = &mut self.workspace;
        let guide = self.equipment.guide(table);
        let search = Search { graph, root: self.root, state: &self.state, guide };
        let edge = &graph.edges_of(self.root)[edge];
        self.work.searched += search.run_through(edge, &mut workers.first().evaluation, descents);
    }

    /// The same for the solver.
    pub fn solve_move(&mut self, edge: usize, expansions: u64) {
        let Workspace { graph, table, workers } = &mut self.workspace;
        let edge = &graph.edges_of(self.root)[edge];
        let prover = &mut workers.first().prover;
        let before = prover.work;
        if let Ok(proof) =
            prover.run(table, self.equipment.solver_weights(), &self.state.after(edge.play()), expansions)
        {
            edge.set_score(proof.score.flipped());
        }
        self.work.solved += prover.work - before;
    }

    /// Lets the book, the solver and the search hear what the others have proven of the first moves.
    pub fn exchange_proofs(&self) {
        let proofs = self.proofs();
        match self.limits.solving {
            Solving::Never => return,
            Solving::Alongside(_) => proofs.exchange(&self.state, self.edges()),
            Solving::AfterSearch => {
                proofs.exchange(&self.state, self.edges());
                // The book lists lost positions without their moves.
                if let Some(score @ Score::Lost(_)) =
                    self.state.simplified_key().ok().and_then(|key| proofs.of_key(key))
                {
                    let best = self.ranked()[0].play().square();
                    proofs.conclude(&self.state, self.edges(), Proof { score, best });
                }
            }
        }
        update_score(&self.workspace.graph, self.workspace.graph.node(self.root));
    }

    /// Whether the book has the position as lost for its mover.
    pub fn is_booked_loss(&self) -> bool {
        self.proofs().book.is_some_and(|book| book.has(&self.state))
    }

    /// In a booked loss, marks the moves that the book has an answer to, and returns the one that resists longest.
    pub fn mark_booked_answers(&self) -> Option<Square> {
        let longest = self.proofs().mark_booked_answers(&self.state, self.edges());
        self.exchange_proofs();
        longest
    }

    /// Takes the caller's word that a placement loses.
    pub fn rule_out(&self, square: Square) {
        if let Ok(key) = self.state.key_after(self.state.distinct(square)) {
            self.workspace.table.put(key, Status::Proven(Score::Won(1.0)), u32::MAX.into());
            self.exchange_proofs();
        }
    }

    /// Makes room if the graph is full, which takes some tens of milliseconds and renumbers the nodes. Tells whether
    /// it did.
    pub fn tidy(&mut self) -> bool {
        let is_full = self.workspace.graph.fullness() > 0.98;
        if is_full {
            self.root = self.workspace.graph.thin_out(self.root);
        }
        is_full
    }

    pub fn is_within_reach(&self) -> bool {
        self.state.area_that_matters() <= LARGEST_SOLVABLE
    }

    /// The mover's score.
    pub fn score(&self) -> Score {
        self.workspace.graph.score(self.root)
    }

    /// One of its scores, as an answer gives it.
    pub fn shown(&self, score: Score) -> Score {
        self.equipment.shown(score)
    }

    /// One for each placement, but only one of each symmetric set.
    pub fn edges(&self) -> &[Edge] {
        self.workspace.graph.edges_of(self.root)
    }

    /// The same, best first.
    pub fn ranked(&self) -> Vec<&Edge> {
        ranked(&self.workspace.graph, self.root)
    }

    /// The placements that have been looked at, best first, unless another is `chosen` to go before them.
    pub fn candidates(&self, chosen: Option<Square>) -> Vec<Candidate> {
        let mut edges = self.ranked();
        edges.sort_by_key(|edge| Some(edge.play().square()) != chosen);
        let is_judged = |&(rank, edge): &(_, &Edge)| rank == 0 || edge.visits.get() > 0 || edge.score().is_proven();
        let judged = edges.into_iter().enumerate().filter(is_judged);
        let candidate = |edge: &Edge| Candidate::new(edge.play().square(), self.state.turn, self.shown(edge.score()));
        judged.map(|(_, edge)| candidate(edge)).collect()
    }

    pub fn answer(&self) -> Answer {
        Answer::from_candidates(self.candidates(None), self.score().winner(self.state.turn), self.work.total())
    }

    fn proofs(&self) -> Proofs<'_> {
        self.equipment.proofs(&self.workspace.table)
    }
}

fn add_root(
    workspace: &mut Workspace,
    state: &State,
    weights: &Weights,
    bias: impl FnOnce(&mut Evaluation),
) -> Option<NodeId> {
    let evaluation = &mut workspace.workers.first().evaluation;
    evaluation.evaluate_real_moves(weights, state);
    bias(evaluation);
    workspace.graph.add(None, state, evaluation)
}

/// Takes up to `most` from what is left.
fn take(left: &mut u64, most: u64) -> u64 {
    let taken = most.min(*left);
    *left -= taken;
    taken
}
