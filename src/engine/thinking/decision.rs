//! One position being thought about. The search, the solver and the search_traps for traps take short turns.

use super::strength::Strength;
use super::workspace::{ThreadState, Workspace};
use super::{proofs::Proofs, repertoire};
use crate::engine::proof::Table;
use crate::engine::score::Score;
use crate::engine::search::{BestPlay, Edge, Graph, NodeId, Search, TrapGuide, ranked, ranked_with, update_score};
use crate::engine::shared::in_parallel;
use crate::engine::state::State;
use crate::engine::{Answer, Candidate, Goal, Knowledge, Random};
use crate::rules::{Game, Size, Square};

/// The work of one thread in one turn: about two milliseconds, and longer when there are threads to start.
const TURN: u64 = 400;
const SHARED_TURN: u64 = 1500;
/// The space that the solver may hope to exhaust: a base, and a gain with the logarithm of the work so far.
const REACH: f32 = 20.0;
const REACH_BY_WORK: f32 = 3.0;
/// The solver's part of the work, within its reach and on 7×7.
const SOLVER_SHARE: f32 = 0.6;
const SOLVER_SHARE_ON_SEVEN: f32 = 0.8;
/// With less than this chance against best play, Master is behind and looks for traps.
const BEHIND: f32 = 0.35;
/// The part of the work that then goes to traps, if it has no real chance left.
const TRAP_SHARE: f32 = 0.85;
/// What a move's chance against best play counts for, beside its chance against a fallible opponent.
const RESPECT: f32 = 1.0;
/// In analysis every move gets at least one in this many visits.
const LEAST_SHARE: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// A level below Master: no solver and no book.
    Casual {
        descents_left: u32,
    },
    /// Master, with no traps to look for when behind. On 7×7 the proofs tell which loss is hardest to refute.
    Winning,
    WinningOrTrapping,
    /// After a proof, it comes back to this many of the root's moves, to say what they are worth.
    Analysis {
        moves_left: usize,
    },
}

pub struct Decision {
    game: Game,
    state: State,
    root: NodeId,
    /// The root of the search for traps, once that has begun.
    trap_root: Option<NodeId>,
    /// Master's move from its repertoire, for if it is behind.
    prepared: Option<Square>,
    purpose: Purpose,
    searched: u64,
    solved: u64,
    trapped: u64,
}

impl Decision {
    /// Starts on a game that has a root and no winner.
    pub fn new(game: Game, goal: Goal, knowledge: &Knowledge, workspace: &mut Workspace, random: &mut Random) -> Self {
        let (state, strength, evaluation) =
            (State::of(&game), Strength::of(goal, &game), &mut workspace.workers[0].evaluation);
        evaluation.evaluate_real_moves(&knowledge.weights, &state);
        strength.distort(evaluation, game.position(), random);
        if workspace.graph.fullness() > 0.8 {
            workspace.graph.clear();
        }
        workspace.table.grow_older();
        let root = workspace.graph.add(None, &state, evaluation).expect("a fifth of any graph holds one node");
        let purpose = match strength.descents {
            Some(descents_left) => Purpose::Casual { descents_left },
            None if goal == Goal::Analyse => Purpose::Analysis { moves_left: evaluation.choices.len() },
            None if goal == Goal::Hint || game.size() == Size::Seven => Purpose::Winning,
            None => Purpose::WinningOrTrapping,
        };
        let prepared = repertoire::next_move(&game).filter(|_| purpose == Purpose::WinningOrTrapping);
        let purpose = if prepared.is_some() { Purpose::Winning } else { purpose };
        let new = Self { game, state, root, trap_root: None, prepared, purpose, searched: 0, solved: 0, trapped: 0 };
        if strength.descents.is_none() {
            new.exchange_proofs(knowledge, workspace);
        }
        new
    }

    pub const fn work(&self) -> u64 {
        self.searched + self.solved + self.trapped
    }

