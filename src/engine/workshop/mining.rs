//! Finding puzzles in the engine's own games.

use std::{collections::HashSet, sync::Arc};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::Solver;
use super::arena::{Computer, play_out, random_root};
use crate::engine::net::Weights;
use crate::engine::puzzle::Puzzle;
use crate::engine::state::{Play, State, Symmetry};
use crate::engine::{Knowledge, Level, Random};
use crate::rules::{Game, Size, Square};

/// How many puzzles of each grade are wanted on each board.
const WANTED: [(Size, usize); 3] = [(Size::Seven, 32), (Size::Nine, 32), (Size::Eleven, 8)];
/// The most expansions that the solver needs to find the win, for each grade.
const GRADES: [u64; 5] = [8, 40, 200, 1000, 5000];
/// The most that it needs to refute each other move, so that the game can show the refutation at once.
const REFUTATION: u64 = 5000;
const FEWEST_CHOICES: usize = 4;

/// A full set of puzzles, easiest first.
pub fn mine(knowledge: &Arc<Knowledge>, seed: u64) -> Vec<Puzzle> {
    let mut random = Random::seed_from_u64(seed);
    let level = Level::try_from(6).expect("there are eight levels");
    let [mut red, mut blue] = [(); 2].map(|()| Computer::new(Some(Arc::clone(knowledge)), level, u32::MAX));
    let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
    for (size, each) in WANTED {
        let mut wanted = [each; GRADES.len()];
        while wanted.iter().any(|&count| count > 0) {
            let game = play_out(random_root(size, &mut random), &mut red, &mut blue, &mut random);
            let mut found = puzzles_in(&knowledge.networks.judge, &game);
            found.retain(|puzzle| wanted[usize::from(puzzle.grade) - 1] > 0);
            // Positions from one game are too much alike to take more than one.
            if let Some(puzzle) = found.choose(&mut random).filter(|puzzle| seen.insert(likeness(&puzzle.game))) {
                wanted[usize::from(puzzle.grade) - 1] -= 1;
                puzzles.push(puzzle.clone());
            }
        }
    }
    puzzles.sort_by_key(|puzzle| puzzle.grade);
    puzzles
}

/// The same for positions that differ only by symmetry or in parts that cannot matter.
pub fn likeness(game: &Game) -> Option<u64> {
    let key = |symmetry: Symmetry| {
        let mut state = State::new(game.size(), game.placements().map(|square| symmetry.apply(game.size(), square)));
        state.simplify();
        state.key()
    };
    Symmetry::all().map(key).min()
}

/// Goes back from the end until the positions are too hard.
fn puzzles_in(weights: &Weights, game: &Game) -> Vec<Puzzle> {
    let solve = |count| {
        let game = game.truncated(count);
        let (proof, work) = Solver::afresh(weights, &State::of(&game), GRADES[GRADES.len() - 1])?;
        let grade = 1 + GRADES.iter().position(|&most| work <= most)? as u8;
        Some((proof.score.is_won() && work > 1).then_some(Puzzle { game, solution: proof.best, grade }))
    };
    let wins = (1..game.moves().len()).rev().map_while(solve).flatten();
    wins.filter(|puzzle| is_worth_asking(puzzle) && has_one_solution(weights, puzzle)).collect()
}

fn is_worth_asking(Puzzle { game, solution, grade }: &Puzzle) -> bool {
    let position = game.position();
    let takes_root =
        |&square: &Square| position.after(square).is_ok_and(|next| next.root_owner() == Some(position.turn()));
    let is_given_away = takes_root(solution) && position.legal_squares().iter().filter(takes_root).count() < 3;
    position.legal_squares().len() >= FEWEST_CHOICES && (*grade == 1 || !is_given_away)
}

/// Whether every other move is proven to lose.
pub fn has_one_solution(weights: &Weights, Puzzle { game, solution, .. }: &Puzzle) -> bool {
    let (state, mut solver) = (State::of(game), Solver::new(weights, 1 << 19, 1));
    game.position().legal_squares().iter().filter(|square| square != solution).all(|square| {
        let next = state.after(Play::place(square));
        match next.clone().simplify() {
            Some(winner) => winner != state.turn,
            None => solver.solve(&next, REFUTATION).is_ok_and(|proof| proof.score.is_won()),
        }
    })
}
