//! Teaching the solver's weights who wins, how large the proof is, and which move wins most cheaply or resists
//! longest.
//!
//! Large proofs are too dear to learn from, so the weights learn from themselves, one move on: a loss takes the sum of
//! the proofs that follow, and a win the least of them.

use std::collections::VecDeque;
use std::{io, path::Path, time::Instant};

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::adam::{Adam, BATCH};
use super::tape::{Errors, Tape};
use super::{Progress, SAVE_EVERY, games::Sample, rate_share, read_weights};
use crate::engine::Random;
use crate::engine::net::{Evaluation, FloatWeights, Weights, exp, sigmoid};
use crate::engine::state::{Play, State};
use crate::engine::tools::files;
use crate::rules::Size;

const SIZES: [(Size, u32); 4] = [(Size::Seven, 3), (Size::Nine, 14), (Size::Eleven, 1), (Size::Thirteen, 1)];
const WINDOW: usize = 100_000;
const ROUND: usize = 8192;
const REPEATS: f32 = 1.3;
const RATE: f32 = 0.002;

/// The search's weights get half the say in who wins, which keeps it from drifting, unless the log odds pass this.
const SURE: f32 = 3.0;
/// A move that wins with chance `p` counts as `p` to the minus this times dearer.
const CAUTION: f32 = 3.5;
/// The step in the logarithm of a win's cost that makes it `e` times less likely to be chosen.
const TEMPERATURE: f32 = 0.3;
/// How much of a surprise later in the line corrects a target.
const HINDSIGHT: f32 = 0.6;
const BLUNDERS: f64 = 0.03;

/// Improves the solver's weights in a file of weights, with this many new positions.
pub fn train_solver(file: &Path, positions: usize, seed: u64, mut report: impl FnMut(&Progress)) -> io::Result<()> {
    let mut networks = read_weights(file)?.ok_or(io::ErrorKind::NotFound)?;
    let (main, mut random) = (Weights::new(&networks[0]), Random::seed_from_u64(seed));
    let (mut adam, mut tape, mut errors) = (Adam::new(networks[1].clone()), Tape::default(), Errors::default());
    let (mut window, mut total, mut saved) = (VecDeque::new(), 0, Instant::now());
    while total < positions {
        let mut judge = Judge { main: &main, solver: Weights::new(&networks[1]), evaluation: Evaluation::default() };
        let mut samples = Vec::new();
        while samples.len() < ROUND.min(positions) {
            samples.extend(with_hindsight(judge.follow_a_line(&mut random)));
        }
        samples.iter().step_by(16).for_each(|sample| errors += tape.measure(&networks[1], sample));
        let steps = (samples.len() as f32 * REPEATS) as usize / BATCH;
        total += samples.len();
        window.extend(samples);
        window.drain(..window.len().saturating_sub(WINDOW));
        let rate = RATE * rate_share(1.0 - total as f32 / positions as f32);
        for step in 1..=steps {
            adam.step(&mut tape, (0..BATCH).map(|_| &window[random.random_range(0..window.len())]), rate);
            if step % 8 == 0 || step == steps {
                adam.update_average();
            }
        }
        networks[1].clone_from(adam.average());
        if saved.elapsed() > SAVE_EVERY || total >= positions {
            files::replace(file, [FloatWeights::to_bytes(&networks)])?;
            report(&Progress { positions: total, errors: vec![std::mem::take(&mut errors)] });
            saved = Instant::now();
        }
    }
    Ok(())
}

/// A state's chance for its mover, and the logarithm of its proof's size if that mover loses or wins.
#[derive(Clone, Copy)]
struct Guess {
    chance: f32,
    if_lost: f32,
    if_won: f32,
}

struct Step {
    state: State,
    /// From all the states that follow.
    target: Guess,
    /// How much each choice matters, from 0 to 1.
    shares: Vec<f32>,
    /// The share of the choice that the line takes, and the guess at the state that it leads to.
    taken: (f32, Guess),
}

struct Judge<'a> {
    main: &'a Weights,
    solver: Weights,
    evaluation: Evaluation,
}

