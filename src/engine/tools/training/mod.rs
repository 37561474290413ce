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

use self::learner::{Learner, Schedule};
pub use self::proofs::train_solver;
use self::{games::PlayedGame, searcher::Searcher, tape::Errors};
use super::files;
use super::weights_file::{WeightsFile, shipped_solver};
use crate::engine::Random;
use crate::engine::net::{FloatWeights, Weights};
use crate::engine::traps::{TrapWeights, making::sparring};

/// The new positions between one spell of learning and the next.
const ROUND: usize = 1024;
const SAVE_EVERY: Duration = Duration::from_secs(30);

const TRAPS_FILE: &str = "traps.bin";
// The files of games keep the names that they were released with.
const SELF_PLAY: &[Schedule] = &[Schedule { games: "judge.games", repeats: 5, rate: 0.002 }];
/// Games against UCT are the dearer.
const SPARRING: &[Schedule] = &[
    Schedule { games: "guile.games", repeats: 12, rate: 0.001 },
    Schedule { games: "foil.games", repeats: 12, rate: 0.001 },
];

#[derive(Clone, Copy)]
pub enum Mode {
    /// Trains the search's weights.
    SelfPlay,
    /// Trains the two networks for traps, against plain UCT with up to this many playouts.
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
    errors: Vec<Errors>,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} positions", self.positions)?;
        self.errors.iter().try_for_each(|errors| write!(f, "; {errors}"))
    }
}

/// Plays and learns, carrying on from the weights and games in `folder` and updating them. Games without
/// weights are learned again first, which is how another shape of network is tried.
pub fn train(folder: &Path, plan: &Plan, report: impl FnMut(&Progress)) -> io::Result<()> {
    let trainer = Trainer::open(folder, plan)?;
    let (newest, is_over) = (Mutex::new(Arc::new(trainer.players())), AtomicBool::new(false));
    let newest = || newest.lock().unwrap_or_else(PoisonError::into_inner);
    let (sender, receiver) = mpsc::channel();
    std::thread::scope(|scope| {
        for thread in 1..plan.threads {
            let (mut searcher, sender, newest, is_over) = (plan.searcher(thread), &sender, &newest, &is_over);
            scope.spawn(move || {
                while !is_over.load(Relaxed) {
                    let players = Arc::clone(&newest());
                    let _ = sender.send(players.play(&mut searcher));
                }
            });
        }
        let mut searcher = plan.searcher(0);
        let next_game = || {
            let players = Arc::clone(&newest());
            receiver.try_recv().unwrap_or_else(|_| players.play(&mut searcher))
        };
        let result = trainer.run(next_game, |players| *newest() = Arc::new(players), report);
        is_over.store(true, Relaxed);
        result
    })
}

impl Plan {
    fn searcher(&self, thread: usize) -> Searcher {
        Searcher::new(Random::seed_from_u64(self.seed ^ thread as u64).random(), self.nodes)
    }
}

/// The weights that training games are played with.
struct Players {
    main: Weights,
    /// With the opponent's playouts.
    sparring: Option<(TrapWeights, u64)>,
}

impl Players {
    /// Plays a game, and gives it as each learner is to learn it.
    fn play(&self, searcher: &mut Searcher) -> Vec<PlayedGame> {
        match &self.sparring {
            None => vec![self_play::play(searcher, &self.main)],
            Some((traps, playouts)) => sparring::play(searcher, &self.main, traps, *playouts).into(),
        }
    }
}

struct Trainer {
    file: PathBuf,
    /// The file's networks. Each has a learner, but for the solver's.
    networks: [FloatWeights; 2],
    learners: Vec<Learner>,
    /// The search's weights, when they are not the ones in training, and the opponent's playouts.
    sparring: Option<(Weights, u64)>,
    /// The positions that the first learner is to have learned from.
    goal: usize,
    random: Random,
}

impl Trainer {
    fn open(folder: &Path, plan: &Plan) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (mut file, mut random) = (folder.join("weights.bin"), Random::seed_from_u64(plan.seed));
        let (schedules, first_networks, sparring) = match plan.mode {
            Mode::SelfPlay => (SELF_PLAY, [adam::random_weights(&mut random), shipped_solver()], None),
            Mode::Sparring { playouts } => {
                let too_soon =
                    || io::Error::other("sparring starts from the search's weights, so train by self-play first");
                let [main, _] = read_weights(&file)?.ok_or_else(too_soon)?;
                file.set_file_name(TRAPS_FILE);
                (SPARRING, [main.clone(), main.clone()], Some((Weights::new(&main), playouts)))
            }
        };
        let (networks, is_new) = read_weights(&file)?.map_or((first_networks, true), |saved| (saved, false));
        let open = |(schedule, weights)| Learner::open(schedule, folder, weights, is_new);
        let learners: Vec<Learner> = schedules.iter().zip(&networks).map(open).collect::<io::Result<_>>()?;
        Ok(Self { file, networks, goal: learners[0].positions() + plan.positions, learners, sparring, random })
    }

    fn players(&self) -> Players {
        let [first, second] = self.networks.each_ref().map(Weights::new);
        match self.sparring.clone() {
            None => Players { main: first, sparring: None },
            Some((main, playouts)) => {
                Players { main, sparring: Some((TrapWeights { trapper: first, opponent: second }, playouts)) }
            }
        }
    }

    fn run(
        mut self,
        mut next_game: impl FnMut() -> Vec<PlayedGame>,
        publish: impl Fn(Players),
        mut report: impl FnMut(&Progress),
    ) -> io::Result<()> {
        let (start, mut saved) = (self.learners[0].learned(), Instant::now());
        loop {
            while self.learners[0].positions() < self.learners[0].learned() + ROUND {
                self.learners.iter_mut().zip(next_game()).try_for_each(|(learner, game)| learner.watch(&game))?;
            }
            let remaining = 1.0 - (self.learners[0].learned() + ROUND - start) as f32 / (self.goal - start) as f32;
            for (learner, weights) in self.learners.iter_mut().zip(&mut self.networks) {
                weights.clone_from(learner.learn(2 * ROUND, rate_share(remaining), &mut self.random));
            }
            publish(self.players());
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

/// The rate of learning falls through the last third of a run.
fn rate_share(remaining: f32) -> f32 {
    (3.0 * remaining).clamp(0.1, 1.0)
}

/// Moves any networks for traps to a file of their own, since saving would lose them.
fn read_weights(file: &Path) -> io::Result<Option<[FloatWeights; 2]>> {
    let Some(WeightsFile { networks, traps }) = files::if_present(WeightsFile::read(file))? else { return Ok(None) };
    let traps_file = file.with_file_name(TRAPS_FILE);
    if let Some(traps) = traps.filter(|_| !traps_file.exists()) {
        files::replace(&traps_file, [FloatWeights::to_bytes(&traps)])?;
    }
    Ok(Some(networks))
}
