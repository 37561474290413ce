//! Finding puzzles in the engine's own games.

use std::{collections::HashSet, sync::Arc};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::puzzle::Puzzle;
use crate::engine::net::Weights;
use crate::engine::state::{Play, State, Symmetry};
use crate::engine::tools::Solver;
use crate::engine::tools::matches::{Computer, Greedy, play_out, random_root};
use crate::engine::{Knowledge, Level, Random};
use crate::rules::{Game, Size, Square};

/// How many puzzles of each grade are wanted on each board.
const WANTED: [(Size, usize); 3] = [(Size::Seven, 32), (Size::Nine, 32), (Size::Eleven, 8)];
/// The most expansions that the solver needs to find the win, for each grade.
const GRADES: [u64; 5] = [8, 30, 120, 600, 4000];
/// The most that it needs to refute each other move, so that the game can show the refutation at once.
const REFUTATION: u64 = 2000;
/// The gentle puzzles that open grades 1 and 2: how many, and their most checkers.
const GENTLE: [(usize, usize); 2] = [(24, 12), (16, 18)];
/// Each of their wrong moves is refuted within this.
const PLAIN_REFUTATION: u64 = 60;
const TABLE_BYTES: usize = 1 << 19;
const FEWEST_CHOICES: usize = 4;

/// A full set of puzzles, easiest first.
pub fn mine(knowledge: &Arc<Knowledge>, seed: u64, mut report: impl FnMut(&Puzzle)) -> Vec<Puzzle> {
    let mut random = Random::seed_from_u64(seed);
    let level = Level::try_from(4).expect("there are eight levels");
    let [mut red, mut blue] = [(); 2].map(|()| Computer::new(Some(Arc::clone(knowledge)), level, u32::MAX));
    let mut puzzles = gentle(&knowledge.weights, seed, &mut report);
    let mut seen: HashSet<_> = puzzles.iter().map(|puzzle| likeness(&puzzle.game)).collect();
    for (size, each) in WANTED {
        let mut wanted = [each; GRADES.len()];
        while wanted.iter().any(|&count| count > 0) {
            let game = play_out(random_root(size, &mut random), &mut red, &mut blue, &mut random);
            let hardest = wanted.iter().rposition(|&count| count > 0).unwrap_or(0);
            let mut found = puzzles_in(&knowledge.solver_weights, &game, GRADES[hardest]);
            found.retain(|puzzle| wanted[usize::from(puzzle.grade) - 1] > 0);
            // Positions from one game are too much alike to take more than one.
            if let Some(puzzle) = found.choose(&mut random).filter(|puzzle| seen.insert(likeness(&puzzle.game))) {
                wanted[usize::from(puzzle.grade) - 1] -= 1;
                puzzles.push(puzzle.clone());
                report(puzzle);
            }
        }
    }
    puzzles.sort_by_key(|puzzle| puzzle.grade);
    puzzles
}

/// Puzzles with few checkers on 7×7, from games between newcomers, the fewest first in each grade.
pub fn gentle(weights: &Weights, seed: u64, mut report: impl FnMut(&Puzzle)) -> Vec<Puzzle> {
    let (mut random, mut solver) = (Random::seed_from_u64(seed), Solver::new(weights, 32 * TABLE_BYTES, 1));
    let (mut puzzles, mut seen) = (Vec::<Puzzle>::new(), HashSet::new());
    for ((count, most_checkers), grade) in GENTLE.into_iter().zip(1..) {
        let wanted = puzzles.len() + count;
        while puzzles.len() < wanted {
            let game = play_out(random_root(Size::Seven, &mut random), &mut Greedy, &mut Greedy, &mut random);
            let game = game.truncated(random.random_range(most_checkers / 2..=most_checkers));
            let Some(puzzle) = gentle_puzzle(weights, &mut solver, game, grade) else { continue };
            // No one idea may fill the set.
            let alike = puzzles.iter().filter(|other| other.grade == grade && other.idea() == puzzle.idea());
            if 2 * alike.count() < count && seen.insert(likeness(&puzzle.game)) {
                report(&puzzle);
                puzzles.push(puzzle);
            }
        }
    }
    puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.game.moves().len()));
    puzzles
}

fn gentle_puzzle(weights: &Weights, solver: &mut Solver, game: Game, grade: u8) -> Option<Puzzle> {
    if game.position().legal_squares().len() < FEWEST_CHOICES {
        return None;
    }
    let (proof, work) = Solver::afresh(weights, &State::of(&game), GRADES[usize::from(grade) - 1])?;
    let puzzle = Puzzle { game, solution: proof.best, grade: grade_of(work) };
    let fits = proof.score.is_won() && puzzle.grade == grade && (grade == 1 || !is_given_away(&puzzle));
    (fits && others_lose(solver, &puzzle, PLAIN_REFUTATION)).then_some(puzzle)
}

fn grade_of(work: u64) -> u8 {
    1 + GRADES.iter().filter(|&&most| work > most).count() as u8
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

/// Goes back from the end until the positions are too hard. One table serves them all, so that this is quick.
fn puzzles_in(weights: &Weights, game: &Game, most_work: u64) -> Vec<Puzzle> {
    let (mut solver, mut puzzles) = (Solver::new(weights, TABLE_BYTES, 1), Vec::new());
    for game in (1..game.moves().len()).rev().map(|count| game.truncated(count)) {
        let Ok(proof) = solver.solve(&State::of(&game), most_work / 2) else { break };
        let mut puzzle = Puzzle { game, solution: proof.best, grade: 1 };
        let is_plain = is_given_away(&puzzle);
        if proof.score.is_won()
            && (!is_plain || proof.score.proof_size() < GRADES[0] as f32)
            && has_one_solution(&mut solver, &puzzle)
        {
            let work = Solver::afresh(weights, &State::of(&puzzle.game), most_work).map_or(u64::MAX, |(_, work)| work);
            puzzle.grade = grade_of(work);
            if (2..=most_work).contains(&work) && (!is_plain || puzzle.grade == 1) {
                puzzles.push(puzzle);
            }
        }
    }
    puzzles.retain(|puzzle| puzzle.game.position().legal_squares().len() >= FEWEST_CHOICES);
    puzzles
}

/// Whether the solution is the only move that takes the root.
fn is_given_away(Puzzle { game, solution, .. }: &Puzzle) -> bool {
    let position = game.position();
    let takes_root =
        |&square: &Square| position.after(square).is_ok_and(|next| next.root_owner() == Some(position.turn()));
    position.legal_squares().iter().filter(takes_root).eq([*solution])
}

/// Whether every other move is proven to lose.
pub fn has_one_solution(solver: &mut Solver, puzzle: &Puzzle) -> bool {
    others_lose(solver, puzzle, REFUTATION)
}

fn others_lose(solver: &mut Solver, Puzzle { game, solution, .. }: &Puzzle, budget: u64) -> bool {
    let state = State::of(game);
    game.position().legal_squares().iter().filter(|square| square != solution).all(|square| {
        let next = state.after(Play::place(square));
        match next.clone().simplify() {
            Some(winner) => winner != state.turn,
            None => solver.solve(&next, budget).is_ok_and(|proof| proof.score.is_won()),
        }
    })
}
