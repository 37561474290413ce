//! Estimating the size of a proof that is out of reach, from random lines through it (Knuth's method).

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::Solver;
use crate::engine::net::{Evaluation, exp};
use crate::engine::{Engine, Goal, Job, Knowledge, Options, Random, state::State};
use crate::rules::{Colour, Game, Move};

/// The work behind each of the winner's moves.
const SEARCH: Options = Options { pie: false, most_work: 4000 };
/// A line ends once the solver proves it within this budget. It tries when the proof looks no larger than this.
const BUDGET: u64 = 30_000;
const LOG_PROOF_SIZE: f32 = 10.5;

/// Estimates of the size of the proof that `winner` wins a game, counting transpositions each time. Each comes from
/// one line, and only their mean is any good. A line on which the winner goes wrong gives none.
pub fn proof_sizes(game: &Game, winner: Colour, seed: u64) -> impl Iterator<Item = Option<f64>> {
    let (mut engine, mut random) = (Engine::new(Some(Knowledge::embedded()), 1), Random::seed_from_u64(seed));
    std::iter::repeat_with(move || follow_a_line(game.clone(), winner, &mut engine, &mut random))
}

fn follow_a_line(mut game: Game, winner: Colour, engine: &mut Engine, random: &mut Random) -> Option<f64> {
    let (weights, mut evaluation) = (&Knowledge::embedded().solver_weights, Evaluation::default());
    // How many lines this one stands for.
    let mut lines = 1.0;
    while !game.is_over() {
        let state = State::of(&game);
        evaluation.evaluate_real_moves(weights, &state);
        if evaluation.log_proof_sizes[usize::from(evaluation.log_odds > 0.0)] < LOG_PROOF_SIZE
            && let Some((proof, _)) = Solver::afresh(weights, &state, BUDGET)
        {
            return (proof.score.winner(state.turn) == Some(winner))
                .then_some(lines * f64::from(proof.score.proof_size()?));
        }
        let played = if state.turn == winner {
            engine
                .think(&Job { game: game.clone(), goal: Goal::Hint, millis: u32::MAX, seed: random.next_u64() }, SEARCH)
                .best
        } else {
            // The solver's weights foresee each reply's share of the proof.
            let shares = evaluation.policy.iter().map(|&logit| f64::from(exp(logit)));
            let replies: Vec<_> = evaluation.choices.iter().zip(shares).collect();
            let (play, share) = replies.choose_weighted(random, |reply| reply.1).ok()?;
            lines *= replies.iter().map(|reply| reply.1).sum::<f64>() / share;
            Move::Place(play.square())
        };
        game.play(played).ok()?;
    }
    (game.position().winner() == Some(winner)).then_some(lines)
}
