//! How each level thinks. All use the same network and search; the gentle ones look less and misjudge more.

use rand::RngExt;

use crate::engine::net::Opinion;
use crate::engine::{Goal, Level, Random};
use crate::rules::Position;


#[derive(Clone, Copy)]
pub struct Manner {
    /// The descents that it searches, or `None` for as many as time allows, with the solver and the book.
    pub descents: Option<u32>,
    /// The noise in its first impressions. Moves that look good stay likelier than moves that look bad.
    haze: f32,
    /// How much it is drawn to taking the root at once, as newcomers are.
    greed: f32,
}

const LEVELS: [Manner; 8] = [
    Manner { descents: Some(1), haze: 12.0, greed: 12.0 },
    Manner { descents: Some(1), haze: 3.0, greed: 3.0 },
    Manner { descents: Some(1), haze: 1.2, greed: 1.0 },
    Manner { descents: Some(4), haze: 0.8, greed: 0.0 },
    Manner { descents: Some(24), haze: 0.6, greed: 0.0 },
    Manner { descents: Some(200), haze: 0.5, greed: 0.0 },
    Manner { descents: Some(2500), haze: 0.4, greed: 0.0 },
    Manner { descents: None, haze: 0.2, greed: 0.0 },
];

impl Manner {
    pub fn of(goal: Goal) -> Self {
        
        match goal {
            Goal::Play(level) => LEVELS[usize::from(level.number() - Level::GENTLEST.number())],
            Goal::Analyse => Self { descents: None, haze: 0.0, greed: 0.0 },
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
        (0.2 * self.haze).min(0.4) * random.random_range(-1.0..1.0)
    }
}