    pub fn is_done(&self, workspace: &Workspace) -> bool {
        let score = workspace.graph.score(self.root);
        match self.purpose {
            Purpose::Casual { descents_left } => descents_left == 0,
            Purpose::Winning => score.is_proven(),
            Purpose::WinningOrTrapping => score.is_won(),
            Purpose::Analysis { moves_left } => moves_left == 0,
        }
    }

    pub fn answer(&self, workspace: &Workspace) -> Answer {
        let (mut edges, mover) = (ranked(&workspace.graph, self.root), self.state.turn);
        if let Some(trap) = self.best_trap(&workspace.graph, &edges) {
            edges.sort_by_key(|edge| edge.play().square() != trap);
        }
        let is_judged = |&(rank, edge): &(_, &Edge)| rank == 0 || edge.visits.get() > 0 || edge.score().is_proven();
        let judged = edges.into_iter().enumerate().filter(is_judged);
        let candidates = judged.map(|(_, edge)| Candidate::new(edge.play().square(), mover, edge.score()));
        Answer::from_candidates(candidates.collect(), workspace.graph.score(self.root).winner(mover), self.work())
    }

    /// Makes room in a full graph, which takes some tens of milliseconds.
    pub fn tidy(&mut self, workspace: &mut Workspace) {
        if workspace.graph.fullness() > 0.98 {
            (self.root, self.trap_root) = (workspace.graph.thin_out(self.root), None);
        }
    }

    /// Takes one turn, of at most about `most_work`.
    pub fn advance(&mut self, knowledge: &Knowledge, workspace: &mut Workspace, most_work: u64) {
        let threads = workspace.workers.len() as u64;
        let turn = most_work.div_ceil(threads).min(if threads == 1 { TURN } else { SHARED_TURN });
        let (is_proven, solver_share) = (workspace.graph.score(self.root).is_proven(), self.solver_share());
        match self.purpose {
            Purpose::Casual { descents_left } => {
                let turn = turn.min(descents_left.into());
                self.purpose = Purpose::Casual { descents_left: descents_left - turn as u32 };
                return self.search(knowledge, workspace, turn);
            }
            Purpose::WinningOrTrapping if self.is_time_for_traps(&workspace.graph) => {
                self.search_traps(knowledge, workspace, turn)
            }
            Purpose::Analysis { moves_left } if is_proven => {
                self.purpose = Purpose::Analysis { moves_left: moves_left - 1 };
                self.judge_move(knowledge, workspace, moves_left - 1);
            }
            _ if (self.solved as f32) < solver_share * (self.searched + self.solved) as f32 => {
                self.solve(knowledge, workspace, turn);
            }
            _ => self.search(knowledge, workspace, turn),
        }
        self.exchange_proofs(knowledge, workspace);
    }

    /// The move that gives the opponent most to get wrong, if none of the root's ranked edges is better than that.
    fn best_trap(&self, graph: &Graph, edges: &[&Edge]) -> Option<Square> {
        if edges[0].score() >= Score(BEHIND) {
            return None;
        }
        let Some(root) = self.trap_root else { return self.prepared };
        let true_chance = |trap: &Edge| {
            let searched = edges.iter().find(|edge| edge.play() == trap.play() && edge.visits.get() > 0);
            searched.map_or(0.0, |edge| edge.score().chance())
        };
        let best = ranked_with(graph, root, |trap| RESPECT * true_chance(trap))[0];
        (!best.score().is_lost()).then(|| best.play().square())
    }

    /// The further behind, the more. A real chance deserves a real search.
    fn is_time_for_traps(&self, graph: &Graph) -> bool {
        let best = ranked(graph, self.root)[0].score();
        best.is_lost() || best.0 < BEHIND && (self.trapped as f32) < (TRAP_SHARE - best.0) * self.work() as f32
    }

    fn solver_share(&self) -> f32 {
        let reach = REACH + REACH_BY_WORK * (self.work() as f32 + 1.0).ln();
        match self.game.size() {
            Size::Seven => SOLVER_SHARE_ON_SEVEN,
            _ if (self.state.space.area().len() as f32) < reach => SOLVER_SHARE,
            _ => 0.0,
        }
    }

