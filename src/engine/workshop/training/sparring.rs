//! Games from the losing side against plain UCT, to learn which replies look natural and where they go wrong.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::games::{PlayedGame, Turn};
use super::lesson::{Lesson, with_hindsight};
use super::table::{Table, experiment, liking};
use crate::engine::Random;
use crate::engine::baseline::Uct;
use crate::engine::net::{Networks, Opinion};
use crate::engine::score::Score;
use crate::engine::search::{BestPlay, Edge, Guide, Guile, Search, ranked};
use crate::engine::state::{Play, State};
use crate::engine::workshop::odds::odds_of_replies;
use crate::rules::{Game, Move, Size};

const SIZES: [(Size, u32); 3] = [(Size::Nine, 5), (Size::Eleven, 3), (Size::Thirteen, 1)];
const EXPERIMENTS: f64 = 0.35;
/// High, because a search for traps is too hopeful, and a game is long enough for that to add up.
const HINDSIGHT: f32 = 0.95;
/// The opponent's playouts are spent in stages, each a fraction of the whole. It goes on only while it
/// is likely to make a mistake, which costs little and tells much.
const STAGES: [u64; 3] = [12, 3, 1];
const LIKELY: f32 = 0.15;
/// A trapper with less hope gives up.
const LEAST_HOPE: f32 = 0.02;
/// The judge glances at each reply, and looks longer at one that seems to be a mistake.
const LOOKS: [u32; 2] = [60, 500];

/// Returns the game as the trapper and as its opponent are to learn it.
pub fn play(table: &mut Table, networks: &Networks, playouts: u64) -> [PlayedGame; 2] {
    let mut game = table.new_game(&SIZES);
    let (state, mut lessons) = (State::of(&game), Vec::new());
    let is_first = Search::start(&table.graph, &mut table.opinion, &state, BestPlay::unaided(&networks.judge))
        .is_some_and(|search| search.run(&mut table.opinion, LOOKS[1]) > 0 && table.graph.score(search.root).0 < 0.5);
    let guile = Guile { networks, trapper: if is_first { state.turn } else { !state.turn } };
    loop {
        let is_trappers_turn = game.position().turn() == guile.trapper;
        let lesson =
            if is_trappers_turn { set_trap(table, guile, &game) } else { reply(table, guile, &game, playouts) };
        let Some((lesson, goes_on)) = lesson else { break };
        game.play(Move::Place(lesson.play.square())).expect("searches choose open squares");
        lessons.push(lesson);
        if !goes_on || State::of(&game).simplify().is_some() {
            break;
        }
    }
    [is_first, !is_first].map(|is_first| {
        let own = |(at, turn): (usize, Turn)| if (at % 2 == 0) == is_first { turn } else { turn.without_lesson() };
        PlayedGame::new(&game, with_hindsight(&lessons, HINDSIGHT).into_iter().enumerate().map(own).collect())
    })
}

/// The trapper's turn, and whether the game is worth going on with.
fn set_trap(table: &mut Table, guide: Guile, game: &Game) -> Option<(Lesson, bool)> {
    let state = &State::of(game);
    guide.appraise_real_moves(state, &mut table.opinion);
    let root = table.add_root(state)?;
    Search { graph: &table.graph, root, state, guide }.run(&mut table.opinion, table.descents);
    let edges = ranked(&table.graph, root);
    let best = edges[0];
    let chosen = if table.random.random_bool(EXPERIMENTS) { experiment(&edges, &mut table.random) } else { best };
    let likings = by_choice(state, edges.iter().map(|edge| (edge.play(), liking(edge, best))));
    Some((Lesson::of_search(best, chosen, likings), best.score() > Score(LEAST_HOPE)))
}

/// The opponent's turn. It is judged by all the replies that it might make, and goes on with a sound one.
fn reply(table: &mut Table, guile: Guile, game: &Game, playouts: u64) -> Option<(Lesson, bool)> {
    let (Table { graph, opinion, random, descents }, state) = (table, &State::of(game));
    let truth = Search::start(graph, opinion, state, BestPlay::unaided(&guile.networks.judge))?;
    let practice = Search::start(graph, opinion, state, guile)?;
    let edges = || graph.edges(graph.node(truth.root)).iter().zip(graph.edges(graph.node(practice.root)));
    let (mut opponent, mut odds) = (Uct::new(game, Random::seed_from_u64(random.random())), Vec::new());
    for stage in STAGES {
        opponent.run((playouts / stage).max(1).saturating_sub(opponent.work()));
        odds = odds_of_replies(&opponent, state);
        let mistakes =
            edges().zip(&odds).filter(|&((edge, _), &odds)| odds > 0.0 && sprung(&truth, edge, opinion).is_some());
        if mistakes.map(|(_, odds)| odds).sum::<f32>() < LIKELY {
            break;
        }
    }
    let (mut chance, mut sound) = (0.0, Vec::new());
    for ((true_edge, edge), &odds) in edges().zip(&odds).filter(|&(_, &odds)| odds > 0.0) {
        if let Some(caught) = sprung(&truth, true_edge, opinion) {
            chance += odds * (1.0 - caught);
        } else {
            practice.run_through(edge, opinion, (odds.sqrt() * *descents as f32 / 2.0) as u32 + 1);
            chance += odds * edge.score().chance();
            sound.push((edge, odds));
        }
    }
    let bearing: f32 = sound.iter().map(|reply| reply.1).sum();
    let chosen = sound.choose_weighted(random, |reply| reply.1).map_or(edges().next()?.1, |reply| reply.0);
    let likings = by_choice(state, state.distinct_placements().zip(odds));
    let lesson =
        Lesson { play: chosen.play(), likings, score: Score(chance), expected: chosen.score().chance(), bearing };
    Some((lesson, bearing > LIKELY))
}

/// The trapper's chance, if this reply is a mistake.
fn sprung<'a>(truth: &Search<'a, impl Guide>, reply: &'a Edge, opinion: &mut Opinion) -> Option<f32> {
    LOOKS.into_iter().try_fold(0.0, |_, descents| {
        truth.run_through(reply, opinion, descents.saturating_sub(reply.visits.get()));
        Guile::sprung(reply.score().flipped().chance())
    })
}

/// Turns likings for real moves into likings for the choices of the simplified state.
fn by_choice(state: &State, likings: impl Iterator<Item = (Play, f32)>) -> Vec<f32> {
    let (mut simple, mut choices) = (state.clone(), Vec::new());
    if simple.simplify().is_none() {
        simple.list_choices(&mut choices);
    }
    let mut sums = vec![0.0; choices.len()];
    for (play, liking) in likings.filter(|own| own.1 > 0.0) {
        let same_result = || choices.iter().position(|&choice| simple.key_after(choice) == state.key_after(play));
        if let Some(at) = choices.iter().position(|&choice| choice == play).or_else(same_result) {
            sums[at] += liking;
        }
    }
    let largest = sums.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    sums.into_iter().map(|sum| sum / largest).collect()
}
