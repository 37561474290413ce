//! Depth-first proof-number search, with the network's guess as the cost of each state not yet tried.

use std::sync::atomic::Ordering::Relaxed;

use super::{ProofNumbers, Status, TranspositionTable};
use crate::engine::cpu;
use crate::engine::net::{Evaluation, Weights, exp};
use crate::engine::score::Score;
use crate::engine::state::{Play, State};
use crate::rules::Square;

const NO_LIMIT: ProofNumbers = ProofNumbers { proof: f32::INFINITY, disproof: f32::INFINITY };
const HIGHEST_COST: f32 = 1e30;
const WON_IN_ONE: Score = Score::Won(2.0);

// The logarithm of an untried move's cost is linear in the expected size of the proof, the state's log odds and the
// move's logit.
const BY_SIZE: f32 = 0.9;
const REFUTING_BY_ODDS: f32 = 0.3;
const REFUTING_BY_LOGIT: f32 = 0.4;
const WINNING_BY_ODDS: f32 = 0.25;
const WINNING_BY_LOGIT: f32 = 0.5;
/// How much of the network's dislike stays with a move once it has been tried.
const HANDICAP: f32 = 0.4;
/// The search stays with a move until it costs this many times the next best.
const PATIENCE: f32 = 1.3;
/// Widens limits by more than the table's rounding.
const SLACK: f32 = 1.05;

#[derive(Clone, Copy, Debug)]
pub struct Proof {
    /// For the mover.
    pub score: Score,
    /// A winning move, or the losing one that takes most to refute.
    pub best: Square,
}

/// One thread's part in a proof.
#[derive(Default)]
pub struct Prover {
    /// The states expanded so far.
    pub work: u64,
    evaluation: Evaluation,
    /// The open children of every state on the current line.
    children: Vec<Child>,
}

#[derive(Clone, Copy)]
struct Child {
    play: Play,
    key: u64,
    numbers: ProofNumbers,
    /// Makes a move that the network dislikes look dearer.
    handicap: f32,
}

/// The children that are proven so far.
struct Tally {
    /// The size of the proof that the mover loses, as far as it goes.
    refutations: f32,
    /// The winning move, or else the one that takes most to refute, with the size of its own proof.
    best: Play,
    best_size: f32,
    is_won: bool,
}

impl Tally {
    const EMPTY: Self = Self { refutations: 1.0, best: Play(0), best_size: 0.0, is_won: false };

    /// Counts a child that has this score for its own mover, and tells whether it wins for the parent's.
    #[inline(always)]
    fn wins_by(&mut self, play: Play, child: Score) -> bool {
        let Some(size) = child.proof_size() else { return false };
        self.refutations += size;
        self.is_won = child.is_lost();
        if self.is_won || size > self.best_size {
            self.best = play;
            self.best_size = size;
        }
        self.is_won
    }

    fn result(&self) -> (Status, Play) {
        let lost = Score::Lost(self.refutations.min(Score::LARGEST_PROOF));
        (Status::Proven(if self.is_won { Score::Won(self.best_size + 1.0) } else { lost }), self.best)
    }
}

struct Context<'a> {
    table: &'a TranspositionTable,
    weights: &'a Weights,
    stop_at: u64,
}

impl Prover {
    /// Works on a real position that has no winner yet, for about `budget` expansions. The table keeps the progress.
    pub fn run(
        &mut self,
        table: &TranspositionTable,
        weights: &Weights,
        state: &State,
        budget: u64,
    ) -> Result<Proof, ProofNumbers> {
        let context = Context { table, weights, stop_at: self.work.saturating_add(budget) };
        match self.visit(&context, state, None, NO_LIMIT) {
            (Status::Proven(score), best) => Ok(Proof { score, best: best.square() }),
            (Status::Open(numbers), _) => Err(numbers),
        }
    }

    /// The same for a simplified state, whose result is left in the table.
    pub fn run_simplified(&mut self, table: &TranspositionTable, weights: &Weights, state: &State, budget: u64) {
        let context = Context { table, weights, stop_at: self.work.saturating_add(budget) };
        self.visit(&context, state, Some(state.key()), NO_LIMIT);
    }

    /// Searches until the state is proven or a cost passes its limit. Only a simplified state has a key.
    fn visit(&mut self, context: &Context, state: &State, key: Option<u64>, limits: ProofNumbers) -> (Status, Play) {
        let (first, work_before) = (self.children.len(), self.work);
        let mut tally = Tally::EMPTY;
        self.work += 1;
        let is_open = off_the_stack(
            #[inline(always)]
            || self.expand(context, state, key.is_none(), &mut tally),
        );
        let result = if is_open { self.deepen(context, state, first, limits, &mut tally) } else { tally.result() };
        self.children.truncate(first);
        if let Some(key) = key {
            context.table.put(key, result.0, self.work - work_before);
        }
        result
    }

