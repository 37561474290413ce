//! Ratings: each computer's on each board, from matches, and the player's, by Glicko-2.

use std::sync::LazyLock;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

use crate::{engine::Level, rules::Size};

/// After a header: the board, a level, its games against the level below, and its wins. The example `levels` plays them.
const MATCHES: &str = include_str!("../../assets/engine/levels.tsv");

/// Birch has one rating on every board. It is in the middle, so that the others differ least from board to board.
const ANCHOR_LEVEL: usize = 4;
const ANCHOR_RATING: f64 = 1200.0;
/// About the error of a level's measured rating.
const COMPUTERS_DEVIATION: f64 = 50.0;
/// About Sprout's rating, with all the doubt that Glicko-2 gives a newcomer. The volatility is three times the usual,
/// so that the rating keeps up with someone who starts strong or learns fast.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 800.0, deviation: 350.0, volatility: 0.18 };
/// No run of losses goes below this.
const LOWEST_RATING: f64 = 100.0;

/// Each board's ratings, from Seedling's to Master's.
static LADDERS: LazyLock<[Vec<f64>; 4]> = LazyLock::new(|| Size::ALL.map(ladder));

/// A player's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Self {
        Self(NEWCOMER)
    }
}

impl Rating {
    /// After one game against a computer of this strength. Each game is a rating period of its own.
    pub fn after(self, strength: u16, size: Size, has_won: bool) -> Self {
        let rating = of_computer(strength, size).into();
        let computer = Glicko2Rating { rating, deviation: COMPUTERS_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if has_won { Outcomes::WIN } else { Outcomes::LOSS };
        let next = glicko2_rating_period(&self.0, &[(computer, outcome)], &Glicko2Config::new());
        // One-sided games add to the doubt, and must not leave more than there was at first.
        let deviation = next.deviation.min(NEWCOMER.deviation);
        Self(Glicko2Rating { rating: next.rating.max(LOWEST_RATING), deviation, ..next })
    }

    pub fn points(self) -> i32 {
        self.0.rating.round() as i32
    }

    /// The strength of the computer with this rating, or Seedling's or Master's if there is none.
    pub fn even_strength(self, size: Size) -> u16 {
        let strengths = Level::GENTLEST.strength()..=Level::MASTER.strength();
        let distance = |&strength: &u16| of_computer(strength, size).abs_diff(self.points());
        strengths.min_by_key(distance).unwrap_or_default()
    }
}

/// The rating of a computer of any strength, which is in hundredths of a level.
pub fn of_computer(strength: u16, size: Size) -> i32 {
    let ladder = &LADDERS[Size::ALL.iter().position(|&other| other == size).unwrap_or_default()];
    let step = f64::from(Level::GENTLEST.strength());
    let place = (f64::from(strength) / step - 1.0).clamp(0.0, ladder.len() as f64 - 1.0);
    let below = ladder[place.floor() as usize];
    let above = ladder[place.ceil() as usize];
    (below + place.fract() * (above - below)).round() as i32
}

fn ladder(size: Size) -> Vec<f64> {
    let mut ratings = vec![0.0];
    for lead in MATCHES.lines().filter_map(|line| lead(line, size)) {
        ratings.push(ratings[ratings.len() - 1] + lead);
    }
    let shift = ANCHOR_RATING - ratings[ANCHOR_LEVEL - 1];
    ratings.into_iter().map(|rating| rating + shift).collect()
}

/// The Elo points by which a row's level leads the one below, if the row is for this board.
fn lead(line: &str, size: Size) -> Option<f64> {
    let columns: Vec<f64> = line.split('\t').map(|column| column.parse().ok()).collect::<Option<_>>()?;
    let [side, _, games, wins] = columns[..] else { return None };
    // One win more for each side keeps a clean sweep finite.
    (side == f64::from(size.side())).then(|| 400.0 * ((wins + 1.0) / (games - wins + 1.0)).log10())
}
