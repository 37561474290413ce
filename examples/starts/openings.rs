//! Openings that are hard to judge. On 7×7 every one can be proven, so there it is one whose proof is long.

use std::{collections::HashSet, ops::RangeInclusive, time::Duration};

use qbf::{
    engine::{
        Engine, Goal, Job, Knowledge, Options, Random, chance_of,
        net::{Evaluation, sigmoid},
        state::{State, Symmetry},
        tools::{Solver, matches::random_root},
    },
    rules::{Colour, Game, Move, Size, Square},
    teaching::starts,
};
use rand::seq::{IndexedRandom, IteratorRandom};

/// Even, so that Red moves next.
const LENGTHS: [usize; 2] = [4, 6];
/// Red's chance at first sight, and at the end of the long search.
const HARD_TO_JUDGE: RangeInclusive<f32> = 0.3..=0.7;
/// A short search weeds out most lines first, by Red's chance at its every step and at its end.
const SHORT_SEARCH: u64 = 40_000;
const THROUGHOUT: RangeInclusive<f32> = 0.33..=0.67;
const AT_THE_END: RangeInclusive<f32> = 0.35..=0.65;
/// The solver's work on a 7×7 opening.
const LEAST_EXPANSIONS: u64 = 2000;
const MOST_EXPANSIONS: u64 = 200_000;

/// New openings, each with Red's chance in 1000. None is a mirror image of another, or of a shipped one.
pub fn find(size: Size, nodes: u64, mut random: Random) -> impl Iterator<Item = (Game, u32)> {
    let knowledge = Knowledge::embedded();
    let mut engine = Engine::new(Some(knowledge.clone()), 1);
    let mut evaluation = Evaluation::default();
    let mut seen: HashSet<_> = starts::openings(size).map(|opening| shape(&opening.game())).collect();
    std::iter::repeat_with(move || random_line(size, &mut random)).flatten().filter_map(move |game| {
        evaluation.evaluate_real_moves(&knowledge.weights, &State::of(&game));
        if !HARD_TO_JUDGE.contains(&sigmoid(evaluation.log_odds)) || !seen.insert(shape(&game)) {
            return None;
        }
        let red_wins = if size == Size::Seven {
            prove(&game, &knowledge)?
        } else {
            search(&mut engine, &game, SHORT_SEARCH, THROUGHOUT).filter(|chance| AT_THE_END.contains(chance))?;
            judge(&mut engine, &game, nodes).filter(|chance| HARD_TO_JUDGE.contains(chance))?
        };
        Some((game, in_1000(red_wins)))
    })
}

/// Prints the shipped chance of some openings, beside what a search of this length makes of them.
pub fn audit(size: Size, nodes: u64, count: usize, random: &mut Random) {
    let mut engine = Engine::new(Some(Knowledge::embedded()), 1);
    for opening in starts::openings(size).sample(random, count) {
        let game = opening.game();
        let again = judge(&mut engine, &game, nodes).map(in_1000).unwrap_or_default();
        println!("{:?}\t{}\t{again}", game.placements().collect::<Vec<_>>(), opening.figure);
    }
}

fn random_line(size: Size, random: &mut Random) -> Option<Game> {
    let mut game = random_root(size, random);
    for _ in 1..*LENGTHS.choose(random)? {
        let square = game.position().legal_squares().iter().choose(random)?;
        game.play(Move::Place(square)).ok()?;
    }
    (!game.is_over()).then_some(game)
}

/// The same for every mirror image of a position, and for every order of its moves.
fn shape(game: &Game) -> Vec<(Square, bool)> {
    let image = |symmetry: Symmetry| {
        let is_red = |square| game.position().colour(square) == Some(Colour::Red);
        let mut checkers: Vec<_> =
            game.placements().map(|square| (symmetry.apply(game.size(), square), is_red(square))).collect();
        checkers[1..].sort();
        checkers
    };
    Symmetry::all().map(image).min().unwrap_or_default()
}

fn prove(game: &Game, knowledge: &Knowledge) -> Option<f32> {
    let (proof, work) = Solver::afresh(&knowledge.solver_weights, &State::of(game), MOST_EXPANSIONS)?;
    (work >= LEAST_EXPANSIONS).then(|| chance_of(game.position().turn(), proof.score.chance()))
}

/// The long search starts from empty tables, so that an audit can repeat it.
fn judge(engine: &mut Engine, game: &Game, nodes: u64) -> Option<f32> {
    engine.forget();
    search(engine, game, nodes, 0.0..=1.0)
}

/// Red's chance by Master's search, solver and book, before calibration, unless it strays from `allowed` on the way.
fn search(engine: &mut Engine, game: &Game, nodes: u64, allowed: RangeInclusive<f32>) -> Option<f32> {
    let job = Job { game: game.clone(), goal: Goal::Hint, millis: u32::MAX, seed: 0 };
    engine.begin_with(&job, Options { pie: false, most_work: nodes });
    loop {
        let is_done = engine.step(&|| Duration::ZERO).is_some();
        let red_wins = engine.searched_chance().filter(|chance| allowed.contains(chance))?;
        if is_done {
            return Some(red_wins);
        }
    }
}

fn in_1000(chance: f32) -> u32 {
    (1000.0 * chance).round() as u32
}
