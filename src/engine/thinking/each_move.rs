//! [`Goal::SolveEach`](crate::engine::Goal::SolveEach): the solver on every placement in turn, to compare their proofs.

use std::sync::Arc;

use crate::engine::net::{Evaluation, exp};
use crate::engine::proof::{Book, Prover, TranspositionTable};
use crate::engine::score::Score;
use crate::engine::state::{Play, State};
use crate::engine::{Answer, Findings, Knowledge, Solution};
use crate::rules::{Game, Square};

/// One placement's turn.
const EXPANSIONS: u64 = 400;
const TABLE_BYTES: usize = 1 << 21;

pub struct EachMove {
    knowledge: Arc<Knowledge>,
    state: State,
    /// One for each legal square.
    solutions: Vec<Solution>,
    /// The one whose turn it is.
    next: usize,
    prover: Prover,
    table: TranspositionTable,
}

impl EachMove {
    /// Starts on a game that has a root and no winner.
    pub fn new(game: &Game, knowledge: Arc<Knowledge>) -> Self {
        let state = State::of(game);
        let book = knowledge.book_for(game.size());
        let mut evaluation = Evaluation::default();
        evaluation.evaluate_real_moves(&knowledge.level_weights, &state);
        let appeal = |square: Square| {
            let mut judged = evaluation.choices.iter().zip(&evaluation.policy);
            judged.find(|&(&play, _)| play == state.distinct(square)).map_or(0.0, |(_, &logit)| exp(logit))
        };
        let squares = game.position().legal_squares();
        let total_appeal: f32 = squares.iter().map(appeal).sum();
        let solution = |square: Square| {
            let play = state.distinct(square);
            let known = known_score(&state, play, book);
            Solution {
                square,
                winner: known.and_then(|score| score.winner(state.turn)),
                proof_size: known
                    .and_then(Score::proof_size)
                    .unwrap_or_else(|| guessed_size(&state.after(play), &knowledge)),
                instinct: appeal(square) / total_appeal,
            }
        };
        let solutions = squares.iter().map(solution).collect();
        let table = TranspositionTable::new(TABLE_BYTES);
        Self { knowledge, state, solutions, next: 0, prover: Prover::default(), table }
    }

    /// Takes one step, and tells whether every placement is solved.
    pub fn advance(&mut self) -> bool {
        let mut turns = (self.next..self.solutions.len()).chain(0..self.next);
        let Some(turn) = turns.find(|&turn| self.solutions[turn].winner.is_none()) else { return true };
        let solution = &mut self.solutions[turn];
        let mut after = self.state.after(self.state.distinct(solution.square));
        // A plain winner was known from the start.
        after.simplify();
        self.prover.run_simplified(&self.table, &self.knowledge.solver_weights, &after, EXPANSIONS);
        if let Some(score) = self.table.proven(after.key()) {
            solution.winner = score.winner(after.turn);
            solution.proof_size = score.proof_size().unwrap_or(solution.proof_size);
        }
        self.next = turn + 1;
        false
    }

    pub const fn work(&self) -> u64 {
        self.prover.work
    }

    pub fn answer(&self) -> Answer {
        let findings = Findings { guess: 0.5, line: Vec::new(), solutions: self.solutions.clone() };
        Answer { findings: Some(findings), ..Answer::from_candidates(Vec::new(), None, self.work()) }
    }
}

/// The mover's score for a placement that has a plain winner, is in the book, or has its answer there.
fn known_score(state: &State, play: Play, book: Option<&Book>) -> Option<Score> {
    let key = match state.key_after(play) {
        Ok(key) => key,
        Err(winner) => return Some(Score::decided(winner, state.turn)),
    };
    let book = book?;
    book.get(key).map(Score::flipped).or_else(|| book.after_winning_move(&state.after(play)))
}

/// The size of a proof that the side to move wins, as the solver's weights guess it.
fn guessed_size(state: &State, knowledge: &Knowledge) -> f32 {
    let mut evaluation = Evaluation::default();
    evaluation.evaluate_real_moves(&knowledge.solver_weights, state);
    let [_, if_won] = evaluation.log_proof_sizes;
    exp(if_won)
}