impl Judge<'_> {
    /// A line like one of a proof: the side that is ahead plays well, and the other tries anything that resists.
    fn follow_a_line(&mut self, random: &mut Random) -> Vec<Step> {
        let size = SIZES.choose_weighted(random, |size| size.1).map_or(Size::default(), |size| size.0);
        let mut state = State::new(size, State::new(size, []).distinct_roots().choose(random));
        let (mut line, mut choices) = (Vec::new(), Vec::new());
        while state.simplify().is_none() {
            state.list_choices(&mut choices);
            let guesses: Vec<Guess> = choices.iter().map(|&play| self.guess(&state, play)).collect();
            let (target, shares) = look_ahead(&guesses);
            let sharpness = if random.random_bool(BLUNDERS) { 0.0 } else { 0.6 };
            let numbers: Vec<usize> = (0..choices.len()).collect();
            let Ok(&drawn) = numbers.choose_weighted(random, |&at| shares[at].powf(sharpness)) else { break };
            let at = guesses.iter().position(|guess| guess.chance == 0.0).unwrap_or(drawn);
            line.push(Step { state: state.clone(), target, taken: (shares[at], guesses[at]), shares });
            state.play(choices[at]);
        }
        line
    }

    fn guess(&mut self, state: &State, play: Play) -> Guess {
        let mut next = state.after(play);
        if let Some(winner) = next.simplify() {
            return Guess { chance: f32::from(winner == next.turn), if_lost: 0.0, if_won: 0.0 };
        }
        self.evaluation.evaluate_value(&self.solver, &next);
        let (mut log_odds, [if_lost, if_won]) = (self.evaluation.log_odds, self.evaluation.log_proof_sizes);
        if log_odds < SURE {
            self.evaluation.evaluate_value(self.main, &next);
            log_odds = log_odds.midpoint(self.evaluation.log_odds);
        }
        Guess { chance: sigmoid(log_odds), if_lost: if_lost.max(0.0), if_won: if_won.max(0.0) }
    }
}

/// What the guesses for all its choices say of a state, and how much each choice matters.
fn look_ahead(guesses: &[Guess]) -> (Guess, Vec<f32>) {
    let chance = guesses.iter().map(|next| 1.0 - next.chance).fold(0.0, f32::max);
    let cost = |next: &Guess| next.if_lost - CAUTION * (1.0 - next.chance).max(1e-9).ln();
    let least = guesses.iter().map(cost).fold(f32::MAX, f32::min);
    let liking = |next: &Guess| exp((least - cost(next)) / TEMPERATURE);
    let all_liking: f32 = guesses.iter().map(liking).sum();
    let all_proofs: f32 = guesses.iter().map(|next| exp(next.if_won)).sum();
    let liked_proof = exp(guesses.iter().map(|next| liking(next) / all_liking * next.if_lost).sum());

    let share = |next: &Guess| chance * liking(next) / all_liking + (1.0 - chance) * exp(next.if_won) / all_proofs;
    let largest = guesses.iter().map(share).fold(f32::MIN_POSITIVE, f32::max);
    let target = Guess { chance, if_lost: all_proofs.ln_1p(), if_won: liked_proof.ln_1p() };
    (target, guesses.iter().map(|next| share(next) / largest).collect())
}

/// Works back from the end of a line, correcting each target by how far the next one was from its guess.
fn with_hindsight(line: Vec<Step>) -> impl Iterator<Item = Sample> {
    let mut later: Option<Guess> = None;
    line.into_iter().rev().map(move |Step { state, mut target, shares, taken: (share, guess) }| {
        if let Some(later) = later {
            let weight = HINDSIGHT * (2.0 * share).min(1.0);
            target.if_won += weight * (1.0 - later.chance) * (later.if_lost - guess.if_lost);
            target.if_lost += weight * later.chance * (later.if_won - guess.if_won);
            let chance = 1.0 - guess.chance - HINDSIGHT * (later.chance - guess.chance);
            let was_best = 1.0 - guess.chance >= target.chance;
            target.chance = if was_best { chance } else { target.chance.max(chance) };
        }
        later = Some(target);
        let shares = shares.iter().map(|share| (255.0 * share).round() as u8).collect();
        Sample { state, chance: target.chance, shares, log_proof_sizes: Some([target.if_lost, target.if_won]) }
    })
}
