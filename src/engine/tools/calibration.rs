//! Comparing the chances that are shown with who really wins.
//!
//! The solver settles the lopsided positions most easily, so leaving out those that it cannot settle would make every
//! favourite look safer than it is. None is left out: the search plays such a position on until the solver can.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};

use super::Solver;
use super::matches::{Computer, Contestant, random_root};
use crate::engine::driver::LARGEST_SOLVABLE;
use crate::engine::state::State;
use crate::engine::{Answer, Effort, Engine, Goal, Job, Knowledge, Level, Options, Random};
use crate::rules::{Colour, Game, Size};

/// The review gives a position 1,000, and a survey gives each move from 80 up.
const DESCENTS: [u32; 4] = [100, 300, 1000, 3000];
/// For each move of a position that is played on.
const DESCENTS_TO_PLAY_ON: u32 = 5000;
const EXPANSIONS_TO_PLAY_ON: u64 = 5000;
/// A trial gives up on the tenths that are still short after this many games for each position wanted.
const MOST_GAMES_PER_POSITION: usize = 200;
/// The levels whose games the positions come from. They play nothing like the games of training.
const LEVELS: RangeInclusive<u8> = 3..=6;

/// The tenths of the range from 50 % up. The others mirror them.
pub const TENTHS: usize = 5;

/// A position that a search left unproven.
pub struct Forecast {
    /// The favourite's chance, as shown.
    pub shown: f32,
    pub has_come_true: bool,
    /// Whether the solver settled the position itself.
    pub is_proven: bool,
}

/// What some forecasts come to, each from 0 to 1.
pub struct Summary {
    pub shown: f32,
    pub won: f32,
    /// The standard error of `won`, if the forecasts are right.
    pub error: f32,
}

impl Summary {
    pub fn of<'a>(forecasts: impl Iterator<Item = &'a Forecast> + Clone) -> Self {
        let count = forecasts.clone().count() as f32;
        let mean = |value: fn(&Forecast) -> f32| forecasts.clone().map(value).sum::<f32>() / count;
        Self {
            shown: mean(|forecast| forecast.shown),
            won: mean(|forecast| forecast.has_come_true.into()),
            error: (mean(|forecast| forecast.shown * (1.0 - forecast.shown)) / count).sqrt(),
        }
    }
}

pub struct Trial {
    pub size: Size,
    /// Of the squares that can still be filled in a position.
    pub areas: RangeInclusive<usize>,
    pub positions_per_tenth: usize,
    /// The solver's for one position.
    pub expansions: u64,
    pub seed: u64,
}

impl Trial {
    /// The forecasts of each tenth. Those of one tenth are all from different games.
    pub fn run(&self) -> [Vec<Forecast>; TENTHS] {
        let mut random = Random::seed_from_u64(self.seed);
        let mut tenths: [Vec<Forecast>; TENTHS] = Default::default();
        for _ in 0..self.positions_per_tenth.saturating_mul(MOST_GAMES_PER_POSITION) {
            let mut is_wanted = tenths.each_ref().map(|tenth| tenth.len() < self.positions_per_tenth);
            if !is_wanted.contains(&true) {
                break;
            }
            let mut game = random_root(self.size, &mut random);
            let level = Level::all().filter(|level| LEVELS.contains(&level.number())).choose(&mut random);
            let mut player = Computer::new(Some(Knowledge::embedded()), level.unwrap_or(Level::GENTLEST), u32::MAX);
            while is_wanted.contains(&true) && game.play(player.choose(&game, &mut random)).is_ok() && !game.is_over() {
                if !self.areas.contains(&State::of(&game).area_that_matters()) {
                    continue;
                }
                let descents = *DESCENTS.choose(&mut random).expect("there are some");
                let answer = study(&game, descents, &mut random);
                if answer.proven.is_some() {
                    continue;
                }
                let favourite = if answer.red_wins > 0.5 { Colour::Red } else { Colour::Blue };
                let shown = answer.red_wins.max(1.0 - answer.red_wins);
                let tenth = ((10.0 * shown) as usize - TENTHS).min(TENTHS - 1);
                if std::mem::take(&mut is_wanted[tenth]) {
                    let proven = winner(&game, self.expansions);
                    let has_come_true = proven.unwrap_or_else(|| play_on(game.clone(), &mut random)) == favourite;
                    tenths[tenth].push(Forecast { shown, has_come_true, is_proven: proven.is_some() });
                }
            }
        }
        tenths
    }
}

fn study(game: &Game, descents: u32, random: &mut Random) -> Answer {
    let goal = Goal::Study(Effort { descents, expansions: 0, refuted: None });
    let job = Job { game: game.clone(), goal, millis: u32::MAX, seed: random.next_u64() };
    Engine::new(Some(Knowledge::embedded()), 1).think(&job, Options::default())
}

fn winner(game: &Game, expansions: u64) -> Option<Colour> {
    let state = State::of(game);
    if game.is_over() || state.area_that_matters() > LARGEST_SOLVABLE {
        return game.position().winner();
    }
    let (proof, _) = Solver::afresh(&Knowledge::embedded().solver_weights, &state, expansions)?;
    proof.score.winner(state.turn)
}

fn play_on(mut game: Game, random: &mut Random) -> Colour {
    loop {
        let best = study(&game, DESCENTS_TO_PLAY_ON, random).best;
        game.play(best).expect("the search chooses legal moves");
        if let Some(winner) = winner(&game, EXPANSIONS_TO_PLAY_ON) {
            return winner;
        }
    }
}
