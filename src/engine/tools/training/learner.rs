//! One network in training: the games it remembers, and how well it is doing.

use std::{io, path::Path};

use super::adam::{Adam, BATCH};
use super::games::{PlayedGame, ReplayBuffer};
use super::tape::{Errors, Tape};
use crate::engine::{Random, net::FloatWeights};

pub struct Schedule {
    /// The file of its games.
    pub games: &'static str,
    /// How often each position is learned from, and how fast.
    pub repeats: usize,
    pub rate: f32,
}

pub struct Learner {
    schedule: &'static Schedule,
    buffer: ReplayBuffer,
    adam: Adam,
    tape: Tape,
    /// How many of the positions it has learned from.
    learned: usize,
    /// On new positions, before it learns from them.
    pub errors: Errors,
}

impl Learner {
    /// New weights have all the folder's games to learn from.
    pub fn open(schedule: &'static Schedule, folder: &Path, weights: &FloatWeights, is_new: bool) -> io::Result<Self> {
        let buffer = ReplayBuffer::open(&folder.join(schedule.games))?;
        let learned = if is_new { 0 } else { buffer.total() };
        let adam = Adam::new(weights.clone());
        Ok(Self { schedule, learned, buffer, adam, tape: Tape::default(), errors: Errors::default() })
    }

    pub const fn learned(&self) -> usize {
        self.learned
    }

    pub const fn positions(&self) -> usize {
        self.buffer.total()
    }

    pub fn watch(&mut self, game: &PlayedGame) -> io::Result<()> {
        for sample in self.buffer.add(game)?.step_by(3) {
            self.errors += self.tape.measure(self.adam.average(), sample);
        }
        Ok(())
    }

    /// Learns from up to `most` more positions, at this part of its full rate, and gives the new weights.
    pub fn learn(&mut self, most: usize, rate_share: f32, random: &mut Random) -> &FloatWeights {
        let due = most.min(self.positions() - self.learned);
        let rate = rate_share * self.schedule.rate;
        for _ in 0..due * self.schedule.repeats / BATCH {
            self.adam.step(&mut self.tape, (0..BATCH).map(|_| self.buffer.draw(random)), rate);
        }
        self.learned += due;
        self.adam.update_average();
        self.adam.average()
    }
}
