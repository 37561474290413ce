//! One position being thought about. The search, the solver and any search for traps take short turns.

use super::strength::Strength;
use super::workspace::{ThreadState, Workspace};
use super::{outlook::Outlook, proofs::Proofs};
use crate::engine::knowledge::has_book;
use crate::engine::proof::Table;
use crate::engine::search::{BestPlay, Edge, Graph, NodeId, Search, ranked, update_score};
use crate::engine::shared::in_parallel;
use crate::engine::state::State;
use crate::engine::traps::{TrapSearch, Traps};
use crate::engine::{Answer, Candidate, Goal, Knowledge, Level, Random};
use crate::rules::{Game, Size, Square};

/// The work of one thread in one turn: about two milliseconds, and longer when there are threads to start.
const TURN: u64 = 400;
const SHARED_TURN: u64 = 1500;
/// In analysis every move gets at least one in this many visits.
const LEAST_SHARE: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// A level below Master: no solver and no book.
    Casual { descents_left: u32 },
    /// Master, or a hint.
    Winning,
    /// After a proof, it comes back to this many of the root's moves, to say what they are worth.
    Analysis { moves_left: usize },
}

pub struct Decision {
    game: Game,
    state: State,
    root: NodeId,
    purpose: Purpose,
    traps: Option<TrapSearch>,
    outlook: Outlook,
    /// In a position that the book has as lost.
    best_defence: Option<Square>,
    searched: u64,
    solved: u64,
}

impl Decision {
    /// Starts on a game that has a root and no winner.
    pub fn new(
        game: Game,
        goal: Goal,
        strength: Strength,
        traps: Option<&'static Traps>,
        knowledge: &Knowledge,
        workspace: &mut Workspace,
        random: &mut Random,
    ) -> Self {
        let state = State::of(&game);
        let evaluation = &mut workspace.workers[0].evaluation;
        evaluation.evaluate_real_moves(&knowledge.weights, &state);
        strength.distort(evaluation, &game, random);
        if workspace.graph.fullness() > 0.8 {
            workspace.graph.clear();
        }
        workspace.table.grow_older();
        let root = workspace.graph.add(None, &state, evaluation).expect("a fifth of any graph holds one node");
        let purpose = match strength.descents {
            Some(descents_left) => Purpose::Casual { descents_left },
            None if goal == Goal::Analyse => Purpose::Analysis { moves_left: evaluation.choices.len() },
            None => Purpose::Winning,
        };
        // On 7×7 the proofs tell which loss is hardest to refute.
        let may_trap = goal == Goal::Play(Level::MASTER) && game.size() != Size::Seven;
        let traps = traps.filter(|_| may_trap).map(|traps| TrapSearch::new(traps, &game));
        let mut new = Self {
            game,
            state,
            root,
            purpose,
            traps,
            outlook: Outlook::default(),
            best_defence: None,
            searched: 0,
            solved: 0,
        };
        if strength.descents.is_none() {
            new.look_for_proofs(knowledge, workspace);
        }
        new
    }

    /// Finds out what is proven already, and how far off a proof is otherwise.
    fn look_for_proofs(&mut self, knowledge: &Knowledge, workspace: &mut Workspace) {
        let (proofs, evaluation) = (self.proofs(knowledge, &workspace.table), &mut workspace.workers[0].evaluation);
        self.outlook = Outlook::of(&self.game, proofs, &knowledge.solver_weights, evaluation);
        if self.outlook.is_booked_loss {
            self.best_defence =
                proofs.mark_booked_answers(&self.state, workspace.graph.edges(workspace.graph.node(self.root)));
        }
        self.exchange_proofs(knowledge, workspace);
    }

    pub fn work(&self) -> u64 {
        self.searched + self.solved + self.traps.as_ref().map_or(0, |traps| traps.work)
    }

    pub fn is_done(&self, workspace: &Workspace) -> bool {
        let score = workspace.graph.score(self.root);
        match self.purpose {
            Purpose::Casual { descents_left } => descents_left == 0,
            Purpose::Winning => {
                score.is_won() || score.is_lost() && self.traps.as_ref().is_none_or(TrapSearch::is_finished)
            }
            Purpose::Analysis { moves_left } => moves_left == 0,
        }
    }

