//! How each level thinks. In QBF the last mistake decides, so the levels differ most in how early they start
//! to read the board: until then they play by instinct.

use rand::RngExt;

use super::style::Style;
use crate::engine::net::Evaluation;
use crate::engine::state::State;
use crate::engine::{Goal, Level, Random};
use crate::rules::Game;

struct Skill {
    /// It reads the board once no more than this share of the board can still be filled.
    searches_from: f32,
    descents: u32,
    /// The noise of its instinct before that.
    noise: f32,
}

const BELOW_MASTER: [Skill; 7] = [
    Skill { searches_from: 0.0, descents: 1, noise: 26.0 },
    Skill { searches_from: 0.16, descents: 12, noise: 15.0 },
    Skill { searches_from: 0.32, descents: 32, noise: 12.0 },
    Skill { searches_from: 0.475, descents: 64, noise: 10.0 },
    Skill { searches_from: 0.64, descents: 128, noise: 8.0 },
    Skill { searches_from: 0.815, descents: 200, noise: 6.5 },
    Skill { searches_from: 1.0, descents: 1500, noise: 0.0 },
];

/// Instinct gets this part of the descents: enough to notice a move that loses at once.
const GLANCE: u32 = 4;
/// Enough noise to vary the games of a level that searches.
const VARIETY: f32 = 0.25;
/// How much instinct is drawn to taking the root at once, as newcomers are, in units of its noise.
const GREED: f32 = 0.4;
/// How much instinct is drawn to the moves of its style, in units of its noise.
const LIKING: f32 = 1.5;
/// The same for a search, in units of the logarithm of its descents, since a longer one overrules more.
const LIKING_IN_A_SEARCH: f32 = 0.45;

/// How a level thinks about one position.
#[derive(Clone, Copy)]
pub struct Strength {
    /// The descents that it searches, or `None` for as many as time allows, with the solver and the book.
    pub descents: Option<u32>,
    /// The noise in its first impressions. Moves that look good stay likelier than moves that look bad.
    noise: f32,
    greed: f32,
    style: Option<Style>,
    liking: f32,
}

impl Strength {
    pub fn of(goal: Goal, game: &Game, has_style: bool) -> Self {
        let full = Self { descents: None, noise: 0.0, greed: 0.0, style: None, liking: 0.0 };
        let Goal::Play(level) = goal else { return full };
        let Some(skill) = BELOW_MASTER.get(usize::from(level.number() - Level::GENTLEST.number())) else {
            return Self { noise: VARIETY, ..full };
        };
        let left = State::of(game).space.area().len() as f32 / f32::from(game.size().side().pow(2));
        let style = Style::of(level).filter(|_| has_style);
        if left <= skill.searches_from + style.map_or(0.0, Style::head_start) {
            let liking = LIKING_IN_A_SEARCH * (skill.descents as f32).ln();
            return Self { descents: Some(skill.descents), noise: VARIETY, greed: 0.0, style, liking };
        }
        Self {
            descents: Some(skill.descents.div_ceil(GLANCE)),
            noise: skill.noise,
            greed: if style.is_some_and(Style::is_greedy) { 0.0 } else { GREED * skill.noise },
            style,
            liking: LIKING * skill.noise,
        }
    }

    /// Adds this level's noise, greed and style to the network's evaluation of the real moves in a game.
    pub fn distort(self, evaluation: &mut Evaluation, game: &Game, random: &mut Random) {
        let position = game.position();
        let favourites = self.style.map(|style| style.favourites(game)).unwrap_or_default();
        for (play, logit) in evaluation.choices.iter().zip(&mut evaluation.policy) {
            let takes_root = position.after(play.square()).is_ok_and(|next| next.root_owner() == Some(position.turn()));
            // Gumbel noise makes the favourite a draw from the network's own distribution, flattened by the noise.
            let gumbel = -(-random.random_range(1e-6f32..0.999_999).ln()).ln();
            *logit += self.noise * gumbel + if takes_root { self.greed } else { 0.0 };
            *logit += if favourites.contains(play.square()) { self.liking } else { 0.0 };
        }
        let best = evaluation.policy.iter().copied().fold(f32::MIN, f32::max);
        evaluation.policy.iter_mut().for_each(|logit| *logit -= best);
    }

    /// An error in judging a root, as a chance of winning.
    pub fn misjudgement(self, random: &mut Random) -> f32 {
        (0.2 * self.noise).min(0.6) * random.random_range(-1.0..1.0)
    }
}