    fn search(
        &mut self,
        knowledge: &Knowledge,
        Workspace { graph, table, workers, .. }: &mut Workspace,
        descents: u64,
    ) {
        let proofs = self.proofs(knowledge, table);
        let guide = BestPlay { weights: &knowledge.weights, known: |key| proofs.of_key(key) };
        let search = Search { graph, root: self.root, state: &self.state, guide };
        in_parallel(workers, |worker| worker.work = search.run(&mut worker.evaluation, descents as u32));
        if let Purpose::Analysis { .. } = self.purpose {
            let root = graph.node(self.root);
            for edge in graph.edges(root) {
                let lacking = (root.visits.get() / LEAST_SHARE).saturating_sub(edge.visits.get());
                workers[0].work += search.run_through(edge, &mut workers[0].evaluation, lacking.min(LEAST_SHARE));
            }
        }
        self.searched += workers.iter().map(|worker| worker.work).sum::<u64>().max(1);
    }

    fn solve(&mut self, knowledge: &Knowledge, Workspace { graph, table, workers, .. }: &mut Workspace, budget: u64) {
        in_parallel(workers, |ThreadState { prover, work, .. }| {
            let before = prover.work;
            if let Ok(proof) = prover.run(table, &knowledge.weights, &self.state, budget) {
                self.proofs(knowledge, table).conclude(&self.state, graph.edges(graph.node(self.root)), proof);
            }
            *work = prover.work - before;
        });
        self.solved += workers.iter().map(|worker| worker.work).sum::<u64>();
    }

    fn search_traps(
        &mut self,
        Knowledge { networks, .. }: &Knowledge,
        Workspace { graph, workers, .. }: &mut Workspace,
        descents: u64,
    ) {
        let (state, guide) = (&self.state, TrapGuide { networks, trapper: self.state.turn });
        if self.trap_root.is_none() {
            self.trap_root = Search::start(graph, &mut workers[0].evaluation, state, guide).map(|search| search.root);
        }
        let Some(root) = self.trap_root.filter(|&root| !graph.score(root).is_proven()) else {
            return self.purpose = Purpose::Winning;
        };
        // Each state goes through two networks, so a turn holds fewer.
        let (search, descents) = (Search { graph, root, state, guide }, descents.div_ceil(2) as u32);
        in_parallel(workers, |worker| worker.work = search.run(&mut worker.evaluation, descents));
        self.trapped += workers.iter().map(|worker| worker.work).sum::<u64>().max(1);
    }

    fn judge_move(
        &mut self,
        knowledge: &Knowledge,
        Workspace { graph, table, workers, .. }: &mut Workspace,
        edge: usize,
    ) {
        let (edge, ThreadState { evaluation, prover, .. }) =
            (&graph.edges(graph.node(self.root))[edge], &mut workers[0]);
        if edge.score().is_proven() {
            return;
        }
        let (proofs, before) = (self.proofs(knowledge, table), prover.work);
        let guide = BestPlay { weights: &knowledge.weights, known: |key| proofs.of_key(key) };
        let search = Search { graph, root: self.root, state: &self.state, guide };
        self.searched += search.run_through(edge, evaluation, TURN as u32 / 2);
        if let Ok(proof) = prover.run(table, &knowledge.weights, &self.state.after(edge.play()), TURN) {
            edge.set_score(proof.score.flipped());
        }
        self.solved += prover.work - before;
    }

    fn exchange_proofs(&self, knowledge: &Knowledge, Workspace { graph, table, .. }: &Workspace) {
        self.proofs(knowledge, table).exchange(&self.state, graph.edges(graph.node(self.root)));
        update_score(graph, graph.node(self.root));
    }

    fn proofs<'a>(&self, knowledge: &'a Knowledge, table: &'a Table) -> Proofs<'a> {
        let has_book = self.game.size() == Size::Seven && !matches!(self.purpose, Purpose::Casual { .. });
        Proofs { book: has_book.then_some(&knowledge.book), table }
    }
}
