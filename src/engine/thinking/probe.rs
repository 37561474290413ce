//! The search and the solver on one position, on one thread and with tables of their own, so that the same work
//! always gives the same result.

use super::{proofs::Proofs, workspace::Workspace};
use crate::engine::proof::{Proof, Status, Table};
use crate::engine::score::Score;
use crate::engine::search::{BestPlay, Edge, NodeId, Search, ranked, update_score};
use crate::engine::state::State;
use crate::engine::{Answer, Candidate, Knowledge, knowledge::has_book};
use crate::rules::{Game, Square};

/// With more squares than this left to fill, the solver has no hope within seconds.
const REACH: u32 = 56;

pub struct Probe {
    workspace: Workspace,
    state: State,
    root: NodeId,
    has_book: bool,
    work: u64,
}

impl Probe {
    /// Starts on a game that has a root and no winner.
    pub fn new(game: &Game, knowledge: &Knowledge, nodes: usize, table_bytes: usize) -> Self {
        let (mut workspace, state) = (Workspace::new(nodes, table_bytes, 1), State::of(game));
        let root = add_root(&mut workspace, &state, knowledge).expect("an empty graph holds one node");
        let probe = Self { workspace, state, root, has_book: has_book(game.size()), work: 0 };
        probe.exchange_proofs(knowledge);
        probe
    }

    /// Turns to a later position and keeps what it has found. Returns false if the graph is full.
    pub fn move_on(&mut self, game: &Game, knowledge: &Knowledge) -> bool {
        let state = State::of(game);
        let Some(root) = add_root(&mut self.workspace, &state, knowledge) else { return false };
        (self.state, self.root) = (state, root);
        self.exchange_proofs(knowledge);
        true
    }

    pub const fn work(&self) -> u64 {
        self.work
    }

    /// The mover's score.
    pub fn score(&self) -> Score {
        self.workspace.graph.score(self.root)
    }

    /// One for each placement, but only one of each symmetric set.
    pub fn edges(&self) -> &[Edge] {
        self.workspace.graph.edges(self.workspace.graph.node(self.root))
    }

    pub fn is_within_reach(&self) -> bool {
        let mut simple = self.state.clone();
        simple.simplify().is_some() || simple.space.area().len() as u32 <= REACH
    }

    /// Takes the caller's word that a placement loses.
    pub fn rule_out(&self, square: Square, knowledge: &Knowledge) {
        if let Ok(key) = self.state.key_after(self.state.distinct(square)) {
            self.workspace.table.put(key, Status::Proven(Score::won(1.0)), u32::MAX.into());
            self.exchange_proofs(knowledge);
        }
    }

    /// Searches the whole position, or only what follows one of its edges.
    pub fn search(&mut self, edge: Option<usize>, descents: u32, knowledge: &Knowledge) {
        let Workspace { graph, table, workers } = &mut self.workspace;
        let (proofs, evaluation) = (proofs(self.has_book, knowledge, table), &mut workers[0].evaluation);
        let guide = BestPlay { weights: &knowledge.weights, known: |key| proofs.of_key(key) };
        let search = Search { graph, root: self.root, state: &self.state, guide };
        self.work += match edge {
            Some(edge) => search.run_through(&graph.edges(graph.node(self.root))[edge], evaluation, descents),
            None => search.run(evaluation, descents),
        };
        self.exchange_proofs(knowledge);
    }

    /// The same for the solver.
    pub fn solve(&mut self, edge: Option<usize>, expansions: u32, knowledge: &Knowledge) {
        let Workspace { graph, table, workers } = &mut self.workspace;
        let (edges, prover) = (graph.edges(graph.node(self.root)), &mut workers[0].prover);
        let (edge, before) = (edge.map(|edge| &edges[edge]), prover.work);
        let state = edge.map_or_else(|| self.state.clone(), |edge| self.state.after(edge.play()));
        match (prover.run(table, &knowledge.solver_weights, &state, expansions.into()), edge) {
            (Ok(proof), Some(edge)) => edge.set_score(proof.score.flipped()),
            (Ok(proof), None) => proofs(self.has_book, knowledge, table).conclude(&state, edges, proof),
            (Err(_), _) => {}
        }
        self.work += prover.work - before;
        self.exchange_proofs(knowledge);
    }

    /// The placements that have been looked at, the one that the search would play first.
    pub fn answer(&self) -> Answer {
        let (edges, mover) = (ranked(&self.workspace.graph, self.root).into_iter().enumerate(), self.state.turn);
        let judged = edges.filter(|(rank, edge)| *rank == 0 || edge.visits.get() > 0 || edge.score().is_proven());
        let candidates = judged.map(|(_, edge)| Candidate::new(edge.play().square(), mover, edge.score()));
        Answer::from_candidates(candidates.collect(), self.score().winner(mover), self.work)
    }

    fn exchange_proofs(&self, knowledge: &Knowledge) {
        let Workspace { graph, table, .. } = &self.workspace;
        let (proofs, mut simple) = (proofs(self.has_book, knowledge, table), self.state.clone());
        proofs.exchange(&self.state, self.edges());
        // The book lists lost positions without their moves.
        let known = if simple.simplify().is_none() { proofs.of_key(simple.key()) } else { None };
        if let Some(score) = known.filter(|score| score.is_lost()) {
            let best = ranked(graph, self.root)[0].play().square();
            proofs.conclude(&self.state, self.edges(), Proof { score, best });
        }
        update_score(graph, graph.node(self.root));
    }
}

fn add_root(Workspace { graph, workers, .. }: &mut Workspace, state: &State, knowledge: &Knowledge) -> Option<NodeId> {
    workers[0].evaluation.evaluate_real_moves(&knowledge.weights, state);
    graph.add(None, state, &workers[0].evaluation)
}

fn proofs<'a>(has_book: bool, knowledge: &'a Knowledge, table: &'a Table) -> Proofs<'a> {
    Proofs { book: has_book.then_some(&knowledge.book), table }
}
