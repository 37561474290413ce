//! What the engine is asked and what it answers. Both travel to and from the web worker as JSON.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{Level, Random, score::Score};
use crate::rules::{Colour, Game, Move, Square};

/// Kept back from the clock for the reply to arrive.
const RESERVE_MILLIS: u64 = 30;

/// One question about a game that is not over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub game: Game,
    pub goal: Goal,
    /// The most time to spend.
    pub millis: u32,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Choose a move as this level would, allowing for the switch.
    Play(Level),
    /// The same at any strength, in hundredths of a level. Between two levels, the seed draws which of them moves.
    Even(u16),
    /// Choose the best move at full strength, allowing for the switch. It is never a trap.
    Hint,
    /// Judge the placements at full strength, as if there were no switch.
    Analyse,
    /// Judge every legal square, as if there were no switch, until all are proven or the time is up. The answer has
    /// a candidate for each, the mover's best first.
    Survey,
    /// Judge the position, as if there were no switch, with a fixed effort and from empty tables. Given the time,
    /// the answer is the same on every device, whatever the engine did before.
    Study(Effort),
    /// Solve each legal square apart, with this many expansions in all. Only the answer's `findings.solutions` and
    /// `work` mean anything. Like a study, it is the same on every device.
    SolveEach(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// The most for the search, and then for the solver.
    pub descents: u32,
    pub expansions: u32,
    /// A placement that is already proven to lose.
    pub refuted: Option<Square>,
}

/// What [`Goal::Study`] and [`Goal::SolveEach`] add to their answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// Red's chance as the search guessed it, before any proof.
    pub guess: f32,
    /// The best placement, and a few that follow it.
    pub line: Vec<Square>,
    /// Empty, but for [`Goal::SolveEach`].
    pub solutions: Vec<Solution>,
}

/// What the solver makes of one placement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub square: Square,
    /// `None` if the work ran out first.
    pub winner: Option<Colour>,
    /// The positions in the proof. Without a `winner`, it is a guess at those in a proof that the placement loses.
    pub proof_size: f32,
    /// The chance that the network would pick it without searching.
    pub instinct: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub best: Move,
    /// Red's chance in the position asked about, from 0 to 1.
    pub red_wins: f32,
    /// The winner under perfect play, where that is proven.
    pub proven: Option<Colour>,
    /// The placements that the search judged, best first.
    pub candidates: Vec<Candidate>,
    /// The number of positions searched.
    pub work: u64,
    pub findings: Option<Findings>,
}

/// A placement, and how the game stands after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub square: Square,
    pub red_wins: f32,
    pub proven: Option<Colour>,
}

impl Job {
    /// The goal, with a level in place of a strength between two.
    pub(super) fn drawn_goal(&self) -> Goal {
        match self.goal {
            // The search has the seed itself, and its noise must not go with the draw.
            Goal::Even(strength) => Goal::Play(Level::drawn(strength, &mut Random::seed_from_u64(!self.seed))),
            goal => goal,
        }
    }
}

impl Answer {
    /// Plays the first candidate. With none, as in a finished game, the only move left is to resign.
    pub(super) fn from_candidates(candidates: Vec<Candidate>, proven: Option<Colour>, work: u64) -> Self {
        let best = candidates.first();
        Self {
            best: best.map_or(Move::Resign, |best| Move::Place(best.square)),
            red_wins: proven.map(certainty).or(best.map(|best| best.red_wins)).unwrap_or(0.5),
            proven,
            candidates,
            work,
            findings: None,
        }
    }
}

impl Candidate {
    /// A placement that leaves `mover` with this score.
    pub(super) fn new(square: Square, mover: Colour, score: Score) -> Self {
        Self { square, red_wins: chance_of(mover, score.chance()), proven: score.winner(mover) }
    }
}

/// Turns Red's chance into a colour's own, or back.
pub fn chance_of(colour: Colour, red_wins: f32) -> f32 {
    if colour == Colour::Red { red_wins } else { 1.0 - red_wins }
}

/// Red's chance when the winner is known.
pub(super) fn certainty(winner: Colour) -> f32 {
    chance_of(winner, 1.0)
}

/// The milliseconds to spend on a move, given those on the clock and those that a move adds.
pub fn share_of_clock(clock: u64, increment: u64, game: &Game) -> u64 {
    // About half the squares are filled before the result is proven, half of those by this side.
    let turns_left =
        usize::from(game.size().side()).pow(2).saturating_sub(2 * game.position().checkers().len()) / 4 + 4;
    (clock / turns_left as u64).saturating_add(increment).min(clock.saturating_sub(RESERVE_MILLIS) / 2)
}
