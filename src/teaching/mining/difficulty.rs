//! How hard a puzzle is for a person: how often model players find the answer and then hold the win.
//!
//! Like a person, each reads a few moves ahead, counts out a short ending, and otherwise goes by instinct.
//! The computer's levels would not do: they start to read by the share of the board that is left, and so find the same
//! ending easier on a larger board.

use super::finding::wins;
use crate::engine::net::{Evaluation, Weights};
use crate::engine::state::State;
use crate::engine::tools::Solver;
use crate::rules::{Game, Move, Square};
use crate::teaching::puzzle::{Task, lookahead::moves_to_win};

struct Reader {
    /// How many moves it sees after its own, counting both sides'.
    sight: u8,
    /// It counts the game out once no more than this many squares can still be filled.
    counts_from: usize,
    /// How far its instinct is from the network's, as for the computer's levels.
    noise: f32,
}

const READERS: [Reader; 6] = [
    Reader { sight: 0, counts_from: 0, noise: 8.0 },
    Reader { sight: 1, counts_from: 5, noise: 4.0 },
    Reader { sight: 2, counts_from: 8, noise: 2.0 },
    Reader { sight: 3, counts_from: 12, noise: 1.0 },
    Reader { sight: 4, counts_from: 16, noise: 0.5 },
    Reader { sight: 4, counts_from: 21, noise: 0.25 },
];
const FURTHEST_SIGHT: u8 = 4;
/// How much instinct is drawn to claiming the root at once.
const GREED: f32 = 0.8;
/// The rating of a puzzle that every reader solves, and what each reader that fails adds to it.
const EASIEST: f32 = 500.0;
const PER_READER: f32 = 300.0;
const BUDGET: u64 = 50_000;

/// A move as the readers see it.
struct Look {
    square: Square,
    is_right: bool,
    /// In the network's policy.
    logit: f32,
    claims_root: bool,
    wins_in: Option<u8>,
    loses_in: Option<u8>,
}

/// There is none if the solver cannot follow the puzzle to its end.
pub fn rating(weights: &Weights, solver: &mut Solver, game: &Game, task: Task) -> Option<u16> {
    let chances = match task {
        Task::Win(_) => chances_to_convert(weights, solver, game.clone())?,
        Task::Hold(answer) => {
            let looks = look(weights, game, |square| Some(square == answer))?;
            READERS.map(|reader| reader.chance(&looks))
        }
        Task::Choose(winner) => {
            let for_winner = |game: &Game| {
                let for_mover = evaluate(weights, game).log_odds;
                if game.position().turn() == winner { for_mover } else { -for_mover }
            };
            // Instinct goes as much by the root as by what has happened since.
            let leaning = f32::midpoint(for_winner(&game.truncated(1)), for_winner(game));
            let wins_in = moves_to_win(game.position(), winner, FURTHEST_SIGHT);
            READERS.map(|reader| match wins_in {
                Some(moves) if moves <= reader.sight => 1.0,
                _ => 1.0 / (1.0 + (-leaning / reader.noise).exp()),
            })
        }
    };
    let failures: f32 = chances.iter().map(|chance| 1.0 - chance).sum();
    Some(((EASIEST + PER_READER * failures) / 10.0).round() as u16 * 10)
}

/// Each reader's chance to keep the win at every turn, along the most natural winning line and the toughest defence.
fn chances_to_convert(weights: &Weights, solver: &mut Solver, mut game: Game) -> Option<[f32; READERS.len()]> {
    let mut chances = [1.0; READERS.len()];
    while !game.is_over() {
        let looks = look(weights, &game, |square| wins(solver, &game, square, BUDGET))?;
        let left = State::of(&game).space.area().len();
        for (chance, reader) in chances.iter_mut().zip(&READERS).filter(|(_, reader)| left > reader.counts_from) {
            *chance *= reader.chance(&looks);
        }
        let appeal = |look: &&Look| look.wins_in.map_or(-look.logit, |moves| f32::from(moves) - 100.0);
        let natural = looks.iter().filter(|look| look.is_right).min_by(|a, b| appeal(a).total_cmp(&appeal(b)))?;
        game.play(Move::Place(natural.square)).ok()?;
        if State::of(&game).simplify().is_some() {
            break;
        }
        let defence = solver.solve(&State::of(&game), BUDGET).ok()?.best;
        game.play(Move::Place(defence)).ok()?;
    }
    Some(chances)
}

fn evaluate(weights: &Weights, game: &Game) -> Evaluation {
    let mut evaluation = Evaluation::default();
    evaluation.evaluate_real_moves(weights, &State::of(game));
    evaluation
}

fn look(weights: &Weights, game: &Game, mut is_right: impl FnMut(Square) -> Option<bool>) -> Option<Vec<Look>> {
    let evaluation = evaluate(weights, game);
    let mover = game.position().turn();
    let looks = evaluation.choices.iter().zip(&evaluation.policy).map(|(play, &logit)| {
        let square = play.square();
        let after = game.position().after(square).ok()?;
        let is_right = is_right(square)?;
        Some(Look {
            square,
            is_right,
            logit,
            claims_root: after.root_owner() == Some(mover),
            wins_in: is_right.then(|| moves_to_win(&after, mover, FURTHEST_SIGHT)).flatten(),
            loses_in: (!is_right).then(|| moves_to_win(&after, !mover, FURTHEST_SIGHT)).flatten(),
        })
    });
    looks.collect()
}

impl Reader {
    /// Its chance to choose a right move.
    fn chance(&self, looks: &[Look]) -> f32 {
        let sees = |moves: Option<u8>| moves.is_some_and(|moves| moves <= self.sight);
        if looks.iter().any(|look| sees(look.wins_in)) {
            return 1.0;
        }
        let considered = || looks.iter().filter(|look| !sees(look.loses_in));
        let best = considered().map(|look| look.logit).fold(f32::MIN, f32::max);
        let appeal = |look: &Look| ((look.logit - best) / self.noise + GREED * f32::from(look.claims_root)).exp();
        considered().filter(|look| look.is_right).map(appeal).sum::<f32>() / considered().map(appeal).sum::<f32>()
    }
}
