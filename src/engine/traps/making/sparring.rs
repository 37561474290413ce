//! Games from the losing side against plain UCT, to learn which replies look natural and where they go wrong.

use std::{io, path::Path};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::odds::odds_of_replies;
use crate::engine::Random;
use crate::engine::baseline::Uct;
use crate::engine::net::{Evaluation, FloatWeights, Weights};
use crate::engine::score::Score;
use crate::engine::search::{BestPlay, Edge, Guide, Search, ranked};
use crate::engine::state::{Play, State};
use crate::engine::tools::training::games::{PlayedGame, Turn};
use crate::engine::tools::training::searcher::{Searcher, experiment, preference};
use crate::engine::tools::training::target::{Target, with_hindsight};
use crate::engine::tools::training::{Course, Plan, Progress, Schedule, follow};
use crate::engine::tools::weights_file::{TRAPS_FILE, WEIGHTS_FILE, read_weights};
use crate::engine::traps::{TrapGuide, TrapWeights};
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
/// The main network glances at each reply, and looks longer at one that seems to be a mistake.
const LOOKS: [u32; 2] = [60, 500];

/// The course of the two networks for traps. Both start as copies of the search's.
struct Sparring {
    first: FloatWeights,
    main: Weights,
    /// The most for the opponent.
    playouts: u64,
}

impl Course for Sparring {
    type Players = TrapWeights;

    const FILE: &str = TRAPS_FILE;
    /// Games against UCT are dear, so each is learned from often. The files keep the names of their release.
    const SCHEDULES: &[Schedule] = &[
        Schedule { games: "guile.games", repeats: 12, rate: 0.001 },
        Schedule { games: "foil.games", repeats: 12, rate: 0.001 },
    ];

    fn first_networks(&self, _: &mut Random) -> Vec<FloatWeights> {
        vec![self.first.clone(); 2]
    }

    fn players(networks: &[FloatWeights]) -> TrapWeights {
        TrapWeights { trapper: Weights::new(&networks[0]), opponent: Weights::new(&networks[1]) }
    }

    fn play(&self, traps: &TrapWeights, searcher: &mut Searcher) -> Vec<PlayedGame> {
        play(searcher, &self.main, traps, self.playouts).into()
    }
}

/// Trains the networks for traps in `folder`, against plain UCT with up to this many playouts.
pub fn spar(folder: &Path, plan: &Plan, playouts: u64, report: impl FnMut(&Progress)) -> io::Result<()> {
    let too_soon = || io::Error::other("sparring starts from the search's weights, so train by self-play first");
    let first = read_weights(&folder.join(WEIGHTS_FILE))?.ok_or_else(too_soon)?.swap_remove(0);
    follow(&Sparring { main: Weights::new(&first), first, playouts }, folder, plan, report)
}

/// Returns the game as the trapper and as its opponent are to learn it.
fn play(searcher: &mut Searcher, main: &Weights, traps: &TrapWeights, playouts: u64) -> [PlayedGame; 2] {
    let mut game = searcher.new_game(&SIZES);
    let state = State::of(&game);
    let mut targets = Vec::new();
    let is_first = Search::start(&searcher.graph, &mut searcher.evaluation, &state, BestPlay::unaided(main))
        .is_some_and(|search| {
            search.run(&mut searcher.evaluation, LOOKS[1]) > 0 && searcher.graph.score(search.root).chance() < 0.5
        });
    let guide = TrapGuide { main, traps, trapper: if is_first { state.turn } else { !state.turn } };
    loop {
        let is_trappers_turn = game.position().turn() == guide.trapper;
        let target =
            if is_trappers_turn { set_trap(searcher, guide, &game) } else { reply(searcher, guide, &game, playouts) };
        let Some((target, goes_on)) = target else { break };
        game.play(Move::Place(target.play.square())).expect("searches choose open squares");
        targets.push(target);
        if !goes_on || State::of(&game).simplify().is_some() {
            break;
        }
    }
    [is_first, !is_first].map(|is_first| {
        let own = |(at, turn): (usize, Turn)| if (at % 2 == 0) == is_first { turn } else { turn.without_target() };
        PlayedGame::new(&game, with_hindsight(&targets, HINDSIGHT).into_iter().enumerate().map(own).collect())
    })
}

