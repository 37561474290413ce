//! Passing proofs between the book, the solver's table and the search.

use crate::engine::proof::{Book, Proof, Status, TranspositionTable};
use crate::engine::score::Score;
use crate::engine::search::Edge;
use crate::engine::state::State;
use crate::rules::Square;

#[derive(Clone, Copy)]
pub struct Proofs<'a> {
    pub book: Option<&'a Book>,
    pub table: &'a TranspositionTable,
}

impl Proofs<'_> {
    #[inline(always)]
    pub fn of_key(self, key: u64) -> Option<Score> {
        self.book.and_then(|book| book.get(key)).or_else(|| self.table.proven(key))
    }

    /// Marks the edges of a lost root that the book has an answer to, and returns the one that resists longest. The
    /// others are more easily refuted.
    pub fn mark_booked_answers(self, state: &State, edges: &[Edge]) -> Option<Square> {
        let answered = edges.iter().filter_map(|edge| {
            let score = self.book?.after_winning_move(&state.after(edge.play()))?;
            edge.set_score(score);
            Some((score.proof_size()?, edge.play().square()))
        });
        answered.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, square)| square)
    }

    /// Tells a root's edges what is proven of them, and the solver what the search has proven.
    pub fn exchange(self, state: &State, edges: &[Edge]) {
        for edge in edges {
            if let Some(score) = self.of_edge(state, edge) {
                edge.set_score(score);
            } else if let (true, Ok(key)) = (edge.score().is_proven(), state.key_after(edge.play())) {
                self.table.put(key, Status::Proven(edge.score().flipped()), edge.visits.get().into());
            }
        }
    }

    /// Marks a root's edges with the solver's result, even if the table has since lost parts of it.
    pub fn conclude(self, state: &State, edges: &[Edge], Proof { score, best }: Proof) {
        for edge in edges.iter().filter(|edge| score.is_lost() || edge.play().square() == best) {
            let fallback = if edge.play().square() == best { score } else { Score::Lost(1.0) };
            edge.set_score(self.of_edge(state, edge).unwrap_or(fallback));
        }
    }

    fn of_edge(self, state: &State, edge: &Edge) -> Option<Score> {
        match state.key_after(edge.play()) {
            Ok(key) => self.of_key(key).map(Score::flipped),
            Err(winner) => Some(Score::decided(winner, state.turn)),
        }
    }
}
