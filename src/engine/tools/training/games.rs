//! The games to learn from, in a file and in memory.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::{fs::File, path::Path};

use rand::RngExt;

use crate::engine::state::{Play, State};
use crate::engine::{Random, tools::files};
use crate::rules::{Game, Size, Square};

/// The most positions kept in memory: about 1 GB.
const WINDOW: usize = 2_000_000;

pub struct PlayedGame {
    size: Size,
    root: Play,
    turns: Vec<Turn>,
}

pub struct Turn {
    pub play: Play,
    /// The mover's chance, out of 255.
    pub chance: u8,
    /// The search's preference for each choice. All are 0 when none is any good. A turn with no target has none.
    pub shares: Box<[u8]>,
}

pub struct Sample {
    pub state: State,
    pub chance: f32,
    pub shares: Box<[u8]>,
    /// If the mover loses, and if the mover wins. Only the solver's weights learn them.
    pub log_proof_sizes: Option<[f32; 2]>,
}

impl Turn {
    /// A move of the opening, which teaches nothing.
    pub fn dealt(square: Square) -> Self {
        Self { play: Play::place(square), chance: 0, shares: Box::default() }
    }

    pub fn without_target(self) -> Self {
        Self { shares: Box::default(), ..self }
    }
}

impl PlayedGame {
    /// The turns that followed this game's root.
    pub fn new(game: &Game, turns: Vec<Turn>) -> Self {
        let root = game.position().root().expect("training games start with a root");
        Self { size: game.size(), root: Play::place(root), turns }
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![self.size.side(), self.root.0, self.turns.len() as u8];
        for turn in &self.turns {
            bytes.extend([turn.play.0, turn.chance, turn.shares.len() as u8].iter().chain(&turn.shares));
        }
        bytes
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let &[side, root, count] = bytes.split_off(..3)? else { return None };
        let mut read_turn = || {
            let &[play, chance, count] = bytes.split_off(..3)? else { return None };
            Some(Turn { play: Play(play), chance, shares: bytes.split_off(..usize::from(count))?.into() })
        };
        let turns = (0..count).map(|_| read_turn()).collect::<Option<_>>()?;
        Some(Self { size: side.try_into().ok()?, root: Play(root), turns })
    }

    /// Replays the game, unless it breaks the rules.
    fn samples(&self) -> Option<Vec<Sample>> {
        let root = self.size.squares().find(|&square| Play::place(square) == self.root)?;
        let mut state = State::new(self.size, [root]);
        let mut choices = Vec::new();
        let mut samples = Vec::new();
        for Turn { play, chance, shares } in &self.turns {
            if !shares.is_empty() {
                let mut state = state.clone();
                let chance = f32::from(*chance) / 255.0;
                // Release 1.0 heaped up only smaller dead regions, so a few of its turns had other choices.
                if state.simplify().is_none() {
                    state.list_choices(&mut choices);
                    if choices.len() == shares.len() {
                        samples.push(Sample { state, chance, shares: shares.clone(), log_proof_sizes: None });
                    }
                }
            }
            if !play.is_waiting() && !state.space.open.contains(play.0) {
                return None;
            }
            state.play(*play);
        }
        Some(samples)
    }
}

pub struct ReplayBuffer {
    file: File,
    samples: VecDeque<Sample>,
    total: usize,
}

impl ReplayBuffer {
    pub fn open(path: &Path) -> io::Result<Self> {
        let bytes = files::if_present(std::fs::read(path))?.unwrap_or_default();
        let file = File::options().create(true).append(true).open(path)?;
        let mut buffer = Self { file, samples: VecDeque::new(), total: 0 };
        let mut rest = &bytes[..];
        while !rest.is_empty() {
            let samples = PlayedGame::read(&mut rest).and_then(|game| game.samples());
            buffer.remember(samples.ok_or_else(|| files::damaged(path))?);
        }
        Ok(buffer)
    }

    /// The positions ever added, some of which may have been forgotten.
    pub const fn total(&self) -> usize {
        self.total
    }

    /// Keeps a game, and returns its positions.
    pub fn add(&mut self, game: &PlayedGame) -> io::Result<impl Iterator<Item = &Sample>> {
        self.file.write_all(&game.to_bytes())?;
        let known = self.total;
        self.remember(game.samples().expect("the players keep to the rules"));
        Ok(self.samples.iter().rev().take(self.total - known))
    }

    fn remember(&mut self, samples: Vec<Sample>) {
        self.total += samples.len();
        self.samples.extend(samples);
        // Early games are poor, so only the later part of a run is kept.
        let kept = (20_000 + self.total * 2 / 3).min(WINDOW);
        self.samples.drain(..self.samples.len().saturating_sub(kept));
    }

    pub fn draw(&self, random: &mut Random) -> &Sample {
        &self.samples[random.random_range(0..self.samples.len())]
    }
}
