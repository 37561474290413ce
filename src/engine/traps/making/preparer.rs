//! Preparing one root. Quick searches explore widely, and whatever then looks best is checked by full ones.

use super::prober::{Prober, after};
use super::tree::{Attempt, Continuation};
use crate::engine::{net::Weights, traps::TrapWeights};
use crate::rules::{Game, Size, Square};

/// The opponent's playouts in each trial, in tenths of its usual number. A trap should not need one strength.
const TRIALS: [u64; 6] = [10, 20, 6, 12, 40, 8];
/// A first glance at the replies gets this part of the playouts, and of a trial's votes.
const GLANCE: u64 = 8;
/// An exploration ends after this many new attempts, or fewer when their replies are in doubt.
const REACH: f32 = 5.0;
/// Positions that are less likely to arise, and lines that are less likely to catch a mistake, are left out.
const UNLIKELY: f32 = 0.04;
/// A plan with this chance is not worth improving.
const ENOUGH: f32 = 0.93;

pub struct Budget {
    /// The opponent's usual playouts on 9×9. On a larger board it gets as many as take the same time.
    pub playouts: u64,
    /// The most explorations and trials for a root.
    pub steps: u32,
}

pub struct Preparation {
    /// Each starts with the root and ends with a move of the trapper.
    pub lines: Vec<Vec<Square>>,
    /// How often the lines caught a mistake in their trials.
    pub catch: f32,
}

pub fn prepare(main: &Weights, traps: &TrapWeights, size: Size, root: Square, budget: &Budget) -> Preparation {
    let playouts = budget.playouts * 81 / u64::from(size.side()).pow(2);
    let mut preparer = Preparer { prober: Prober::new(main, traps, root.index() as u64), playouts };
    let mut game = Game::new(size);
    let mut start = Continuation::Unexplored;
    if let Continuation::Caught(_) = preparer.prober.judge(&after(&game, root)) {
        // Blue is ahead, so the root itself is Red's first attempt.
        start = Continuation::Attempts(vec![Attempt::new(root, 1.0, 0.5)]);
    } else {
        game = after(&game, root);
    }
    for step in 0.. {
        if !preparer.check(&mut start, &game, 1.0) {
            if step >= budget.steps || start.prospects(0.0).chance >= ENOUGH {
                break;
            }
            preparer.explore(&mut start, &game, REACH);
        }
    }
    Preparation { lines: lines(&mut start, &game, 1.0), catch: start.prospects(0.0).catch }
}

struct Preparer<'a> {
    prober: Prober<'a>,
    playouts: u64,
}

impl Preparer<'_> {
    fn explore(&mut self, continuation: &mut Continuation, game: &Game, mut reach: f32) {
        if let Continuation::Unexplored = continuation {
            *continuation = Continuation::Attempts(self.prober.attempts(game));
        }
        let Some(attempt) = continuation.attempt_to_explore() else { return };
        let game = &after(game, attempt.square);
        let is_new = attempt.replies.is_empty();
        attempt.visits += 1;
        if is_new {
            self.prober.poll(attempt, game, self.playouts.div_ceil(GLANCE), 1.0 / GLANCE as f32);
        }
        if let Some((reply, odds)) = attempt.reply_to_explore() {
            reach = if is_new { (reach - 1.0) * odds.sqrt() } else { reach };
            reply.visits += 1;
            if reach > 0.0 {
                self.explore(&mut reply.continuation, &after(game, reply.square), reach);
            }
        }
        attempt.update_score();
    }

    /// Makes one trial, if any attempt of the best plan has had too few for how likely it is to be needed.
    fn check(&mut self, continuation: &mut Continuation, game: &Game, likelihood: f32) -> bool {
        let Some(attempt) = planned(continuation, likelihood) else { return false };
        let game = &after(game, attempt.square);
        let wanted = (likelihood * TRIALS.len() as f32).ceil() as usize;
        let mut checks_replies = |attempt: &mut Attempt| {
            let mut replies = attempt.odds();
            replies
                .any(|(reply, odds)| self.check(&mut reply.continuation, &after(game, reply.square), likelihood * odds))
        };
        // The far end first, as that is where most plans fail.
        if !checks_replies(attempt) {
            let Some(tenths) = TRIALS.iter().take(wanted).nth(attempt.trials) else { return false };
            self.prober.poll(attempt, game, (self.playouts * tenths).div_ceil(10), 1.0);
            attempt.trials += 1;
        }
        attempt.update_score();
        true
    }
}

fn planned(continuation: &mut Continuation, likelihood: f32) -> Option<&mut Attempt> {
    continuation.best().filter(|best| likelihood >= UNLIKELY && best.catch >= UNLIKELY)
}

fn lines(continuation: &mut Continuation, game: &Game, likelihood: f32) -> Vec<Vec<Square>> {
    let Some(attempt) = planned(continuation, likelihood) else { return Vec::new() };
    let game = after(game, attempt.square);
    let continuations = attempt
        .odds()
        .map(|(reply, odds)| lines(&mut reply.continuation, &after(&game, reply.square), likelihood * odds));
    let longer: Vec<_> = continuations.flatten().collect();
    if longer.is_empty() { vec![game.placements().collect()] } else { longer }
}
