//! One network at school: the games it remembers, and how well it is doing.

use std::{fmt, io, path::Path};

use super::adam::{Adam, random_weights};
use super::games::{Memory, PlayedGame};
use super::tape::Tape;
use crate::engine::Random;
use crate::engine::net::{Networks, Weights};

const BATCH: usize = 256;

pub struct Subject {
    name: &'static str,
    weights: fn(&mut Networks) -> &mut Weights,
    /// How often each position is learned from, and how fast. Games against UCT are the dearer.
    repeats: usize,
    rate: f32,
}

pub const JUDGE: Subject = Subject { name: "judge", weights: |all| &mut all.judge, repeats: 5, rate: 0.002 };
pub const GUILE: Subject = Subject { name: "guile", weights: |all| &mut all.guile, repeats: 12, rate: 0.001 };
pub const FOIL: Subject = Subject { name: "foil", weights: |all| &mut all.foil, repeats: 12, rate: 0.001 };

pub struct Pupil {
    subject: &'static Subject,
    memory: Memory,
    adam: Adam,
    tape: Tape,
    /// How many of the positions it has put in the study for.
    studied: usize,
    marks: Marks,
}

/// How a network does on new positions, before it learns from them.
#[derive(Default)]
pub struct Marks {
    name: &'static str,
    pub count: f32,
    value_loss: f32,
    policy_loss: f32,
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (value, policy) = (self.value_loss / self.count, self.policy_loss / self.count);
        write!(f, "{} off on new ones by: value {value:.4}, policy {policy:.4}", self.name)
    }
}

impl Pupil {
    /// One whose weights are blank starts afresh, with all the folder's games to study.
    pub fn enrol(
        subject: &'static Subject,
        folder: &Path,
        networks: &mut Networks,
        random: &mut Random,
    ) -> io::Result<Self> {
        let memory = Memory::open(&folder.join(subject.name).with_extension("games"))?;
        let is_new = (subject.weights)(networks).is_blank();
        if is_new {
            *(subject.weights)(networks) =
                if networks.judge.is_blank() { random_weights(random) } else { networks.judge.clone() };
        }
        let studied = if is_new { 0 } else { memory.total() };
        let adam = Adam::new((subject.weights)(networks).clone());
        Ok(Self { subject, studied, memory, adam, tape: Tape::default(), marks: Marks::default() })
    }

    pub const fn studied(&self) -> usize {
        self.studied
    }

    pub const fn positions(&self) -> usize {
        self.memory.total()
    }

    pub fn watch(&mut self, game: &PlayedGame) -> io::Result<()> {
        for sample in self.memory.add(game)?.step_by(3) {
            let (value_loss, policy_loss) = self.tape.measure(self.adam.average(), sample);
            self.marks.value_loss += value_loss;
            self.marks.policy_loss += policy_loss;
            self.marks.count += 1.0;
        }
        Ok(())
    }

    /// Puts in the study for up to `most` more positions, at this part of its full rate.
    pub fn study(&mut self, most: usize, zeal: f32, networks: &mut Networks, random: &mut Random) {
        let due = most.min(self.positions() - self.studied);
        for _ in 0..due * self.subject.repeats / BATCH {
            self.adam.step(&mut self.tape, (0..BATCH).map(|_| self.memory.draw(random)), zeal * self.subject.rate);
        }
        self.studied += due;
        self.adam.update_average();
        (self.subject.weights)(networks).clone_from(self.adam.average());
    }

    /// The marks since they were last taken.
    pub fn take_marks(&mut self) -> Marks {
        Marks { name: self.subject.name, ..std::mem::take(&mut self.marks) }
    }
}
