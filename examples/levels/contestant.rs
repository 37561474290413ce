//! A computer of any strength, which can count the moves that it makes in some style.

use qbf::{
    engine::{Engine, Goal, Job, Knowledge, Options, Random, Style, tools::matches::Contestant},
    rules::{Game, Move},
};
use rand::Rng;

pub struct Computer {
    pub strength: u16,
    engine: Engine,
    nodes: u64,
    watched: Option<Style>,
    /// The turns on which that style had favourites, and those on which one was played.
    chances: u32,
    taken: u32,
}

impl Computer {
    pub fn new(strength: u16, nodes: u64) -> Self {
        let engine = Engine::new(Some(Knowledge::embedded()), 1);
        Self { strength, engine, nodes, watched: None, chances: 0, taken: 0 }
    }

    pub fn without_network(self) -> Self {
        Self { engine: Engine::new(None, 1), ..self }
    }

    pub fn without_style(mut self) -> Self {
        self.engine.set_styles(false);
        self
    }

    pub fn watching(self, watched: Option<Style>) -> Self {
        Self { watched, ..self }
    }

    pub fn percent_in_style(&self) -> f64 {
        100.0 * f64::from(self.taken) / f64::from(self.chances.max(1))
    }
}

impl Contestant for Computer {
    fn start_game(&mut self) {
        self.engine.forget();
    }

    fn choose(&mut self, game: &Game, random: &mut Random) -> Move {
        let job =
            Job { game: game.clone(), goal: Goal::Even(self.strength), millis: u32::MAX, seed: random.next_u64() };
        let best = self.engine.think(&job, Options { pie: true, most_work: self.nodes }).best;
        let favourites = self.watched.map(|style| style.favourites(game)).unwrap_or_default();
        self.chances += u32::from(!favourites.is_empty());
        self.taken += u32::from(best.square().is_some_and(|square| favourites.contains(square)));
        best
    }
}
