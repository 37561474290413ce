//! Learning the weights from the engine's own games.

mod adam;
pub(crate) mod games;
mod learner;
mod proofs;
pub(crate) mod searcher;
mod self_play;
mod tape;
pub(crate) mod target;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};
use std::{fmt, fs, io};

use rand::{RngExt, SeedableRng};

use self::learner::Learner;
pub(crate) use self::learner::Schedule;
pub use self::proofs::train_solver;
use self::{games::PlayedGame, searcher::Searcher, self_play::SelfPlay, tape::Errors};
use super::files;
use super::weights_file::read_weights;
use crate::engine::Random;
use crate::engine::net::{FloatWeights, Shape};

/// The new positions between one spell of learning and the next.
const ROUND: usize = 1024;
const SAVE_EVERY: Duration = Duration::from_secs(30);

/// The games that a file of networks learns from.
pub(crate) trait Course: Sync {
    /// The networks, ready to play.
    type Players: Send + Sync;

    const FILE: &str;
    /// One for each network that learns.
    const SCHEDULES: &[Schedule];

    /// For a folder that lacks the file.
    fn first_networks(&self, random: &mut Random) -> Vec<FloatWeights>;

    fn players(networks: &[FloatWeights]) -> Self::Players;

    /// Plays a game, and gives it as each network is to learn it.
    fn play(&self, players: &Self::Players, searcher: &mut Searcher) -> Vec<PlayedGame>;
}

pub struct Plan {
    /// How many new positions each network is to learn from.
    pub positions: usize,
    /// The descents of the search behind each move.
    pub nodes: u32,
    pub threads: usize,
    pub seed: u64,
}

pub struct Progress {
    pub positions: usize,
    errors: Vec<Errors>,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} positions", self.positions)?;
        self.errors.iter().try_for_each(|errors| write!(f, "; {errors}"))
    }
}

/// Trains the search's weights in `folder` by self-play.
pub fn train(folder: &Path, plan: &Plan, report: impl FnMut(&Progress)) -> io::Result<()> {
    follow(&SelfPlay, folder, plan, report)
}

/// Plays and learns, carrying on from the weights and games in `folder` and updating them. Games without
/// weights are learned again first, which is how another shape of network is tried.
pub(crate) fn follow<C: Course>(
    course: &C,
    folder: &Path,
    plan: &Plan,
    report: impl FnMut(&Progress),
) -> io::Result<()> {
    let trainer = Trainer::open(course, folder, plan)?;
    let newest = Mutex::new(Arc::new(C::players(&trainer.networks)));
    let is_over = AtomicBool::new(false);
    let newest = || newest.lock().unwrap_or_else(PoisonError::into_inner);
    let (sender, receiver) = mpsc::channel();
    std::thread::scope(|scope| {
        for thread in 1..plan.threads {
            let mut searcher = plan.searcher(thread);
            let (sender, newest, is_over) = (&sender, &newest, &is_over);
            scope.spawn(move || {
                while !is_over.load(Relaxed) {
                    let players = Arc::clone(&newest());
                    let _ = sender.send(course.play(&players, &mut searcher));
                }
            });
        }
        let mut searcher = plan.searcher(0);
        let next_game = || {
            let players = Arc::clone(&newest());
            receiver.try_recv().unwrap_or_else(|_| course.play(&players, &mut searcher))
        };
        let result = trainer.run(next_game, |networks| *newest() = Arc::new(C::players(networks)), report);
        is_over.store(true, Relaxed);
        result
    })
}

impl Plan {
    fn searcher(&self, thread: usize) -> Searcher {
        Searcher::new(Random::seed_from_u64(self.seed ^ thread as u64).random(), self.nodes)
    }
}

struct Trainer {
    file: PathBuf,
    /// The file's networks. Each has a learner, but for the solver's and the levels'.
    networks: Vec<FloatWeights>,
    learners: Vec<Learner>,
    /// The positions that the first learner is to have learned from.
    goal: usize,
    random: Random,
}

impl Trainer {
    fn open<C: Course>(course: &C, folder: &Path, plan: &Plan) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let file = folder.join(C::FILE);
        let mut random = Random::seed_from_u64(plan.seed);
        let saved = read_weights(&file)?;
        let is_new = saved.is_none();
        let mut networks = saved.unwrap_or_else(|| course.first_networks(&mut random));
        // What an earlier release trained carries on from where it was.
        networks[..C::SCHEDULES.len()].iter_mut().for_each(|network| network.shape = Shape::Full);
        let open = |(schedule, weights)| Learner::open(schedule, folder, weights, is_new);
        let learners: Vec<Learner> = C::SCHEDULES.iter().zip(&networks).map(open).collect::<io::Result<_>>()?;
        Ok(Self { file, networks, goal: learners[0].positions() + plan.positions, learners, random })
    }

    fn run(
        mut self,
        mut next_game: impl FnMut() -> Vec<PlayedGame>,
        publish: impl Fn(&[FloatWeights]),
        mut report: impl FnMut(&Progress),
    ) -> io::Result<()> {
        let start = self.learners[0].learned();
        let mut saved = Instant::now();
        loop {
            while self.learners[0].positions() < self.learners[0].learned() + ROUND {
                self.learners.iter_mut().zip(next_game()).try_for_each(|(learner, game)| learner.watch(&game))?;
            }
            let remaining = 1.0 - (self.learners[0].learned() + ROUND - start) as f32 / (self.goal - start) as f32;
            for (learner, weights) in self.learners.iter_mut().zip(&mut self.networks) {
                weights.clone_from(learner.learn(2 * ROUND, rate_share(remaining), &mut self.random));
            }
            publish(&self.networks);
            if saved.elapsed() > SAVE_EVERY || remaining <= 0.0 {
                files::replace(&self.file, [FloatWeights::to_bytes(&self.networks)])?;
                let errors = self.learners.iter_mut().map(|learner| std::mem::take(&mut learner.errors)).collect();
                report(&Progress { positions: self.learners[0].learned(), errors });
                saved = Instant::now();
            }
            if remaining <= 0.0 {
                return Ok(());
            }
        }
    }
}

/// The rate of learning falls through the second half of a run.
fn rate_share(remaining: f32) -> f32 {
    (2.0 * remaining).clamp(0.05, 1.0)
}
