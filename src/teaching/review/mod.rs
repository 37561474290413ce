//! Judging every move of a game, as a state machine that hands out jobs and takes back their answers.
//!
//! ```
//! use qbf::engine::{Engine, Knowledge, Options};
//! use qbf::rules::{Game, Move, Size};
//! use qbf::teaching::review::Review;
//!
//! let mut review = Review::new(Game::from_moves(Size::Seven, ["c3".parse()?, "c4".parse()?])?);
//! let mut engine = Engine::new(Some(Knowledge::embedded()), 1);
//! while let Some(job) = review.next_job() {
//!     review.accept(engine.think(&job, Options::default()));
//! }
//! assert_eq!(review.turning_point(), Some(1));
//! assert_eq!(review.judgement(1).map(|judgement| judgement.best), Some(Move::Swap));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! It goes from the last move to the first. A move that leads to a proven win needs no solving, so the solver's work
//! goes to the loser's moves, and the first fault that it finds is the last of the game. Each job is limited by work
//! and starts from empty tables, so a game gets the same verdicts wherever the book is the same. Then it goes back over
//! the moves that kept a proven result, and compares each with the others.

mod comparing;
mod comparison;
mod judge;
mod judgement;
mod opening;
mod summary;
mod words;

pub use comparison::{Comparison, Merit};
pub use judgement::{Chance, Judgement, Standing, Verdict};
pub use opening::worth;
pub use summary::{Cause, Mark, Performance};
pub use words::percent;

use self::judge::Appraisal;
use crate::engine::{Answer, Effort, Goal, Job};
use crate::rules::{Game, Move, Size, Square};

/// The search that every position gets.
const DESCENTS: u32 = 1000;
/// The solver's expansions for a whole review beyond 7×7: until the turning point is known, and in all. A browser
/// does about 50,000 a second.
const UNTIL_TURNING_POINT: u32 = 140_000;
const IN_ALL: u32 = 400_000;
/// The same for the last move alone.
const FOR_ONE_MOVE: u32 = 16_000;
/// The verdicts' part of the progress.
const VERDICTS_SHARE: f32 = 0.75;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Game,
    /// The index of the first move to judge.
    first: usize,
    /// How many moves were dealt, and are nobody's.
    given: usize,
    /// The positions done so far, and the moves that were made in them, the latest first.
    appraisals: Vec<Appraisal>,
    judgements: Vec<Judgement>,
    allowance: Allowance,
    /// The work of the jobs that could use the solver.
    spent: u32,
    /// For the moves compared so far, the latest first, and how many moves are to be compared in all.
    comparisons: Vec<Option<Comparison>>,
    to_compare: usize,
    spent_on_wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Allowance {
    Unlimited,
    Limited {
        until_turning_point: u32,
        in_all: u32,
    },
    /// The solver has failed on a position, and the earlier ones are harder.
    Exhausted,
}

impl Review {
    /// Judges every move. On 7×7 every verdict is proven, which for an unusual opening can take a million positions.
    pub fn new(game: Game) -> Self {
        let limited = Allowance::Limited { until_turning_point: UNTIL_TURNING_POINT, in_all: IN_ALL };
        let allowance = if game.size() == Size::Seven { Allowance::Unlimited } else { limited };
        let to_compare = game.moves().len();
        let mut review = Self { to_compare, ..Self::start(game, 0, allowance) };
        review.compare_without_engine();
        review
    }

    /// Judges only the last move, in a fraction of a second. A coach should speak up if it `lost_the_game`.
    pub fn of_last_move(game: Game) -> Self {
        Self::of_last_move_within(game, FOR_ONE_MOVE)
    }

    /// Judges only the last move, with the solver's allowance for a whole review: mostly as quick as
    /// [`Self::of_last_move`], and surer where that would guess. See [`Judgement::is_mended_by`].
    pub fn of_retry(game: Game) -> Self {
        Self::of_last_move_within(game, IN_ALL)
    }

    fn of_last_move_within(game: Game, expansions: u32) -> Self {
        let last = game.moves().len().saturating_sub(1);
        Self::start(game, last, Allowance::Limited { until_turning_point: expansions, in_all: expansions })
    }

    fn start(game: Game, first: usize, allowance: Allowance) -> Self {
        let mut review = Self {
            game,
            first,
            given: 0,
            appraisals: Vec::new(),
            judgements: Vec::new(),
            allowance,
            spent: 0,
            comparisons: Vec::new(),
            to_compare: 0,
            spent_on_wins: 0,
        };
        review.judge_without_engine();
        review
    }

