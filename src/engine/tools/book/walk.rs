//! A walk from a root through the winner's moves in the book and all the loser's replies.

use std::collections::HashSet;

use rand::seq::IndexedRandom;

use super::{Coverage, EASY, Gap};
use crate::engine::proof::{Book, Proof};
use crate::engine::state::{Play, State};
use crate::engine::{Random, net::Weights, score::Score, tools::Solver};
use crate::rules::{Colour, Size, Square};

/// The builder keeps to less, so that a book outlives small changes to the weights.
const EASY_WHEN_BUILDING: u64 = EASY / 2;
/// A larger proof is seldom easy, so it goes into the book untried.
const LARGE_PROOF: f32 = 8000.0;

pub enum Mode<'a, 'w> {
    Check,
    /// Follows only one of the replies that stay in the book.
    Sample(&'a mut Random),
    /// Fills the gaps.
    Build(&'a mut Solver<'w>),
}

pub struct Walk<'a, 'w> {
    weights: &'w Weights,
    book: Book,
    mode: Mode<'a, 'w>,
    /// Keys of simplified states. Positions with one key differ only in the moves that raise the heap. The loser's can
    /// be taken back, and the winner never depends on one. So one position stands for all, and no proof is a circle.
    walked: HashSet<u64>,
    line: Vec<Square>,
    coverage: Coverage,
}

impl<'a, 'w> Walk<'a, 'w> {
    pub fn cover(
        weights: &'w Weights,
        mut book: Book,
        mut mode: Mode<'a, 'w>,
        size: Size,
        root: Square,
    ) -> Result<(Coverage, Book), Gap> {
        let state = State::new(size, [root]);
        let key = State::new(size, []).key_after(Play::place(root));
        if let (Mode::Build(solver), Ok(key)) = (&mut mode, key)
            && let Ok(Proof { score: Score::Lost(proof_size), .. }) = solver.solve(&state, u64::MAX)
        {
            book.insert(key, proof_size);
        }
        let winner = if key.is_ok_and(|key| book.get(key).is_some()) { Colour::Red } else { Colour::Blue };
        let coverage = Coverage { size, root, winner, in_book: 0, easy: 0, most_work: 0 };
        let mut walk = Self { weights, book, mode, walked: HashSet::new(), line: vec![root], coverage };
        walk.visit(&state)?;
        Ok((walk.coverage, walk.book))
    }

    fn visit(&mut self, state: &State) -> Result<(), Gap> {
        let mut simple = state.clone();
        if let Some(winner) = simple.simplify() {
            return if winner == self.coverage.winner { Ok(()) } else { Err(Gap(self.line.clone())) };
        }
        // A symmetric position is walked through half its moves, so it cannot stand for others.
        let is_symmetric = state.distinct_placements().count() < state.space.open.len();
        let is_winners_turn = state.turn == self.coverage.winner;
        if !is_symmetric && !self.walked.insert(simple.key() ^ u64::from(is_winners_turn)) {
            return Ok(());
        }
        for play in if is_winners_turn { self.winning_plays(state)? } else { self.replies(state) } {
            self.line.push(play.square());
            self.visit(&state.after(play))?;
            self.line.pop();
        }
        Ok(())
    }

    fn replies(&mut self, state: &State) -> Vec<Play> {
        let Mode::Sample(random) = &mut self.mode else { return state.distinct_placements().collect() };
        let leaves_book = |&play: &Play| self.book.after_winning_move(&state.after(play)).is_none();
        let (mut replies, staying): (Vec<Play>, Vec<Play>) = state.distinct_placements().partition(leaves_book);
        replies.extend(staying.choose(random));
        replies
    }

    /// Every move that the book offers, which may be none if the position is easy.
    fn winning_plays(&mut self, state: &State) -> Result<Vec<Play>, Gap> {
        let mut plays: Vec<Play> = self.book.winning_moves(state).map(|(play, _)| play).collect();
        if plays.iter().all(|&play| state.only_raises_heap(play)) {
            let gap = Gap(self.line.clone());
            let Mode::Build(solver) = &mut self.mode else {
                return self.is_easy(state, EASY).then_some(plays).ok_or(gap);
            };
            let Ok(Proof { score: Score::Won(size), best }) = solver.solve(state, u64::MAX) else { return Err(gap) };
            let play = Play::place(best);
            if size < LARGE_PROOF && self.is_easy(state, EASY_WHEN_BUILDING) {
                return Ok(plays);
            }
            state.key_after(play).into_iter().for_each(|key| self.book.insert(key, size));
            plays.push(play);
        } else if let Mode::Sample(random) = &mut self.mode {
            plays = plays.choose(random).into_iter().copied().collect();
        }
        self.coverage.in_book += 1;
        Ok(plays)
    }

    fn is_easy(&mut self, state: &State, budget: u64) -> bool {
        let solved = Solver::afresh(self.weights, state, budget).filter(|(proof, _)| proof.score.is_won());
        if let Some((_, work)) = solved {
            self.coverage.easy += 1;
            self.coverage.most_work = self.coverage.most_work.max(work);
        }
        solved.is_some()
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::engine::Knowledge;
    use crate::engine::tools::matches::{Greedy, play_out, random_root};

    #[test]
    fn a_lost_position_does_not_pass_by_raising_the_heap_for_the_opponent_to_lower_again() {
        let knowledge = Knowledge::embedded();
        let mut random = Random::seed_from_u64(0);
        let size = Size::Seven;
        let weights = &knowledge.solver_weights;
        let mut tried = 0;
        for _ in 0..600 {
            let game = play_out(random_root(size, &mut random), &mut Greedy, &mut Greedy, &mut random);
            for count in 12..game.moves().len() {
                let state = State::of(&game.truncated(count));
                let Some(raise) = state.distinct_placements().find(|&play| state.only_raises_heap(play)) else {
                    continue;
                };
                if Solver::afresh(weights, &state, EASY).is_some_and(|(proof, _)| proof.score.is_lost()) {
                    let mut book = Book::default();
                    let root = game.position().root().unwrap();
                    book.insert(state.key_after(raise).unwrap(), 1.0);
                    let coverage = Coverage { size, root, winner: state.turn, in_book: 0, easy: 0, most_work: 0 };
                    let mut walk =
                        Walk { weights, book, mode: Mode::Check, walked: HashSet::new(), line: Vec::new(), coverage };
                    assert!(walk.visit(&state).is_err(), "{:?}", game.truncated(count).moves());
                    tried += 1;
                }
            }
        }
        assert!(tried >= 30, "{tried}");
    }
}