/// The trapper's turn, and whether the game is worth going on with.
fn set_trap(searcher: &mut Searcher, guide: TrapGuide, game: &Game) -> Option<(Target, bool)> {
    let state = &State::of(game);
    searcher.evaluation.evaluate_real_moves(&guide.traps.trapper, state);
    let root = searcher.add_root(state)?;
    Search { graph: &searcher.graph, root, state, guide }.run(&mut searcher.evaluation, searcher.descents);
    let edges = ranked(&searcher.graph, root);
    let best = edges[0];
    let chosen = if searcher.random.random_bool(EXPERIMENTS) { experiment(&edges, &mut searcher.random) } else { best };
    let preferences = by_choice(state, edges.iter().map(|edge| (edge.play(), preference(edge, best))));
    Some((Target::of_search(best, chosen, preferences), best.score().chance() > LEAST_HOPE))
}

/// The opponent's turn. It is judged by all the replies that it might make, and goes on with a sound one.
fn reply(searcher: &mut Searcher, guide: TrapGuide, game: &Game, playouts: u64) -> Option<(Target, bool)> {
    let Searcher { graph, evaluation, random, descents } = searcher;
    let state = &State::of(game);
    let truth = Search::start(graph, evaluation, state, BestPlay::unaided(guide.main))?;
    let practice = Search::start(graph, evaluation, state, guide)?;
    let edges = || graph.edges_of(truth.root).iter().zip(graph.edges_of(practice.root));
    let mut opponent = Uct::new(game, Random::seed_from_u64(random.random()));
    let mut odds = Vec::new();
    for stage in STAGES {
        opponent.run((playouts / stage).max(1).saturating_sub(opponent.work()));
        odds = odds_of_replies(&opponent, state);
        let mistakes =
            edges().zip(&odds).filter(|&((edge, _), &odds)| odds > 0.0 && sprung(&truth, edge, evaluation).is_some());
        if mistakes.map(|(_, odds)| odds).sum::<f32>() < LIKELY {
            break;
        }
    }
    let mut chance = 0.0;
    let mut sound = Vec::new();
    for ((true_edge, edge), &odds) in edges().zip(&odds).filter(|&(_, &odds)| odds > 0.0) {
        if let Some(caught) = sprung(&truth, true_edge, evaluation) {
            chance += odds * (1.0 - caught);
        } else {
            practice.run_through(edge, evaluation, (odds.sqrt() * *descents as f32 / 2.0) as u32 + 1);
            chance += odds * edge.score().chance();
            sound.push((edge, odds));
        }
    }
    let relevance: f32 = sound.iter().map(|reply| reply.1).sum();
    let chosen = sound.choose_weighted(random, |reply| reply.1).map_or(edges().next()?.1, |reply| reply.0);
    let preferences = by_choice(state, state.distinct_placements().zip(odds));
    let target = Target {
        play: chosen.play(),
        preferences,
        score: Score::Chance(chance),
        expected: chosen.score().chance(),
        relevance,
    };
    Some((target, relevance > LIKELY))
}

/// The trapper's chance, if this reply is a mistake.
fn sprung<'a>(truth: &Search<'a, impl Guide>, reply: &'a Edge, evaluation: &mut Evaluation) -> Option<f32> {
    LOOKS.into_iter().try_fold(0.0, |_, descents| {
        truth.run_through(reply, evaluation, descents.saturating_sub(reply.visits.get()));
        TrapGuide::sprung(reply.score().flipped().chance())
    })
}

/// Turns preferences for real moves into preferences for the choices of the simplified state.
fn by_choice(state: &State, preferences: impl Iterator<Item = (Play, f32)>) -> Vec<f32> {
    let mut simple = state.clone();
    let mut choices = Vec::new();
    if simple.simplify().is_none() {
        simple.list_choices(&mut choices);
    }
    let mut sums = vec![0.0; choices.len()];
    for (play, preference) in preferences.filter(|own| own.1 > 0.0) {
        let same_result = || choices.iter().position(|&choice| simple.key_after(choice) == state.key_after(play));
        if let Some(at) = choices.iter().position(|&choice| choice == play).or_else(same_result) {
            sums[at] += preference;
        }
    }
    let largest = sums.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    sums.into_iter().map(|sum| sum / largest).collect()
}
