//! One position being thought about: the search and the solver take turns, and share what they prove.

use super::manner::Manner;
use super::mind::{Mind, Worker};
use crate::engine::guile::{BEHIND, Scout, practical_chance};
use crate::engine::proof::{Status, Table};
use crate::engine::score::Score;
use crate::engine::search::{Edge, NodeId, Search, ranked, reconsider};
use crate::engine::shared::in_parallel;
use crate::engine::state::State;
use crate::engine::{Answer, Candidate, Knowledge, Random};
use crate::rules::{Game, Size};

/// The work of one thread in one turn: about two milliseconds.
const SLICE: u64 = 400;
/// Turns are longer when there are threads to start.
const SHARED_SLICE: u64 = 1500;
/// In analysis every move gets at least this part of the search, and this much work after another has won.
const LEAST_SHARE: u32 = 64;
const AFTERTHOUGHT: u64 = 500;

/// The space that the solver may hope to exhaust: a base, and a gain with the logarithm of the work so far.
const REACH: f32 = 20.0;
const REACH_BY_WORK: f32 = 3.0;
const SOLVER_SHARE: f32 = 0.5;
/// When behind, Master spends this share of its work on traps, and this much on judging each reply.
const TRAP_SHARE: f32 = 0.85;
const TRAP_DESCENTS: u32 = 100;

pub struct Deliberation {
    state: State,
    root: NodeId,
    /// For a level that is set by work, which has no solver and no book.
    descents_left: Option<u32>,
    uses_book: bool,
    game: Game,
    /// The work spent on traps, and whether their lines start here.
    trapping: u64,
    has_traps: bool,
    is_out_of_traps: bool,

    is_analysis: bool,
    /// The root's edges that analysis has not yet come back to.
    afterthoughts: usize,
    searched: u64,
    solved: u64,
}

impl Deliberation {
    /// Starts on a game that has a root and no winner.
    pub fn new(
        game: &Game,
        manner: Manner,
        is_analysis: bool,
        knowledge: &Knowledge,
        mind: &mut Mind,
        random: &mut Random,
    ) -> Self {
        let state = State::of(game);
        let opinion = &mut mind.workers[0].opinion;
        opinion.form_for_real_moves(&knowledge.networks.judge, &state);
        manner.distort(opinion, game.position(), random);
        if mind.graph.fullness() > 0.8 {
            mind.graph.clear();
        }
        mind.table.grow_older();
        let root = mind.graph.add(None, &state, opinion).expect("a fifth of any graph holds one node");
        let afterthoughts = if is_analysis { opinion.choices.len() } else { 0 };
        let uses_book = manner.descents.is_none() && game.size() == Size::Seven;
        let sets_traps = manner.descents.is_none() && !uses_book && !is_analysis;
        let descents_left = manner.descents;
        let new = Self {
            game: game.clone(),
            trapping: 0,
            has_traps: sets_traps && mind.traps.carry_over(game),
            is_out_of_traps: !sets_traps,
            state,
            root,
            descents_left,
            uses_book,
            is_analysis,
            afterthoughts,
            searched: 0,
            solved: 0,
        };
        if descents_left.is_none() {
            new.share_proofs(knowledge, mind);
        }
        new
    }

    pub const fn work(&self) -> u64 {
        self.searched + self.solved + self.trapping
    }

    fn is_behind(&self, mind: &Mind) -> bool {
        ranked(&mind.graph, self.root)[0].score().0 < BEHIND
    }

    fn wants_traps(&self, mind: &Mind) -> bool {
        !self.is_out_of_traps && self.is_behind(mind)
    }

    fn score(&self, mind: &Mind) -> Score {
        mind.graph.score(self.root)
    }

    pub fn is_done(&self, mind: &Mind) -> bool {
        self.descents_left == Some(0)
            || self.score(mind).is_proven() && self.afterthoughts == 0 && !self.wants_traps(mind)
    }

    pub fn answer(&self, mind: &Mind) -> Answer {
        let mut edges = ranked(&mind.graph, self.root);
        if self.trapping > 0 && self.is_behind(mind) {
            let traps: Vec<_> = mind.traps.chances().collect();
            let hope =
                |edge: &Edge| traps.iter().find(|trap| trap.0 == edge.play().square()).map_or(0.0, |trap| trap.1);
            let merit = |edge: &Edge| practical_chance(edge, hope(edge));
            edges.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        }
        let edges = edges.into_iter().enumerate();
        let judged = edges.filter(|&(rank, edge)| rank == 0 || edge.visits.get() > 0 || edge.score().is_proven());
        let candidates = judged.map(|(_, edge)| Candidate::new(edge.play().square(), self.state.turn, edge.score()));
        Answer::from_candidates(candidates.collect(), self.score(mind).winner(self.state.turn), self.work())
    }

    /// Makes room in a full graph, which takes some tens of milliseconds.
    pub fn tidy(&mut self, mind: &mut Mind) {
        if mind.graph.fullness() > 0.98 {
            self.root = mind.graph.thin_out(self.root);
        }
    }

