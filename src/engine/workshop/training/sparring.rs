//! Games from the losing side against plain UCT, to learn where a fallible opponent goes wrong.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::games::{PlayedGame, Turn};
use crate::engine::Random;
use crate::engine::baseline::Uct;
use crate::engine::guile::{MISTAKE, Prospects, Scout};
use crate::engine::net::{Networks, Opinion};
use crate::engine::search::Graph;
use crate::engine::state::{Play, State};
use crate::engine::workshop::arena::random_root;
use crate::rules::{Game, Move, Size};

const SIZES: [(Size, u32); 3] = [(Size::Nine, 12), (Size::Eleven, 4), (Size::Thirteen, 1)];
/// The opponent searches on only while its favourite is a mistake, which costs little and tells much.
/// For each stage: its playouts, and the chance that a careful opponent makes a mistake that lasts so long.
const STAGES: [(u64, f32); 5] = [(300, 0.01), (1200, 0.04), (4000, 0.14), (12_000, 0.45), (28_000, 0.9)];
/// A move is half as likely to be tried for each such step that its chance lies below the best.
const CURIOSITY: f32 = 0.012;
/// Now and then the step is this wide instead, to find lines that are new.
const ADVENTURE: f32 = 0.12;
const ADVENTURES: f64 = 0.15;
/// A game stops once the opponent would have gone wrong by now with more than this chance.
const CAUGHT: f32 = 0.88;
const HINDSIGHT: f32 = 0.8;

pub struct Sparring {
    graph: Graph,
    opinion: Opinion,
    random: Random,
    descents: u32,
}

/// One of the opponent's turns.
struct Lesson {
    turn: usize,
    /// The learner's practical chance before the turn, and after a sound reply.
    before: f32,
    after: f32,
    mistake: f32,
}

impl Sparring {
    pub fn new(seed: u64, descents: u32) -> Self {
        let graph = Graph::new((descents as usize + 16) * 512);
        Self { graph, opinion: Opinion::default(), random: Random::seed_from_u64(seed), descents }
    }

    pub fn play(&mut self, networks: &Networks) -> PlayedGame {
        self.graph.clear();
        let size = SIZES.choose_weighted(&mut self.random, |size| size.1).map_or(Size::Nine, |size| size.0);
        let mut game = random_root(size, &mut self.random);
        let (mut prospects, mut lessons) = (self.scout(networks).prospects(&State::of(&game)), Vec::new());
        if prospects.true_chance > 0.5 {
            (_, prospects) = self.reply(networks, &mut game, 1.0 - prospects.true_chance);
        }
        // Most of the time goes to the roots where there is most to learn.
        let mut escapes = if self.random.random::<f32>() < prospects.chance().powi(2) { 0.0 } else { 1.0 };
        while escapes > 1.0 - CAUGHT {
            let best = prospects.chance();
            let step = if self.random.random_bool(ADVENTURES) { ADVENTURE } else { CURIOSITY };
            let tried = prospects.moves.choose_weighted(&mut self.random, |option| ((option.1 - best) / step).exp2());
            let Ok(&(square, before)) = tried else { break };
            let turn = game.moves().len();
            if game.play(Move::Place(square)).is_err() || game.is_over() {
                break;
            }
            let mistake;
            (mistake, prospects) = self.reply(networks, &mut game, prospects.true_chance);
            lessons.push(Lesson { turn, before, after: prospects.chance(), mistake });
            escapes *= 1.0 - mistake;
        }
        record(&game, &lessons)
    }

    /// Plays a sound reply for the opponent, and returns the chance that it would have made a mistake instead.
    fn reply(&mut self, networks: &Networks, game: &mut Game, true_chance: f32) -> (f32, Prospects) {
        let (state, mut mistake) = (State::of(game), 0.0);
        let mut opponent = Uct::new(game, Random::seed_from_u64(self.random.random()));
        let sound = STAGES.into_iter().find_map(|(playouts, chance)| {
            opponent.run(playouts - opponent.work());
            let square = opponent.favourite().0;
            let prospects = self.scout(networks).prospects(&state.after(Play::place(square)));
            let is_sound = prospects.true_chance < true_chance + MISTAKE;
            mistake = if is_sound { mistake } else { chance };
            is_sound.then_some((square, prospects))
        });
        let (square, prospects) = sound.unwrap_or_else(|| {
            let play = self.scout(networks).search(&state)[0].play();
            (play.square(), self.scout(networks).prospects(&state.after(play)))
        });
        game.play(Move::Place(square)).expect("searches choose open squares");
        (mistake, prospects)
    }

    fn scout<'a>(&'a mut self, networks: &'a Networks) -> Scout<'a> {
        Scout { networks, graph: &self.graph, opinion: &mut self.opinion, descents: self.descents }
    }
}

fn record(game: &Game, lessons: &[Lesson]) -> PlayedGame {
    let plays: Vec<Play> = game.placements().map(Play::place).collect();
    let mut turns: Vec<Turn> =
        plays[1..].iter().map(|&play| Turn { play, chance: 0, shares: Box::default() }).collect();
    let mut surprise = 0.0;
    for &Lesson { turn, before, after, mistake } in lessons.iter().rev() {
        let chance = mistake + (1.0 - mistake) * (after + HINDSIGHT * surprise).clamp(0.0, 1.0);
        let (mut state, mut choices) = (State::of(&game.truncated(turn + 1)), Vec::new());
        if state.simplify().is_none() {
            state.list_choices(&mut choices);
        }
        turns[turn].chance = ((1.0 - chance) * 255.0).round() as u8;
        turns[turn].shares = vec![0; choices.len()].into();
        surprise = chance - before;
    }
    PlayedGame { size: game.size(), root: plays[0], turns }
}
