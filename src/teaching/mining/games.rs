//! The games in which puzzles are looked for. Each kind of player leaves other ideas on the board.

use std::sync::Arc;

use rand::seq::{IndexedRandom, IteratorRandom};

use crate::engine::tools::matches::{Computer, Contestant, Greedy, play_out, random_root};
use crate::engine::{Knowledge, Level, Random};
use crate::rules::{Game, Move, Size};

/// How often each board is played on. A phone suits the small ones, and every daily puzzle is on 7×7.
const BOARDS: [(Size, u32); 3] = [(Size::Seven, 13), (Size::Nine, 6), (Size::Eleven, 1)];

#[derive(Clone, Copy)]
enum Players {
    Newcomers,
    Shy,
    Level(u8),
}

struct Source {
    players: Players,
    /// The solver's, for each position.
    budget: u64,
    /// How often it is used. Short tactics are cheap to look for, and rare.
    share: u32,
}

const SOURCES: [Source; 6] = [
    Source { players: Players::Newcomers, budget: 60, share: 10 },
    Source { players: Players::Newcomers, budget: 600, share: 2 },
    Source { players: Players::Shy, budget: 60, share: 10 },
    Source { players: Players::Shy, budget: 400, share: 3 },
    Source { players: Players::Level(2), budget: 200, share: 4 },
    Source { players: Players::Level(3), budget: 600, share: 1 },
];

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

/// A finished game, and the solver's budget for each of its positions.
pub fn play(knowledge: &Arc<Knowledge>, random: &mut Random) -> (Game, u64) {
    let source = SOURCES.choose_weighted(random, |source| source.share).expect("there are sources");
    let &(size, _) = BOARDS.choose_weighted(random, |&(_, share)| share).expect("there are boards");
    let [mut red, mut blue] = [(); 2].map(|()| -> Box<dyn Contestant> {
        match source.players {
            Players::Newcomers => Box::new(Greedy),
            Players::Shy => Box::new(Shy),
            Players::Level(number) => {
                let level = Level::try_from(number).expect("there are eight levels");
                Box::new(Computer::new(Some(Arc::clone(knowledge)), level, u32::MAX))
            }
        }
    });
    (play_out(random_root(size, random), &mut *red, &mut *blue, random), source.budget)
}
