//! The games in which puzzles are looked for. Each kind of player leaves other ideas on the board.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::engine::tools::matches::{Computer, Contestant, Greedy, play_out, random_root};
use crate::engine::{Knowledge, Level, Random};
use crate::rules::{Colour, Game, Move, Position, Size, Square, SquareSet};
use crate::teaching::{Idea, mirror::Mirror, tactics};

/// Boards, and how often each is played on. A phone suits the small ones, and every daily puzzle is on 7×7.
type Boards = &'static [(Size, u32)];
const ANY: Boards = &[(Size::Seven, 13), (Size::Nine, 6), (Size::Eleven, 1)];
const NINE: Boards = &[(Size::Nine, 1)];
/// How often a climber takes the next step, where there is one.
const CLIMBS: f64 = 0.6;

#[derive(Clone, Copy)]
enum Players {
    Newcomers,
    Shy,
    Climbers,
    Copiers,
    Level(u8),
}

pub struct Source {
    players: Players,
    boards: Boards,
    /// The solver's, for each position.
    pub budget: u64,
    /// How often it is used. Short tactics are cheap to look for, and rare.
    share: u32,
    /// An idea that other games seldom show. Only the positions in which it was played are looked at.
    pub aim: Option<Idea>,
}

const SOURCES: [Source; 8] = [
    Source::general(Players::Newcomers, 60, 10),
    Source::general(Players::Newcomers, 600, 2),
    Source::general(Players::Shy, 60, 10),
    Source::general(Players::Shy, 400, 3),
    Source::general(Players::Level(2), 200, 4),
    Source::general(Players::Level(3), 600, 1),
    Source::aimed(Idea::LongStaircase, Players::Climbers, NINE, 1200),
    Source::aimed(Idea::Mirror, Players::Copiers, ANY, 2000),
];

impl Source {
    const fn general(players: Players, budget: u64, share: u32) -> Self {
        Self { players, boards: ANY, budget, share, aim: None }
    }

    const fn aimed(idea: Idea, players: Players, boards: Boards, budget: u64) -> Self {
        Self { players, boards, budget, share: 60, aim: Some(idea) }
    }

    /// One with an aim is used only while the set lacks that idea.
    pub fn choose(lacks: impl Fn(Idea) -> bool, random: &mut Random) -> &'static Self {
        let share = |source: &Self| if source.aim.is_none_or(&lacks) { source.share } else { 0 };
        SOURCES.choose_weighted(random, share).expect("some sources have no aim")
    }

    /// A finished game.
    pub fn play(&self, knowledge: &Arc<Knowledge>, random: &mut Random) -> Game {
        let &(size, _) = self.boards.choose_weighted(random, |&(_, share)| share).expect("there are boards");
        let [mut red, mut blue] = [(); 2].map(|()| -> Box<dyn Contestant> {
            match self.players {
                Players::Newcomers => Box::new(Greedy),
                Players::Shy => Box::new(Shy),
                Players::Climbers => Box::new(Climber),
                Players::Copiers => Box::new(Copier),
                Players::Level(number) => {
                    let level = Level::try_from(number).expect("there are eight levels");
                    Box::new(Computer::new(Some(Arc::clone(knowledge)), level, u32::MAX))
                }
            }
        });
        let mut game = random_root(size, random);
        while matches!(self.players, Players::Copiers) && Mirror::through_root(game.position()).next().is_none() {
            game = random_root(size, random);
        }
        play_out(game, &mut *red, &mut *blue, random)
    }
}

/// A newcomer who leaves the root's own buds alone, so that a second front can still be opened late in the game.
struct Shy;

impl Contestant for Shy {
    fn choose(&mut self, game: &Game, random: &mut Random) -> Move {
        let position = game.position();
        let is_far = |&square: &_| position.parent(square) != position.root();
        let greedy = Greedy.choose(game, random);
        let far =
            greedy.square().filter(is_far).or_else(|| position.legal_squares().iter().filter(is_far).choose(random));
        far.map_or(greedy, Move::Place)
    }
}

/// A newcomer who likes a staircase.
struct Climber;

impl Contestant for Climber {
    fn choose(&mut self, game: &Game, random: &mut Random) -> Move {
        let step = game.placements().next_back().and_then(|last| tactics::next_step(game.position(), last));
        step.filter(|_| random.random_bool(CLIMBS)).map_or_else(|| Greedy.choose(game, random), Move::Place)
    }
}

/// Blue makes the buds match whenever it can. Red lets it, or else copies, so that the chance may come later.
struct Copier;

impl Contestant for Copier {
    fn choose(&mut self, game: &Game, random: &mut Random) -> Move {
        let position = game.position();
        let mirrored = Mirror::through_root(position).next().and_then(|mirror| {
            let matching = |position: &Position| -> SquareSet {
                let matches = |&bud: &Square| position.after(bud).is_ok_and(|next| mirror.matches(&next));
                position.legal_squares().iter().filter(matches).collect()
            };
            let lets_blue_match = |&bud: &Square| {
                position.turn() == Colour::Red && position.after(bud).is_ok_and(|next| !matching(&next).is_empty())
            };
            let obliging = position.legal_squares().iter().filter(lets_blue_match).choose(random);
            obliging.or_else(|| matching(position).iter().choose(random))
        });
        mirrored.map_or_else(|| Greedy.choose(game, random), Move::Place)
    }
}
