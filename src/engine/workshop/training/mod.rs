//! Learning the weights from the engine's own games.

mod adam;
mod games;
mod self_play;
mod sparring;
mod tape;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};
use std::{fs, io, path::Path};

use rand::{RngExt, SeedableRng};

use self::games::{Memory, PlayedGame};
use self::{adam::Adam, self_play::SelfPlay, sparring::Sparring, tape::Tape};
use super::files;
use crate::engine::Random;
use crate::engine::net::{Networks, Weights};

const BATCH: usize = 256;
/// The new positions between one spell of learning and the next.
const ROUND: usize = 1024;
const SAVE_EVERY: Duration = Duration::from_secs(30);

/// Which network to train.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pupil {
    /// By self-play.
    Judge,
    /// By games against plain UCT, starting as a copy of the judge.
    Guile,
}

pub struct Plan {
    pub pupil: Pupil,
    /// How many new positions to play and learn from.
    pub positions: usize,
    /// The descents of the search behind each move.
    pub nodes: u32,
    pub threads: usize,
    pub seed: u64,
}

/// How a run stands, measured on new positions before they are learned from.
#[derive(Default)]
pub struct Progress {
    pub positions: usize,
    measured: f32,
    value_loss: f32,
    policy_loss: f32,
}

impl std::fmt::Display for Progress {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (value, policy) = (self.value_loss / self.measured, self.policy_loss / self.measured);
        write!(f, "{} positions; divergence on new ones: value {value:.4}, policy {policy:.4}", self.positions)
    }
}

/// Plays and learns, carrying on from the weights and games in `folder` and updating them.
pub fn train(folder: &Path, plan: &Plan, report: impl FnMut(&Progress)) -> io::Result<()> {
    let school = School::open(folder, plan)?;
    let (newest, is_over) = (Mutex::new(Arc::new(school.networks.clone())), AtomicBool::new(false));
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
        let result = school.run(next_game, |networks| *newest() = Arc::new(networks.clone()), report);
        is_over.store(true, Relaxed);
        result
    })
}

type Player = Box<dyn FnMut(&Networks) -> PlayedGame + Send>;

impl Plan {
    fn player(&self, thread: usize) -> Player {
        let seed = Random::seed_from_u64(self.seed ^ thread as u64).random();
        match self.pupil {
            Pupil::Judge => {
                let mut games = SelfPlay::new(seed, self.nodes);
                Box::new(move |networks| games.play(&networks.judge))
            }
            Pupil::Guile => {
                let mut games = Sparring::new(seed, self.nodes);
                Box::new(move |networks| games.play(networks))
            }
        }
    }
}

impl Pupil {
    fn weights(self, networks: &mut Networks) -> &mut Weights {
        match self {
            Self::Judge => &mut networks.judge,
            Self::Guile => &mut networks.guile,
        }
    }

    /// How often each position is learned from, and how fast. Games against UCT are the dearer.
    const fn pace(self) -> (usize, f32) {
        match self {
            Self::Judge => (5, 0.002),
            Self::Guile => (10, 0.001),
        }
    }
}

struct School<'a> {
    plan: &'a Plan,
    weights_file: std::path::PathBuf,
    networks: Networks,
    memory: Memory,
    random: Random,
}

impl<'a> School<'a> {
    fn open(folder: &Path, plan: &'a Plan) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (weights_file, mut random) = (folder.join("weights.bin"), Random::seed_from_u64(plan.seed));
        let mut networks = match files::if_present(fs::read(&weights_file))? {
            Some(bytes) => Networks::from_bytes(&bytes).ok_or_else(|| files::damaged(&weights_file))?,
            None => Networks { judge: adam::random_weights(&mut random), guile: adam::random_weights(&mut random) },
        };
        let memory = Memory::open(&folder.join(if plan.pupil == Pupil::Judge { "games.bin" } else { "sparring.bin" }))?;
        if plan.pupil == Pupil::Guile && memory.total() == 0 {
            networks.guile = networks.judge.clone();
        }
        Ok(Self { plan, weights_file, networks, memory, random })
    }

    fn run(
        mut self,
        mut next_game: impl FnMut(&Networks) -> PlayedGame,
        publish: impl Fn(&Networks),
        mut report: impl FnMut(&Progress),
    ) -> io::Result<()> {
        let (pupil, (repeats, rate), start) = (self.plan.pupil, self.plan.pupil.pace(), self.memory.total());
        let (mut adam, mut tape) = (Adam::new(pupil.weights(&mut self.networks).clone()), Tape::default());
        let (mut saved, mut progress) = (Instant::now(), Progress::default());
        loop {
            let known = self.memory.total();
            while self.memory.total() < known + ROUND {
                for sample in self.memory.add(&next_game(&self.networks))?.step_by(4) {
                    let (value_loss, policy_loss) = tape.measure(adam.average(), sample);
                    progress.value_loss += value_loss;
                    progress.policy_loss += policy_loss;
                    progress.measured += 1.0;
                }
            }
            // The rate falls through the last third of the run.
            let remaining = 1.0 - (self.memory.total() - start) as f32 / self.plan.positions as f32;
            let rate = rate * (3.0 * remaining).clamp(0.1, 1.0);
            for _ in 0..(self.memory.total() - known) * repeats / BATCH {
                adam.step(&mut tape, (0..BATCH).map(|_| self.memory.draw(&mut self.random)), rate);
            }
            adam.update_average();
            pupil.weights(&mut self.networks).clone_from(adam.average());
            publish(&self.networks);
            if saved.elapsed() > SAVE_EVERY || remaining <= 0.0 {
                files::replace(&self.weights_file, [self.networks.to_bytes()])?;
                report(&Progress { positions: self.memory.total(), ..std::mem::take(&mut progress) });
                saved = Instant::now();
            }
            if remaining <= 0.0 {
                return Ok(());
            }
        }
    }
}
