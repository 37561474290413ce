//! Learning the weights from the engine's own games.

mod adam;
mod games;
mod learner;
mod searcher;
mod self_play;
mod sparring;
mod tape;
mod target;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};
use std::{fmt, fs, io, path::Path};

use rand::{RngExt, SeedableRng};

use self::learner::{Learner, Losses, MAIN, Network, OPPONENT, TRAPPER};
use self::{games::PlayedGame, searcher::Searcher};
use super::files;
use crate::engine::Random;
use crate::engine::net::Networks;

/// The new positions between one spell of learning and the next.
const ROUND: usize = 1024;
const SAVE_EVERY: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub enum Mode {
    /// Trains the main network.
    SelfPlay,
    /// Trains the networks for traps, against plain UCT with up to this many playouts.
    Sparring { playouts: u64 },
}

pub struct Plan {
    pub mode: Mode,
    /// How many new positions each network is to learn from.
    pub positions: usize,
    /// The descents of the search behind each move.
    pub nodes: u32,
    pub threads: usize,
    pub seed: u64,
}

pub struct Progress {
    pub positions: usize,
    losses: Vec<Losses>,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} positions", self.positions)?;
        self.losses.iter().filter(|losses| losses.count > 0.0).try_for_each(|losses| write!(f, "; {losses}"))
    }
}

/// Plays and learns, carrying on from the weights and games in `folder` and updating them. Games without
/// weights are learned again first, which is how another shape of network is tried.
pub fn train(folder: &Path, plan: &Plan, report: impl FnMut(&Progress)) -> io::Result<()> {
    let trainer = Trainer::open(folder, plan)?;
    let (newest, is_over) = (Mutex::new(Arc::new(trainer.networks.clone())), AtomicBool::new(false));
    let newest = || newest.lock().unwrap_or_else(PoisonError::into_inner);
    let (sender, receiver) = mpsc::channel();
    std::thread::scope(|scope| {
        for thread in 1..plan.threads {
            let (mut play, sender, newest, is_over) = (plan.player(thread), &sender, &newest, &is_over);
            scope.spawn(move || {
                while !is_over.load(Relaxed) {
                    let networks = Arc::clone(&newest());
                    let _ = sender.send(play(&networks));
                }
            });
        }
        let mut play = plan.player(0);
        let next_game = |networks: &Networks| receiver.try_recv().unwrap_or_else(|_| play(networks));
        let result = trainer.run(next_game, |networks| *newest() = Arc::new(networks.clone()), report);
        is_over.store(true, Relaxed);
        result
    })
}

impl Plan {
    fn networks_to_train(&self) -> &'static [Network] {
        match self.mode {
            Mode::SelfPlay => &[MAIN],
            Mode::Sparring { .. } => &[TRAPPER, OPPONENT],
        }
    }

    /// Plays a game, and gives it as each network is to learn it.
    fn player(&self, thread: usize) -> impl FnMut(&Networks) -> Vec<PlayedGame> + use<> {
        let seed = Random::seed_from_u64(self.seed ^ thread as u64).random();
        let (mut searcher, mode) = (Searcher::new(seed, self.nodes), self.mode);
        move |networks| match mode {
            Mode::SelfPlay => vec![self_play::play(&mut searcher, &networks.main)],
            Mode::Sparring { playouts } => sparring::play(&mut searcher, networks, playouts).into(),
        }
    }
}

struct Trainer {
    weights_file: std::path::PathBuf,
    networks: Networks,
    learners: Vec<Learner>,
    /// The positions that the first learner is to have learned.
    goal: usize,
    random: Random,
}

impl Trainer {
    fn open(folder: &Path, plan: &Plan) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (weights_file, mut random) = (folder.join("weights.bin"), Random::seed_from_u64(plan.seed));
        let mut networks = match files::if_present(fs::read(&weights_file))? {
            Some(bytes) => Networks::from_bytes(&bytes).ok_or_else(|| files::damaged(&weights_file))?,
            None => Networks::default(),
        };
        if networks.main.is_blank() && matches!(plan.mode, Mode::Sparring { .. }) {
            return Err(io::Error::other("sparring needs a weights, so train by self-play first"));
        }
        let learners =
            plan.networks_to_train().iter().map(|network| Learner::open(network, folder, &mut networks, &mut random));
        let learners: Vec<Learner> = learners.collect::<io::Result<_>>()?;
        Ok(Self { weights_file, networks, goal: learners[0].positions() + plan.positions, learners, random })
    }

    fn run(
        mut self,
        mut next_game: impl FnMut(&Networks) -> Vec<PlayedGame>,
        publish: impl Fn(&Networks),
        mut report: impl FnMut(&Progress),
    ) -> io::Result<()> {
        let (start, mut saved) = (self.learners[0].learned(), Instant::now());
        loop {
            while self.learners[0].positions() < self.learners[0].learned() + ROUND {
                self.learners
                    .iter_mut()
                    .zip(next_game(&self.networks))
                    .try_for_each(|(learner, game)| learner.watch(&game))?;
            }
            // The rate falls through the last third of the run.
            let remaining = 1.0 - (self.learners[0].learned() + ROUND - start) as f32 / (self.goal - start) as f32;
            for learner in &mut self.learners {
                learner.learn(2 * ROUND, (3.0 * remaining).clamp(0.1, 1.0), &mut self.networks, &mut self.random);
            }
            publish(&self.networks);
            if saved.elapsed() > SAVE_EVERY || remaining <= 0.0 {
                files::replace(&self.weights_file, [self.networks.to_bytes()])?;
                let losses = self.learners.iter_mut().map(Learner::take_losses).collect();
                report(&Progress { positions: self.learners[0].learned(), losses });
                saved = Instant::now();
            }
            if remaining <= 0.0 {
                return Ok(());
            }
        }
    }
}
