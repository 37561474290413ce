//! Teaching the solver's weights from its own proofs: who wins, how large the proof is, and which move wins most
//! cheaply or resists longest.

use std::collections::{HashSet, VecDeque};
use std::{io, path::Path, time::Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::adam::{Adam, BATCH};
use super::tape::{Errors, Tape};
use super::{Progress, SAVE_EVERY, games::Sample, rate_share, read_weights};
use crate::engine::Random;
use crate::engine::net::{Evaluation, FloatWeights, Weights, exp, sigmoid};
use crate::engine::proof::{Prover, Status, Table};
use crate::engine::score::Score;
use crate::engine::state::{Play, State};
use crate::engine::tools::{files, matches::random_root};
use crate::rules::Size;

const SIZES: [(Size, u32); 4] = [(Size::Seven, 2), (Size::Nine, 12), (Size::Eleven, 3), (Size::Thirteen, 2)];
/// The expansions that a game may take, each with its weight. Long ones show large proofs, and short ones variety.
const BUDGETS: [(u64, u32); 3] = [(4_000, 24), (20_000, 8), (150_000, 1)];
/// A state with a proof of this size is always learned from, and one with a smaller proof in proportion.
const FULL_SIZE: f32 = 200.0;
/// The chance of learning from a state that was left open. It keeps the weights sound where nothing can be proven.
const OPEN_SHARE: f32 = 0.05;
const WINDOW: usize = 600_000;
const ROUND: usize = 16_384;
const REPEATS: f32 = 3.0;
const RATE: f32 = 0.002;

/// Improves the solver's weights in a file of weights, with this many new positions.
pub fn train_solver(file: &Path, positions: usize, seed: u64, mut report: impl FnMut(&Progress)) -> io::Result<()> {
    let mut networks = read_weights(file)?.ok_or(io::ErrorKind::NotFound)?;
    let (main, mut random) = (Weights::new(&networks[0]), Random::seed_from_u64(seed));
    let (mut adam, mut tape, mut errors) = (Adam::new(networks[1].clone()), Tape::default(), Errors::default());
    let (mut window, mut total, mut saved) = (VecDeque::new(), 0, Instant::now());
    while total < positions {
        let (solver, mut samples) = (Weights::new(&networks[1]), Vec::new());
        while samples.len() < ROUND.min(positions) {
            Harvest::of_a_game(&main, &solver, &mut random, &mut samples);
        }
        samples.iter().step_by(16).for_each(|sample| errors += tape.measure(&networks[1], sample));
        let steps = (samples.len() as f32 * REPEATS) as usize / BATCH;
        total += samples.len();
        window.extend(samples);
        window.drain(..window.len().saturating_sub(WINDOW));
        let rate = RATE * rate_share(1.0 - total as f32 / positions as f32);
        for step in 1..=steps {
            adam.step(&mut tape, (0..BATCH).map(|_| &window[random.random_range(0..window.len())]), rate);
            if step % 16 == 0 || step == steps {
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

/// Gathers samples from a table.
struct Harvest<'a> {
    table: Table,
    main: &'a Weights,
    evaluation: Evaluation,
    seen: HashSet<u64>,
    random: &'a mut Random,
    samples: &'a mut Vec<Sample>,
}

impl<'a> Harvest<'a> {
    /// Plays a game, and solves its positions from the last one back until the budget is spent.
    fn of_a_game(main: &'a Weights, solver: &Weights, random: &'a mut Random, samples: &'a mut Vec<Sample>) {
        let budget = BUDGETS.choose_weighted(random, |budget| budget.1).map_or(0, |budget| budget.0);
        let (table, mut prover) = (Table::new(40 * budget as usize), Prover::default());
        let mut harvest =
            Self { table, main, evaluation: Evaluation::default(), seen: HashSet::new(), random, samples };
        let line = harvest.play(solver);
        for state in line.iter().rev() {
            if prover.work < budget {
                prover.run_simplified(&harvest.table, solver, state, budget - prover.work);
            }
        }
        line.iter().for_each(|state| harvest.gather(state, 1.0));
    }

    /// The simplified states of a game like a line of a proof: the side that is ahead plays well, and the other
    /// tries anything that resists.
    fn play(&mut self, solver: &Weights) -> Vec<State> {
        let size = SIZES.choose_weighted(self.random, |size| size.1).map_or(Size::default(), |size| size.0);
        let (mut state, mut line) = (State::of(&random_root(size, self.random)), Vec::new());
        while state.simplify().is_none() {
            state.list_choices(&mut self.evaluation.choices);
            self.evaluation.evaluate(solver, &state);
            let Evaluation { log_odds, choices, penalties, .. } = &self.evaluation;
            let sharpness = if *log_odds > 0.0 { 2.0 } else { 0.8 };
            let moves: Vec<(&Play, &f32)> = choices.iter().zip(penalties).collect();
            let Ok(chosen) = moves.choose_weighted(self.random, |own| exp(-sharpness * own.1)) else { break };
            line.push(state.clone());
            state.play(*chosen.0);
        }
        line
    }

    /// Samples a simplified state, and all that the table holds below it.
    fn gather(&mut self, state: &State, open_share: f32) {
        if !self.seen.insert(state.key()) {
            return;
        }
        let (mut choices, mut scores) = (Vec::new(), Vec::new());
        state.list_choices(&mut choices);
        for &play in &choices {
            let mut next = state.after(play);
            let decided = next.simplify().map(|winner| Status::Proven(Score::decided(winner, next.turn)));
            let status = decided.or_else(|| self.table.get(next.key()));
            scores.push(status.and_then(Status::proven).map(Score::flipped));
            // The smallest proofs are found without the network.
            if status.is_some_and(|status| status.proven().is_none_or(|score| score.proof_size() > 2.5)) {
                self.gather(&next, OPEN_SHARE);
            }
        }
        match self.table.proven(state.key()) {
            Some(score) if self.random.random::<f32>() < score.proof_size() / FULL_SIZE => {
                let share = |own: &Option<Score>| match *own {
                    Some(own) if own.is_won() => own.proof_size().powi(-2),
                    Some(own) if score.is_lost() => own.proof_size(),
                    _ => 0.0,
                };
                self.keep(state, score.chance(), scores.iter().map(share).collect(), Some(score.proof_size()));
            }
            None if self.random.random::<f32>() < open_share => {
                self.evaluation.choices = choices;
                self.evaluation.evaluate(self.main, state);
                let shares = self.evaluation.penalties.iter().map(|penalty| exp(-penalty)).collect();
                self.keep(state, sigmoid(self.evaluation.log_odds), shares, None);
            }
            _ => {}
        }
    }

    fn keep(&mut self, state: &State, chance: f32, shares: Vec<f32>, proof_size: Option<f32>) {
        let largest = shares.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        let shares = shares.iter().map(|share| (share / largest * 255.0).round() as u8).collect();
        self.samples.push(Sample { state: state.clone(), chance, shares, proof_size });
    }
}
