//! How each level thinks. In QBF the last mistake decides, so the levels differ most in how early they start
//! to read the board: until then they play by instinct.

use rand::RngExt;

use crate::engine::net::Opinion;
use crate::engine::state::State;
use crate::engine::{Goal, Level, Random};
use crate::rules::{Game, Position};

struct Skill {
    /// It reads the board once no more than this share of the board can still be filled.
    sight: f32,
    descents: u32,
    /// The haze of its instinct before that.
    haze: f32,
}

const BELOW_MASTER: [Skill; 7] = [
    Skill { sight: 0.0, descents: 1, haze: 26.0 },
    Skill { sight: 0.16, descents: 12, haze: 15.0 },
    Skill { sight: 0.32, descents: 32, haze: 12.0 },
    Skill { sight: 0.475, descents: 64, haze: 10.0 },
    Skill { sight: 0.64, descents: 128, haze: 8.0 },
    Skill { sight: 0.815, descents: 256, haze: 6.5 },
    Skill { sight: 1.0, descents: 2500, haze: 0.0 },
];

/// Instinct gets this part of the descents: enough to notice a move that loses at once.
const GLANCE: u32 = 4;
/// Enough haze to vary the games of a level that searches.
const VARIETY: f32 = 0.25;
/// How much instinct is drawn to taking the root at once, as newcomers are, in units of its haze.
const GREED: f32 = 0.4;

/// How a level thinks about one position.
#[derive(Clone, Copy)]
pub struct Manner {
    /// The descents that it searches, or `None` for as many as time allows, with the solver and the book.
    pub descents: Option<u32>,
    /// The noise in its first impressions. Moves that look good stay likelier than moves that look bad.
    haze: f32,
    greed: f32,
}

impl Manner {
    pub fn of(goal: Goal, game: &Game) -> Self {
        let Goal::Play(level) = goal else { return Self { descents: None, haze: 0.0, greed: 0.0 } };
        let left = State::of(game).space.area().len() as f32 / f32::from(game.size().side().pow(2));
        match BELOW_MASTER.get(usize::from(level.number() - Level::GENTLEST.number())) {
            Some(&Skill { sight, descents, haze }) if left > sight => {
                Self { descents: Some(descents.div_ceil(GLANCE)), haze, greed: GREED * haze }
            }
            skill => Self { descents: skill.map(|skill| skill.descents), haze: VARIETY, greed: 0.0 },
        }
    }

    /// Colours the network's opinion of the real moves in a position.
    pub fn distort(self, opinion: &mut Opinion, position: &Position, random: &mut Random) {
        for (play, doubt) in opinion.choices.iter().zip(&mut opinion.doubts) {
            let takes_root = position.after(play.square()).is_ok_and(|next| next.root_owner() == Some(position.turn()));
            // Gumbel noise makes the favourite a draw from the network's own distribution, flattened by the haze.
            let gumbel = -(-random.random_range(1e-6f32..0.999_999).ln()).ln();
            *doubt -= self.haze * gumbel + if takes_root { self.greed } else { 0.0 };
        }
        let least = opinion.doubts.iter().copied().fold(f32::MAX, f32::min);
        opinion.doubts.iter_mut().for_each(|doubt| *doubt -= least);
    }

    /// An error in judging a root, as a chance of winning.
    pub fn misjudgement(self, random: &mut Random) -> f32 {
        (0.2 * self.haze).min(0.6) * random.random_range(-1.0..1.0)
    }
}
