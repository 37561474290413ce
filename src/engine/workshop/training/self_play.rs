//! Games of the search against itself, with enough blunders to show the network what a search will meet.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::games::PlayedGame;
use super::lesson::{Lesson, with_hindsight};
use super::table::{Table, experiment, liking};
use crate::engine::Random;
use crate::engine::net::Weights;
use crate::engine::search::{BestPlay, Edge, NodeId, Search, ranked};
use crate::engine::state::State;
use crate::rules::Size;

const HINDSIGHT: f32 = 0.75;
const SIZES: [(Size, u32); 4] = [(Size::Seven, 4), (Size::Nine, 8), (Size::Eleven, 4), (Size::Thirteen, 4)];
/// The chance of a move drawn at random, and of one drawn in proportion to its visits.
const BLUNDERS: f64 = 0.04;
const EXPERIMENTS: f64 = 0.3;
/// The opening moves, which are all experiments.
const OPENING: usize = 8;

pub fn play(table: &mut Table, judge: &Weights) -> PlayedGame {
    let game = table.new_game(&SIZES);
    let (mut state, mut lessons) = (State::of(&game), Vec::new());
    while let Some(node) = search(table, judge, &mut state) {
        let edges = ranked(&table.graph, node);
        let (best, chosen) = (edges[0], choose(&edges, lessons.len(), &mut table.random));
        let likings = table.graph.edges(table.graph.node(node)).iter().map(|edge| liking(edge, best)).collect();
        lessons.push(Lesson::of_search(best, chosen, likings));
        state.play(chosen.play());
    }
    PlayedGame::new(&game, with_hindsight(&lessons, HINDSIGHT))
}

/// Simplifies and searches the state, unless the game is decided.
fn search(table: &mut Table, judge: &Weights, state: &mut State) -> Option<NodeId> {
    state.simplify().is_none().then(|| state.list_choices(&mut table.opinion.choices))?;
    (!table.opinion.choices.is_empty()).then(|| table.opinion.form(judge, state))?;
    let root = table.add_root(state)?;
    Search { graph: &table.graph, root, state, guide: BestPlay::unaided(judge) }
        .run(&mut table.opinion, table.descents);
    Some(root)
}

fn choose<'a>(ranked: &[&'a Edge], turn: usize, random: &mut Random) -> &'a Edge {
    if ranked[0].score().is_lost() || random.random_bool(BLUNDERS) {
        ranked.choose(random).map_or(ranked[0], |edge| edge)
    } else if turn < OPENING || random.random_bool(EXPERIMENTS) {
        experiment(ranked, random)
    } else {
        ranked[0]
    }
}