    /// The same review, holding nobody to account for this many of the first moves, and spending no solving on them.
    pub fn after_opening(self, given: usize) -> Self {
        Self { given, ..self }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// What to ask the engine next, or `None` when the review is complete. It stays the same until [`Self::accept`],
    /// so a job that was dropped can simply be asked for again.
    pub fn next_job(&self) -> Option<Job> {
        let (index, goal) = match self.next_index() {
            Some(index) => (index, Goal::Study(self.effort(index))),
            None => self.next_to_compare().map(|index| (index, Goal::SolveEach(self.effort_to_compare(index))))?,
        };
        Some(Job { game: self.game.truncated(index), goal, millis: u32::MAX, seed: 0 })
    }

    /// Takes the answer to [`Self::next_job`].
    pub fn accept(&mut self, answer: Answer) {
        if let Some(index) = self.next_index() {
            self.judge(index, &answer);
        } else if let Some(index) = self.next_to_compare() {
            self.compare(index, answer);
        }
        self.compare_without_engine();
    }

    fn judge(&mut self, index: usize, answer: &Answer) {
        if self.effort(index).expansions > 0 {
            self.spent = self.spent.saturating_add(answer.work.try_into().unwrap_or(u32::MAX));
            self.allowance = if answer.proven.is_some() { self.allowance } else { Allowance::Exhausted };
        }
        match (self.game.moves().get(index), self.appraisals.last_mut()) {
            (Some(&played), Some(next)) => {
                let (judgement, appraisal) = judge::by_answer(&self.game.truncated(index), played, answer, next);
                self.judgements.push(judgement);
                self.appraisals.push(appraisal);
            }
            _ => self.appraisals.push(Appraisal::of(answer)),
        }
        self.judge_without_engine();
    }

    pub fn has_every_verdict(&self) -> bool {
        self.next_index().is_none()
    }

    /// Whether the comparisons are done too.
    pub fn is_complete(&self) -> bool {
        self.has_every_verdict() && self.next_to_compare().is_none()
    }

    /// From 0 to 1. Every answer raises it.
    pub fn progress(&self) -> f32 {
        if self.is_complete() {
            return 1.0;
        }
        let judged = self.appraisals.len() as f32 / (self.game.moves().len() + 1 - self.first) as f32;
        let compared = self.comparisons.len() as f32 / self.to_compare.max(1) as f32;
        VERDICTS_SHARE * judged + (1.0 - VERDICTS_SHARE) * compared
    }

    /// The index of the last marked move that handed the game to the side that won, or that leads. Failing that, once
    /// every verdict is in, the other side's worst move. It never changes once it is known. There is none if that
    /// side made no costly move, as when it placed the root on 7×7 and was never given a chance.
    pub fn turning_point(&self) -> Option<usize> {
        let leader = self.game.seat_of(self.appraisals.first()?.standing.leader());
        let faults = self.faults().rev().filter(|(_, judged)| judged.seat != leader);
        let turn = faults.clone().find(|(_, judged)| judged.before.wins > 0.5 && judged.after.wins <= 0.5);
        let worst = || faults.filter(|(_, judged)| judged.is_costly()).max_by_key(|&(at, judged)| (judged.verdict, at));
        turn.or_else(|| worst().filter(|_| self.has_every_verdict())).map(|(index, _)| index)
    }

    /// The marked moves that are known so far, in the order of play, each with its index.
    pub fn faults(&self) -> impl DoubleEndedIterator<Item = (usize, &Judgement)> + Clone {
        let indexed = (0..self.game.moves().len()).rev().zip(&self.judgements).rev();
        indexed.filter(|(index, judged)| *index >= self.given && judged.verdict != Verdict::Good)
    }

    /// The judgement of `game.moves()[index]`. It never changes once it is known.
    pub fn judgement(&self, index: usize) -> Option<Judgement> {
        self.judged(index).cloned()
    }

    /// How the game stood after this many moves. The empty board is even, since the colours are not yet dealt.
    pub fn standing(&self, moves_played: usize) -> Option<Standing> {
        Some(self.appraisal(moves_played)?.standing)
    }

    /// The best placement after this many moves, even where the switch is better.
    pub fn best_square(&self, moves_played: usize) -> Option<Square> {
        let first_of_line = self.appraisal(moves_played)?.line.first().copied();
        self.judged(moves_played)?.best.square().or(first_of_line)
    }

    fn appraisal(&self, moves_played: usize) -> Option<&Appraisal> {
        self.appraisals.get(self.game.moves().len().checked_sub(moves_played)?)
    }

    fn judged(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(self.moves_after(index)?)
    }

    fn moves_after(&self, index: usize) -> Option<usize> {
        self.game.moves().len().checked_sub(index)?.checked_sub(1)
    }

    /// The number of moves that lead to the next position to look at.
    fn next_index(&self) -> Option<usize> {
        self.game.moves().len().checked_sub(self.appraisals.len()).filter(|&index| index >= self.first)
    }

    fn effort(&self, index: usize) -> Effort {
        let mover = self.game.truncated(index).position().turn();
        let winner = self.appraisals.last().and_then(|next| next.standing.proven);
        let refuted =
            self.game.moves().get(index).and_then(|played| played.square()).filter(|_| winner == Some(!mover));
        let expansions = match self.allowance {
            _ if winner == Some(mover) || index < self.given => 0,
            Allowance::Unlimited => u32::MAX,
            Allowance::Limited { in_all, .. } if self.turning_point().is_some() => in_all.saturating_sub(self.spent),
            Allowance::Limited { until_turning_point, .. } => until_turning_point.saturating_sub(self.spent),
            Allowance::Exhausted => 0,
        };
        Effort { descents: DESCENTS, expansions, refuted }
    }

    /// Deals with the end of a finished game, the switch and the root.
    fn judge_without_engine(&mut self) {
        while let Some(index) = self.next_index() {
            let game = self.game.truncated(index);
            let (judgement, appraisal) = match (self.game.moves().get(index), self.appraisals.last(), game.outcome()) {
                (_, _, Some(outcome)) => (None, Appraisal::won_by(outcome.winner)),
                (Some(Move::Swap), Some(next), _) => (Some(judge::switch(&game, next)), next.clone()),
                (played, ..) if index == 0 => (played.map(|&root| judge::root(&game, root)), Appraisal::even()),
                _ => return,
            };
            self.judgements.extend(judgement);
            self.appraisals.push(appraisal);
        }
    }
}
