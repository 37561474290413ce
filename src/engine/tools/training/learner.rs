//! One network in training: the games it remembers, and how well it is doing.

use std::{fmt, io, path::Path};

use super::adam::{Adam, random_weights};
use super::games::{PlayedGame, ReplayBuffer};
use super::tape::Tape;
use crate::engine::Random;
use crate::engine::net::{Networks, Weights};

const BATCH: usize = 256;

pub struct Network {
    name: &'static str,
    weights: fn(&mut Networks) -> &mut Weights,
    /// How often each position is learned from, and how fast. Games against UCT are the dearer.
    repeats: usize,
    rate: f32,
}

pub const MAIN: Network = Network { name: "judge", weights: |all| &mut all.main, repeats: 5, rate: 0.002 };
pub const TRAPPER: Network = Network { name: "guile", weights: |all| &mut all.trapper, repeats: 12, rate: 0.001 };
pub const OPPONENT: Network = Network { name: "foil", weights: |all| &mut all.opponent, repeats: 12, rate: 0.001 };

pub struct Learner {
    network: &'static Network,
    memory: ReplayBuffer,
    adam: Adam,
    tape: Tape,
    /// How many of the positions it has learned from.
    learned: usize,
    losses: Losses,
}

/// How a network does on new positions, before it learns from them.
#[derive(Default)]
pub struct Losses {
    name: &'static str,
    pub count: f32,
    value_loss: f32,
    policy_loss: f32,
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (value, policy) = (self.value_loss / self.count, self.policy_loss / self.count);
        write!(f, "{} off on new ones by: value {value:.4}, policy {policy:.4}", self.name)
    }
}

impl Learner {
    /// One whose weights are blank starts afresh, with all the folder's games to learn from.
    pub fn open(
        network: &'static Network,
        folder: &Path,
        networks: &mut Networks,
        random: &mut Random,
    ) -> io::Result<Self> {
        let memory = ReplayBuffer::open(&folder.join(network.name).with_extension("games"))?;
        let is_new = (network.weights)(networks).is_blank();
        if is_new {
            *(network.weights)(networks) =
                if networks.main.is_blank() { random_weights(random) } else { networks.main.clone() };
        }
        let learned = if is_new { 0 } else { memory.total() };
        let adam = Adam::new((network.weights)(networks).clone());
        Ok(Self { network, learned, memory, adam, tape: Tape::default(), losses: Losses::default() })
    }

    pub const fn learned(&self) -> usize {
        self.learned
    }

    pub const fn positions(&self) -> usize {
        self.memory.total()
    }

    pub fn watch(&mut self, game: &PlayedGame) -> io::Result<()> {
        for sample in self.memory.add(game)?.step_by(3) {
            let (value_loss, policy_loss) = self.tape.measure(self.adam.average(), sample);
            self.losses.value_loss += value_loss;
            self.losses.policy_loss += policy_loss;
            self.losses.count += 1.0;
        }
        Ok(())
    }

    /// Learns from up to `most` more positions, at this part of its full rate.
    pub fn learn(&mut self, most: usize, rate_share: f32, networks: &mut Networks, random: &mut Random) {
        let due = most.min(self.positions() - self.learned);
        for _ in 0..due * self.network.repeats / BATCH {
            self.adam.step(
                &mut self.tape,
                (0..BATCH).map(|_| self.memory.draw(random)),
                rate_share * self.network.rate,
            );
        }
        self.learned += due;
        self.adam.update_average();
        (self.network.weights)(networks).clone_from(self.adam.average());
    }

    /// The losses since they were last taken.
    pub fn take_losses(&mut self) -> Losses {
        Losses { name: self.network.name, ..std::mem::take(&mut self.losses) }
    }
}
