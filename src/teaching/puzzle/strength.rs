//! A player's puzzle rating, by Glicko-2. It is worked out from their first tries, so no two copies can disagree.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::teaching::Idea;

/// A newcomer's, so that the first puzzles are gentle.
const FIRST_RATING: u16 = 800;
const LOWEST_RATING: f64 = 100.0;
/// How unsure a rating is at first: a player's, their rating in one idea, and a puzzle's.
const PLAYER_DEVIATION: f64 = 200.0;
const IDEA_DEVIATION: f64 = 150.0;
const PUZZLE_DEVIATION: f64 = 100.0;
/// Nobody has measured how hard a position from the player's own game is.
const GAME_DEVIATION: f64 = 350.0;

/// How the first meeting with a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    /// Seconds since 1970. It puts the tries in order.
    pub at: u64,
    pub rating: u16,
    pub idea: Option<Idea>,
    pub mark: Mark,
}

/// The worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Failed,
    Hinted,
    Clean,
}

/// The rating after these tries, oldest first.
pub fn overall(tries: &[Try]) -> u16 {
    figure(tries.iter().fold(unsure(FIRST_RATING, PLAYER_DEVIATION), after_try))
}

/// The rating in one idea, if there is anything to go by. It starts from the overall one as that stood when the idea
/// first came up. Each chance that was `missed` in the player's own games, given by the rating that they had then, is
/// a puzzle failed.
pub fn in_idea(idea: Idea, tries: &[Try], missed: &[u16]) -> Option<u16> {
    let is_own = |tried: &Try| tried.idea == Some(idea);
    let start = tries.iter().position(is_own).map(|first| overall(&tries[..first])).or(missed.first().copied())?;
    let miss = |player, &rating: &u16| after(player, unsure(rating, GAME_DEVIATION), Outcomes::LOSS);
    let player = missed.iter().fold(unsure(start, IDEA_DEVIATION), miss);
    let own: Vec<Try> = tries.iter().copied().filter(is_own).collect();
    let rating = figure(own.iter().fold(player, after_try));

    // The overall rating can fall further, and an idea that is mostly missed must not then pass for a strength.
    let solved = own.iter().filter(|tried| tried.mark != Mark::Failed).count();
    let is_mostly_missed = 2 * solved < own.len() + missed.len();
    Some(if is_mostly_missed { rating.min(overall(tries)) } else { rating })
}

fn after_try(player: Glicko2Rating, tried: &Try) -> Glicko2Rating {
    let puzzle = unsure(tried.rating, PUZZLE_DEVIATION);
    match tried.mark {
        Mark::Clean => after(player, puzzle, Outcomes::WIN),
        Mark::Failed => after(player, puzzle, Outcomes::LOSS),
        // A draw with an easier puzzle would cost points, and a right answer never does.
        Mark::Hinted => {
            Some(after(player, puzzle, Outcomes::DRAW)).filter(|next| next.rating > player.rating).unwrap_or(player)
        }
    }
}

fn after(player: Glicko2Rating, puzzle: Glicko2Rating, outcome: Outcomes) -> Glicko2Rating {
    let (next, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
    Glicko2Rating { rating: next.rating.max(LOWEST_RATING), ..next }
}

fn unsure(rating: u16, deviation: f64) -> Glicko2Rating {
    Glicko2Rating { rating: rating.into(), deviation, ..Glicko2Rating::new() }
}

fn figure(rating: Glicko2Rating) -> u16 {
    rating.rating.round() as u16
}
