//! The way from Seedling to Master. Each opponent has a star to be won on each of three boards.

use crate::{engine::Level, rules::Size};

/// The board of each star.
pub const BOARDS: [Size; 3] = [Size::Seven, Size::Nine, Size::Eleven];
/// After this many losses in a row to one opponent, its lesson is offered.
const LOSSES_BEFORE_A_LESSON: u32 = 3;
/// The chapter of the course for each opponent, from Seedling to Master.
const LESSONS: [&str; 8] =
    ["dead-ends", "settling", "threats", "staircase", "claim-and-close", "second-front", "counting", "root-and-switch"];
/// The chapter for whoever has the first two stars, and keeps losing on the large boards.
const LARGE_BOARD_LESSON: &str = "long-staircase";

/// Whether the star of each of the [`BOARDS`] has been won.
pub type Stars = [bool; BOARDS.len()];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journey {
    stages: [Stage; 8],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Stage {
    stars: Stars,
    losses_running: u32,
}

impl Journey {
    /// A win on 13×13 gives the star of 11×11.
    pub fn note_win(&mut self, level: Level, size: Size) {
        let stage = &mut self.stages[place(level)];
        stage.stars[BOARDS.iter().rposition(|&board| board <= size).unwrap_or_default()] = true;
        stage.losses_running = 0;
    }

    pub fn note_loss(&mut self, level: Level) {
        self.stages[place(level)].losses_running += 1;
    }

    pub fn stars(&self, level: Level) -> Stars {
        self.stages[place(level)].stars
    }

    /// The board of the first star that is still to be won.
    pub fn next_star(&self, level: Level) -> Option<Size> {
        BOARDS.into_iter().zip(self.stars(level)).find(|&(_, is_won)| !is_won).map(|(size, _)| size)
    }

    /// Once all three stars are won, only the largest board is left.
    pub fn board(&self, level: Level) -> Size {
        self.next_star(level).unwrap_or(Size::Thirteen)
    }

    /// The strongest that has been beaten, until it has given up all three stars, and then the one above.
    pub fn opponent(&self) -> Level {
        match Level::all().rfind(|&level| self.stars(level).contains(&true)) {
            None => Level::GENTLEST,
            Some(level) if self.next_star(level).is_some() => level,
            Some(level) => level.above().unwrap_or(level),
        }
    }

    /// The id of a chapter, if this opponent keeps winning.
    pub fn lesson(&self, level: Level) -> Option<&'static str> {
        let chapter = if self.board(level) >= Size::Eleven { LARGE_BOARD_LESSON } else { LESSONS[place(level)] };
        (self.stages[place(level)].losses_running >= LOSSES_BEFORE_A_LESSON).then_some(chapter)
    }
}

fn place(level: Level) -> usize {
    usize::from(level.number() - Level::GENTLEST.number())
}