    /// Lists and prices the open children. Returns false if the state is proven without them.
    #[inline(always)]
    fn expand(&mut self, context: &Context, state: &State, is_real: bool, tally: &mut Tally) -> bool {
        let first = self.children.len();
        if is_real {
            self.evaluation.evaluate_real_moves(context.weights, state);
        } else {
            state.list_choices(&mut self.evaluation.choices);
        }
        for &play in &self.evaluation.choices {
            if is_real && state.only_raises_heap(play) {
                continue;
            }
            let mut next = state.after(play);
            if let Some(winner) = next.simplify() {
                if tally.wins_by(play, Score::decided(winner, next.turn)) {
                    return false;
                }
                continue;
            }
            let key = next.key();
            context.table.prefetch(key);
            if self.children[first..].iter().all(|twin| twin.key != key) {
                self.children.push(Child { play, key, numbers: NO_LIMIT, handicap: 1.0 });
            }
        }
        if !self.refresh(context, first, tally) {
            return false;
        }
        if !is_real {
            self.evaluation.evaluate(context.weights, state);
        }
        // The more moves there are, the smaller is each one's part of the proof.
        let crowd: f32 = self.evaluation.policy.iter().map(|logit| exp(REFUTING_BY_LOGIT * logit)).sum();
        let mut judged = self.evaluation.choices.iter().zip(&self.evaluation.policy);
        for child in &mut self.children[first..] {
            let logit = judged.find(|(play, _)| **play == child.play).map_or(0.0, |(_, &logit)| logit);
            child.handicap = exp(-HANDICAP * logit);
            if child.numbers.proof == NO_LIMIT.proof {
                let (odds, [if_lost, if_won]) = (self.evaluation.log_odds, self.evaluation.log_proof_sizes);
                child.numbers = ProofNumbers {
                    proof: exp(BY_SIZE * if_lost + REFUTING_BY_ODDS * odds + REFUTING_BY_LOGIT * logit) / crowd.sqrt(),
                    disproof: exp(BY_SIZE * if_won - WINNING_BY_ODDS * odds - WINNING_BY_LOGIT * logit),
                };
            }
        }
        true
    }

    /// Reads the children's news from the table. Returns false if the state is now proven.
    #[inline(always)]
    fn refresh(&mut self, context: &Context, first: usize, tally: &mut Tally) -> bool {
        let mut kept = first;
        for at in first..self.children.len() {
            let child = self.children[at];
            match context.table.get(child.key).unwrap_or(Status::Open(child.numbers)) {
                Status::Proven(score) if tally.wins_by(child.play, score) => return false,
                Status::Proven(_) => {}
                Status::Open(numbers) => {
                    self.children[kept] = Child { numbers, ..child };
                    kept += 1;
                }
            }
        }
        self.children.truncate(kept);
        kept > first
    }

    /// An answer that wins at once against one move is mostly a threat, which does so against many.
    #[inline(always)]
    fn answer_all(&mut self, state: &State, first: usize, answer: Play, tally: &mut Tally) {
        let is_refuted = |child: &mut Child| {
            let mut next = state.after(child.play);
            next.space.open.contains(answer.0) && {
                next.play(answer);
                next.simplify() == Some(!state.turn)
            }
        };
        for child in self.children.extract_if(first.., is_refuted) {
            tally.wins_by(child.play, WON_IN_ONE);
        }
    }

    fn deepen(
        &mut self,
        context: &Context,
        state: &State,
        first: usize,
        limits: ProofNumbers,
        tally: &mut Tally,
    ) -> (Status, Play) {
        loop {
            let mut best = first;
            let mut best_factor = 1.0;
            let mut cheapest = f32::INFINITY;
            let mut runner_up = f32::INFINITY;
            let mut sum = 0.0f32;
            for (child, at) in self.children[first..].iter().zip(first..) {
                let factor = child.handicap * (1 + context.table.visitors(child.key).load(Relaxed)) as f32;
                let cost = (child.numbers.disproof * factor).min(HIGHEST_COST);
                runner_up = runner_up.min(cost.max(cheapest));
                if cost < cheapest {
                    best = at;
                    best_factor = factor;
                    cheapest = cost;
                }
                sum += child.numbers.proof;
            }
            let child = self.children[best];
            let numbers = ProofNumbers { proof: cheapest, disproof: sum.min(HIGHEST_COST) };
            if numbers.proof > limits.proof || numbers.disproof > limits.disproof || self.work >= context.stop_at {
                return (Status::Open(numbers), child.play);
            }
            let limits = ProofNumbers {
                proof: (limits.disproof - numbers.disproof + child.numbers.proof) * SLACK,
                disproof: limits.proof.min(runner_up * PATIENCE) / best_factor * SLACK,
            };
            let mut next = state.after(child.play);
            off_the_stack(
                #[inline(always)]
                || next.simplify(),
            );
            context.table.visitors(child.key).fetch_add(1, Relaxed);
            let (status, answer) = self.visit(context, &next, Some(child.key), limits);
            context.table.visitors(child.key).fetch_sub(1, Relaxed);
            if status.proven() == Some(WON_IN_ONE) && !answer.is_waiting() {
                off_the_stack(
                    #[inline(always)]
                    || self.answer_all(state, first, answer, tally),
                );
            }
            if !self.refresh(context, first, tally) {
                return tally.result();
            }
        }
    }
}

/// Keeps the large locals of `work` out of the recursion, which goes a level deeper for every move of a game.
#[inline(never)]
fn off_the_stack<T>(work: impl FnOnce() -> T) -> T {
    cpu::fastest(work)
}