    pub fn answer(&self, workspace: &Workspace) -> Answer {
        let (mut edges, mover) = (ranked(&workspace.graph, self.root), self.state.turn);
        let trap = self.traps.as_ref().and_then(|traps| traps.best(&workspace.graph, &edges));
        if let Some(chosen) = trap.or(self.best_defence) {
            edges.sort_by_key(|edge| edge.play().square() != chosen);
        }
        let is_judged = |&(rank, edge): &(_, &Edge)| rank == 0 || edge.visits.get() > 0 || edge.score().is_proven();
        let judged = edges.into_iter().enumerate().filter(is_judged);
        let candidates = judged.map(|(_, edge)| Candidate::new(edge.play().square(), mover, edge.score()));
        let proven = workspace.graph.score(self.root).winner(mover).or(self.outlook.is_booked_loss.then_some(!mover));
        Answer::from_candidates(candidates.collect(), proven, self.work())
    }

    /// Makes room in a full graph, which takes some tens of milliseconds.
    pub fn tidy(&mut self, workspace: &mut Workspace) {
        if workspace.graph.fullness() > 0.98 {
            self.root = workspace.graph.thin_out(self.root);
            self.traps.iter_mut().for_each(TrapSearch::forget_root);
        }
    }

    /// Takes one turn, of at most about `most_work`.
    pub fn advance(&mut self, knowledge: &Knowledge, workspace: &mut Workspace, most_work: u64) {
        let threads = workspace.workers.len() as u64;
        let turn = most_work.div_ceil(threads).min(if threads == 1 { TURN } else { SHARED_TURN });
        let (is_proven, solver_share) =
            (workspace.graph.score(self.root).is_proven(), self.outlook.solver_share(self.work()));
        match self.purpose {
            Purpose::Casual { descents_left } => {
                let turn = turn.min(descents_left.into());
                self.purpose = Purpose::Casual { descents_left: descents_left - turn as u32 };
                return self.search(knowledge, workspace, turn);
            }
            Purpose::Winning if self.is_time_for_traps(&workspace.graph) => {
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

    fn is_time_for_traps(&self, graph: &Graph) -> bool {
        self.traps.as_ref().is_some_and(|traps| traps.is_due(ranked(graph, self.root)[0].score(), self.work()))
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
            if let Ok(proof) = prover.run(table, &knowledge.solver_weights, &self.state, budget) {
                self.proofs(knowledge, table).conclude(&self.state, graph.edges(graph.node(self.root)), proof);
            }
            *work = prover.work - before;
        });
        self.solved += workers.iter().map(|worker| worker.work).sum::<u64>();
    }

    fn search_traps(&mut self, knowledge: &Knowledge, Workspace { graph, workers, .. }: &mut Workspace, work: u64) {
        let Some(traps) = &mut self.traps else { return };
        if let Some(search) = traps.resume(graph, &knowledge.weights, &self.state, &mut workers[0].evaluation) {
            // Each state goes through two networks, so a turn holds fewer.
            in_parallel(workers, |worker| worker.work = search.run(&mut worker.evaluation, work.div_ceil(2) as u32));
            traps.work += workers.iter().map(|worker| worker.work).sum::<u64>().max(1);
        }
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
        if let Ok(proof) = prover.run(table, &knowledge.solver_weights, &self.state.after(edge.play()), TURN) {
            edge.set_score(proof.score.flipped());
        }
        self.solved += prover.work - before;
    }

    fn exchange_proofs(&self, knowledge: &Knowledge, Workspace { graph, table, .. }: &Workspace) {
        self.proofs(knowledge, table).exchange(&self.state, graph.edges(graph.node(self.root)));
        update_score(graph, graph.node(self.root));
    }

    fn proofs<'a>(&self, knowledge: &'a Knowledge, table: &'a Table) -> Proofs<'a> {
        let has_book = has_book(self.game.size()) && !matches!(self.purpose, Purpose::Casual { .. });
        Proofs { book: has_book.then_some(&knowledge.book), table }
    }
}
