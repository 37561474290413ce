//! Finding out about one position: what the trapper might try, what plain search replies, and whether that is
//! a mistake.

use std::ops::Range;

use rand::{RngExt, SeedableRng};

use super::odds::odds_of_replies;
use super::tree::{Attempt, Continuation, Reply};
use crate::engine::Random;
use crate::engine::baseline::Uct;
use crate::engine::net::{Evaluation, Weights};
use crate::engine::search::{BestPlay, Graph, Search, ranked};
use crate::engine::state::State;
use crate::engine::traps::{TrapGuide, TrapWeights};
use crate::rules::{Game, Move, Square};

const NODES: usize = 600_000;
const DESCENTS_FOR_ATTEMPTS: u32 = 150;
const MOST_ATTEMPTS: usize = 6;
const LEAST_HOPE: f32 = 0.05;
/// The part of the trapper network's hope that is counted on, so that a mistake that has been seen is worth more.
const CAUTION: f32 = 0.7;
/// The main network looks longer at a reply for as long as the trapper's chance is in this range.
const LOOKS: [(u32, Range<f32>); 3] = [(60, 0.2..0.97), (300, 0.4..0.8), (2000, 0.0..0.0)];
const AHEAD: f32 = 0.5;

pub struct Prober<'a> {
    main: &'a Weights,
    traps: &'a TrapWeights,
    graph: Graph,
    evaluation: Evaluation,
    random: Random,
}

impl<'a> Prober<'a> {
    pub fn new(main: &'a Weights, traps: &'a TrapWeights, seed: u64) -> Self {
        Self {
            main,
            traps,
            graph: Graph::new(NODES),
            evaluation: Evaluation::default(),
            random: Random::seed_from_u64(seed),
        }
    }

    /// What may follow when the trapper is to move.
    pub fn judge(&mut self, game: &Game) -> Continuation {
        if let Some(winner) = game.position().winner() {
            let is_won = winner == game.position().turn();
            return if is_won { Continuation::Caught(1.0) } else { Continuation::Attempts(Vec::new()) };
        }
        self.make_room();
        let state = &State::of(game);
        let guide = BestPlay::unaided(self.main);
        let search = Search::start(&self.graph, &mut self.evaluation, state, guide).expect("there is room");
        let mut chance = 0.0;
        for (descents, doubtful) in LOOKS {
            search.run(&mut self.evaluation, descents);
            chance = ranked(&self.graph, search.root)[0].score().chance();
            if !doubtful.contains(&chance) {
                break;
            }
        }
        if chance > AHEAD { Continuation::Caught(TrapGuide::in_practice(chance)) } else { Continuation::Unexplored }
    }

    pub fn attempts(&mut self, game: &Game) -> Vec<Attempt> {
        self.make_room();
        let state = &State::of(game);
        let guide = TrapGuide { main: self.main, traps: self.traps, trapper: state.turn };
        let search = Search::start(&self.graph, &mut self.evaluation, state, guide).expect("there is room");
        search.run(&mut self.evaluation, DESCENTS_FOR_ATTEMPTS);
        let mut edges = ranked(&self.graph, search.root);
        edges.truncate(MOST_ATTEMPTS);
        edges.iter().for_each(|edge| _ = search.run_through(edge, &mut self.evaluation, 8));
        edges.retain(|edge| edge.score().chance() > LEAST_HOPE && !after(game, edge.play().square()).is_over());
        let appeals: Vec<f32> = edges.iter().map(|edge| edge.visits.get() as f32 * edge.score().chance()).collect();
        let total: f32 = appeals.iter().sum();
        let attempts = edges.iter().zip(appeals);
        attempts
            .map(|(edge, appeal)| Attempt::new(edge.play().square(), appeal / total, CAUTION * edge.score().chance()))
            .collect()
    }

    /// Lets a plain search vote on the reply to the attempt that ends `game`.
    pub fn poll(&mut self, attempt: &mut Attempt, game: &Game, playouts: u64, votes: f32) {
        let state = State::of(game);
        let mut opponent = Uct::new(game, Random::seed_from_u64(self.random.random()));
        opponent.run(playouts);
        let replies = state.distinct_placements().zip(odds_of_replies(&opponent, &state));
        for (square, votes) in replies.filter(|own| own.1 > 0.0).map(|(play, odds)| (play.square(), odds * votes)) {
            match attempt.replies.iter_mut().find(|reply| reply.square == square) {
                Some(reply) => reply.votes += votes,
                None => attempt.replies.push(Reply {
                    square,
                    votes,
                    visits: 0,
                    continuation: self.judge(&after(game, square)),
                }),
            }
        }
    }

    fn make_room(&mut self) {
        if self.graph.fullness() > 0.9 {
            self.graph.clear();
        }
    }
}

pub fn after(game: &Game, square: Square) -> Game {
    let mut game = game.clone();
    game.play(Move::Place(square)).expect("searches choose open squares");
    game
}