    /// Takes one turn, of at most about `most_work`.
    pub fn advance(&mut self, knowledge: &Knowledge, mind: &mut Mind, most_work: u64) {
        let threads = mind.workers.len() as u64;
        let mut slice = most_work.div_ceil(threads).min(if threads == 1 { SLICE } else { SHARED_SLICE });
        if let Some(left) = &mut self.descents_left {
            slice = slice.min((*left).into());
            *left -= slice as u32;
            return self.search(knowledge, mind, slice);
        }
        let is_proven = self.score(mind).is_proven();
        if self.wants_traps(mind) && (is_proven || (self.trapping as f32) < TRAP_SHARE * self.work() as f32) {
            self.look_for_traps(knowledge, mind);
        } else if is_proven {
            self.think_again(knowledge, mind);
        } else if (self.solved as f32) < self.solver_share() * (self.searched + self.solved) as f32 {
            self.solve(knowledge, mind, slice);
        } else {
            self.search(knowledge, mind, slice);
        }
        self.share_proofs(knowledge, mind);
    }

    /// The solver's part of the work: most of it where a proof is within reach, and none where it is hopeless.
    fn solver_share(&self) -> f32 {
        let reach = REACH + REACH_BY_WORK * (self.work() as f32 + 1.0).ln();
        if self.uses_book {
            0.75
        } else if (self.state.space.area().len() as f32) < reach {
            SOLVER_SHARE
        } else {
            0.0
        }
    }

    fn search(&mut self, knowledge: &Knowledge, Mind { graph, table, workers, .. }: &mut Mind, descents: u64) {
        let known = |key| self.known(knowledge, table, key);
        let search = Search { graph, weights: &knowledge.networks.judge, root: self.root, state: &self.state, known };
        in_parallel(workers, |worker| worker.work = search.run(&mut worker.opinion, descents as u32));
        let root = graph.node(self.root);
        for edge in graph.edges(root).iter().filter(|_| self.is_analysis) {
            let lacking = (root.visits.get() / LEAST_SHARE).saturating_sub(edge.visits.get()).min(LEAST_SHARE);
            workers[0].work += search.run_through(edge, &mut workers[0].opinion, lacking);
        }
        self.searched += workers.iter().map(|worker| worker.work).sum::<u64>().max(1);
    }

    fn solve(&mut self, knowledge: &Knowledge, Mind { graph, table, workers, .. }: &mut Mind, budget: u64) {
        in_parallel(workers, |worker| {
            let before = worker.prover.work;
            if let Ok(proof) = worker.prover.run(table, &knowledge.networks.judge, &self.state, budget) {
                let edges = graph.edges(graph.node(self.root)).iter();
                for edge in edges.filter(|edge| proof.score.is_lost() || edge.play().square() == proof.best) {
                    let unsized_proof = if proof.score.is_lost() { Score::lost(1.0) } else { proof.score };
                    edge.set_score(self.proven_move(knowledge, table, edge).unwrap_or(unsized_proof));
                }
            }
            worker.work = worker.prover.work - before;
        });
        self.solved += workers.iter().map(|worker| worker.work).sum::<u64>();
    }

    fn look_for_traps(&mut self, knowledge: &Knowledge, Mind { graph, traps, workers, .. }: &mut Mind) {
        let mut scout =
            Scout { networks: &knowledge.networks, graph, opinion: &mut workers[0].opinion, descents: TRAP_DESCENTS };
        if !std::mem::replace(&mut self.has_traps, true) {
            traps.start(&self.game, &scout.prospects_at(&self.state, self.root));
        }
        self.is_out_of_traps = !traps.advance(&mut scout);
        self.trapping += SLICE * 3 / 4;
    }

    /// Once the result is proven, analysis gives each other move a little time, to say what it is worth.
    fn think_again(&mut self, knowledge: &Knowledge, Mind { graph, table, workers, .. }: &mut Mind) {
        self.afterthoughts = self.afterthoughts.saturating_sub(1);
        let edge = &graph.edges(graph.node(self.root))[self.afterthoughts];
        let Worker { opinion, prover, .. } = &mut workers[0];
        if !edge.score().is_proven() {
            let (known, before) = (|key| self.known(knowledge, table, key), prover.work);
            let search =
                Search { graph, weights: &knowledge.networks.judge, root: self.root, state: &self.state, known };
            let searched = search.run_through(edge, opinion, AFTERTHOUGHT as u32 / 2);
            if let Ok(proof) =
                prover.run(table, &knowledge.networks.judge, &self.state.after(edge.play()), AFTERTHOUGHT)
            {
                edge.set_score(proof.score.flipped());
            }
            (self.searched, self.solved) = (self.searched + searched, self.solved + prover.work - before);
        }
    }

    /// Tells the search what the solver and the book know of the root's moves, and the solver what the search knows.
    fn share_proofs(&self, knowledge: &Knowledge, Mind { graph, table, .. }: &Mind) {
        let root = graph.node(self.root);
        for edge in graph.edges(root) {
            if let Some(score) = self.proven_move(knowledge, table, edge) {
                edge.set_score(score);
            } else if edge.score().is_proven()
                && let Ok(key) = self.state.key_after(edge.play())
            {
                table.put(key, Status::Proven(edge.score().flipped()), edge.visits.get().into());
            }
        }
        reconsider(graph, root);
    }

    fn proven_move(&self, knowledge: &Knowledge, table: &Table, edge: &Edge) -> Option<Score> {
        match self.state.key_after(edge.play()) {
            Ok(key) => self.known(knowledge, table, key).map(Score::flipped),
            Err(winner) => Some(Score::decided(winner, self.state.turn)),
        }
    }

    #[inline(always)]
    fn known(&self, knowledge: &Knowledge, table: &Table, key: u64) -> Option<Score> {
        let in_book = if self.uses_book { knowledge.book.get(key) } else { None };
        in_book.or_else(|| table.proven(key))
    }
}
