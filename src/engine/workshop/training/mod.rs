//! Learning the weights from the engine's own games.

mod adam;
mod games;
mod lesson;
mod pupil;
mod self_play;
mod sparring;
mod table;
mod tape;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};
use std::{fmt, fs, io, path::Path};

use rand::{RngExt, SeedableRng};

use self::pupil::{FOIL, GUILE, JUDGE, Marks, Pupil, Subject};
use self::{games::PlayedGame, table::Table};
use super::files;
use crate::engine::Random;
use crate::engine::net::Networks;

/// The new positions between one spell of learning and the next.
const ROUND: usize = 1024;
const SAVE_EVERY: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub enum Course {
    /// Trains the judge.
    SelfPlay,
    /// Trains the guile and the foil, against plain UCT with up to this many playouts.
    Sparring { playouts: u64 },
}

pub struct Plan {
    pub course: Course,
    /// How many new positions each network is to learn from.
    pub positions: usize,
    /// The descents of the search behind each move.
    pub nodes: u32,
    pub threads: usize,
    pub seed: u64,
}

pub struct Progress {
    pub positions: usize,
    marks: Vec<Marks>,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} positions", self.positions)?;
        self.marks.iter().filter(|marks| marks.count > 0.0).try_for_each(|marks| write!(f, "; {marks}"))
    }
}

/// Plays and learns, carrying on from the weights and games in `folder` and updating them. Games without
/// weights are learned again first, which is how another shape of network is tried.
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

impl Plan {
    fn subjects(&self) -> &'static [Subject] {
        match self.course {
            Course::SelfPlay => &[JUDGE],
            Course::Sparring { .. } => &[GUILE, FOIL],
        }
    }

    /// Plays a game, and gives it as each subject is to learn it.
    fn player(&self, thread: usize) -> impl FnMut(&Networks) -> Vec<PlayedGame> + use<> {
        let seed = Random::seed_from_u64(self.seed ^ thread as u64).random();
        let (mut table, course) = (Table::new(seed, self.nodes), self.course);
        move |networks| match course {
            Course::SelfPlay => vec![self_play::play(&mut table, &networks.judge)],
            Course::Sparring { playouts } => sparring::play(&mut table, networks, playouts).into(),
        }
    }
}

struct School {
    weights_file: std::path::PathBuf,
    networks: Networks,
    pupils: Vec<Pupil>,
    /// The positions that the first pupil is to have studied.
    goal: usize,
    random: Random,
}

impl School {
    fn open(folder: &Path, plan: &Plan) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (weights_file, mut random) = (folder.join("weights.bin"), Random::seed_from_u64(plan.seed));
        let mut networks = match files::if_present(fs::read(&weights_file))? {
            Some(bytes) => Networks::from_bytes(&bytes).ok_or_else(|| files::damaged(&weights_file))?,
            None => Networks::default(),
        };
        if networks.judge.is_blank() && matches!(plan.course, Course::Sparring { .. }) {
            return Err(io::Error::other("sparring needs a judge, so train by self-play first"));
        }
        let pupils = plan.subjects().iter().map(|subject| Pupil::enrol(subject, folder, &mut networks, &mut random));
        let pupils: Vec<Pupil> = pupils.collect::<io::Result<_>>()?;
        Ok(Self { weights_file, networks, goal: pupils[0].positions() + plan.positions, pupils, random })
    }

    fn run(
        mut self,
        mut next_game: impl FnMut(&Networks) -> Vec<PlayedGame>,
        publish: impl Fn(&Networks),
        mut report: impl FnMut(&Progress),
    ) -> io::Result<()> {
        let (start, mut saved) = (self.pupils[0].studied(), Instant::now());
        loop {
            while self.pupils[0].positions() < self.pupils[0].studied() + ROUND {
                self.pupils
                    .iter_mut()
                    .zip(next_game(&self.networks))
                    .try_for_each(|(pupil, game)| pupil.watch(&game))?;
            }
            // The rate falls through the last third of the run.
            let remaining = 1.0 - (self.pupils[0].studied() + ROUND - start) as f32 / (self.goal - start) as f32;
            for pupil in &mut self.pupils {
                pupil.study(2 * ROUND, (3.0 * remaining).clamp(0.1, 1.0), &mut self.networks, &mut self.random);
            }
            publish(&self.networks);
            if saved.elapsed() > SAVE_EVERY || remaining <= 0.0 {
                files::replace(&self.weights_file, [self.networks.to_bytes()])?;
                let marks = self.pupils.iter_mut().map(Pupil::take_marks).collect();
                report(&Progress { positions: self.pupils[0].studied(), marks });
                saved = Instant::now();
            }
            if remaining <= 0.0 {
                return Ok(());
            }
        }
    }
}
