//! Matches: each opening is played twice, with colours exchanged, so that equal players score a half.

use std::{fmt, sync::Arc};

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use crate::engine::{Engine, Goal, Job, Knowledge, Level, Options, Random};
use crate::rules::{Colour, Game, Move, Size};

pub trait Contestant {
    /// Forgets what earlier games taught it.
    fn start_game(&mut self) {}

    /// A placement in a game that has a root and is not over.
    fn choose(&mut self, game: &Game, random: &mut Random) -> Move;
}

/// Takes the root when it can and is otherwise random, much like a newcomer.
pub struct Greedy;

impl Contestant for Greedy {
    fn choose(&mut self, game: &Game, random: &mut Random) -> Move {
        let position = game.position();
        let takes_root =
            |&square: &_| position.after(square).is_ok_and(|next| next.root_owner() == Some(position.turn()));
        let squares = || position.legal_squares().iter();
        squares()
            .filter(takes_root)
            .choose(random)
            .or_else(|| squares().choose(random))
            .map_or(Move::Resign, Move::Place)
    }
}

pub struct Computer {
    pub engine: Engine,
    pub level: Level,
    pub millis: u32,
}

impl Computer {
    /// Master without knowledge is plain UCT.
    pub fn new(knowledge: Option<Arc<Knowledge>>, level: Level, millis: u32) -> Self {
        Self { engine: Engine::new(knowledge, 1), level, millis }
    }
}

impl Contestant for Computer {
    fn start_game(&mut self) {
        self.engine.forget();
    }

    fn choose(&mut self, game: &Game, random: &mut Random) -> Move {
        let job =
            Job { game: game.clone(), goal: Goal::Play(self.level), millis: self.millis, seed: random.next_u64() };
        self.engine.think(&job, Options { pie: false, ..Options::default() }).best
    }
}

/// Plays a game out, without the switch.
pub fn play_out(mut game: Game, red: &mut dyn Contestant, blue: &mut dyn Contestant, random: &mut Random) -> Game {
    red.start_game();
    blue.start_game();
    while !game.is_over() {
        let played =
            if game.position().turn() == Colour::Red { red.choose(&game, random) } else { blue.choose(&game, random) };
        game.play(played).expect("players choose legal moves");
    }
    game
}

pub fn random_root(size: Size, random: &mut Random) -> Game {
    Game::from_moves(size, size.squares().choose(random).map(Move::Place)).expect("any square may be the root")
}

/// A few random moves that the strongest level below Master judges about even. Most bare roots decide
/// a game between strong players.
pub fn even_position(size: Size, random: &mut Random) -> Game {
    const EVEN: std::ops::Range<f32> = 0.35..0.65;
    let mut engine = Engine::new(Some(Knowledge::embedded()), 1);
    let goal = Goal::Play(Level::all().nth_back(1).unwrap_or(Level::MASTER));
    loop {
        let mut game = random_root(size, random);
        for _ in 0..size.side() {
            if game.play(Greedy.choose(&game, random)).is_err() || game.is_over() {
                break;
            }
            let job = Job { game: game.clone(), goal, millis: u32::MAX, seed: 0 };
            if game.moves().len() > 3 && EVEN.contains(&engine.think(&job, Options::default()).red_wins) {
                return game;
            }
        }
    }
}

/// The pairs in which the first player won no game, one and both.
#[derive(Clone, Copy, Debug, Default)]
pub struct Results(pub [u32; 3]);

/// Plays pairs for as long as it is asked, and gives the results after each.
pub fn pairs<'a>(
    size: Size,
    opening: fn(Size, &mut Random) -> Game,
    first: &'a mut dyn Contestant,
    second: &'a mut dyn Contestant,
    seed: u64,
) -> impl Iterator<Item = Results> {
    let mut random = Random::seed_from_u64(seed);
    let mut results = Results::default();
    std::iter::repeat_with(move || {
        let opening = opening(size, &mut random);
        let as_red = play_out(opening.clone(), first, second, &mut random).position().winner() == Some(Colour::Red);
        let as_blue = play_out(opening, second, first, &mut random).position().winner() == Some(Colour::Blue);
        results.0[usize::from(as_red) + usize::from(as_blue)] += 1;
        results
    })
}

impl Results {
    pub const fn games(self) -> u32 {
        2 * (self.0[0] + self.0[1] + self.0[2])
    }

    pub const fn wins(self) -> u32 {
        self.0[1] + 2 * self.0[2]
    }

    /// The first player's lead in Elo points, between the ends of its 95 % interval.
    pub fn elo(self) -> [f64; 3] {
        // A pair is one sample. Half a pair of each kind more keeps the interval honest when all pairs are alike.
        let counts = self.0.map(|count| f64::from(count) + 0.5);
        let pairs: f64 = counts.iter().sum();
        let mean = (counts[1] / 2.0 + counts[2]) / pairs;
        let variance = (counts[1] / 4.0 + counts[2]) / pairs - mean * mean;
        let margin = 1.96 * (variance / pairs).sqrt() / (mean * (1.0 - mean));
        [-margin, 0.0, margin].map(|error| ((mean / (1.0 - mean)).ln() + error) * 400.0 / 10f64.ln())
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let wins = self.wins();
        let games = self.games();
        let [low, elo, high] = self.elo();
        let share = 100.0 * f64::from(wins) / f64::from(games.max(1));
        write!(f, "won {wins} of {games} ({share:.1} %), Elo {elo:+.0} (95 %: {low:+.0} to {high:+.0})")
    }
}
