//! What goes with a puzzle's words: the rating, a footnote and a figure. They take too long to work out in each frame.

use bevy::prelude::*;

use super::{
    attempt::{PuzzleAttempt, Series, Stage},
    picking::Shelves,
};
use crate::{
    app::settings::{Settings, Toggle},
    teaching::{
        puzzle::{Figure, strength::Mark},
        tactics,
    },
    words::{Message, say},
};

/// Hollow buds are explained until the player has tried this many puzzles. The tutorial has none.
const NEW_TO_HOLLOW_BUDS: usize = 10;

#[derive(Resource, Default)]
pub struct Afterword {
    /// What the result did to the rating.
    pub rating: Message,
    /// The same in a few words, for a small phone's heading.
    pub rating_in_brief: Option<Message>,
    /// When the position will come back, or until then what a hollow bud is.
    pub footnote: Message,
    /// While a first try is undecided.
    pub stakes: Option<Stakes>,
    /// What is drawn on the board just now.
    pub figure: Figure,
    /// Whether the answer has a picture to explain it.
    pub answer_has_figure: bool,
}

/// The rating before a try, and after each way that it can go.
#[derive(Clone, Copy)]
pub struct Stakes {
    pub before: u16,
    pub clean: u16,
    pub hinted: u16,
    pub failed: u16,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Afterword>();
}

impl Afterword {
    pub fn of(attempt: &PuzzleAttempt, shelves: &Shelves, settings: &Settings) -> Self {
        let puzzle = &attempt.puzzle;
        let with = |mark| shelves.results.rating_with(puzzle, Some(mark));
        let stakes = attempt.rated_from.filter(|_| attempt.mark().is_none()).map(|before| Stakes {
            before,
            clean: with(Mark::Clean),
            hinted: with(Mark::Hinted),
            failed: with(Mark::Failed),
        });
        let of_answer = puzzle.winning_square().and_then(|square| Figure::of_move(puzzle.game.position(), square));
        let is_decided = attempt.is_over() || attempt.stage == Stage::Refuted;
        let change = attempt.rated_from.filter(|_| is_decided).map(|before| (before, shelves.results.rating()));
        let cost = (attempt.mark() == Some(Mark::Hinted) && change.is_some())
            .then(|| say!("puzzle-hint-cost", clean = with(Mark::Clean)));
        Self {
            rating: Message::sentences(change.map(in_full).into_iter().chain(cost)),
            rating_in_brief: change.map(in_brief),
            footnote: if is_decided { comeback(attempt, shelves) } else { legend(attempt, shelves, settings) },
            stakes,
            figure: attempt.figure().unwrap_or_default(),
            answer_has_figure: of_answer.is_some(),
        }
    }
}

fn in_full((before, rating): (u16, u16)) -> Message {
    match rating.abs_diff(before) {
        0 => say!("puzzle-rating-same", rating = rating),
        by => say!("puzzle-rating-now", rating = rating, rose = rating > before, by = by),
    }
}

fn in_brief((before, rating): (u16, u16)) -> Message {
    let sign = if rating < before { '–' } else { '+' };
    say!("puzzle-rating-brief", rating = rating, change = format!("{sign}{}", rating.abs_diff(before)))
}

fn legend(attempt: &PuzzleAttempt, shelves: &Shelves, settings: &Settings) -> Message {
    let has_hollow_buds =
        settings.is_on(Toggle::ShowSettled) && !tactics::waiting_squares(attempt.game.position()).is_empty();
    let is_new = shelves.results.tries().len() < NEW_TO_HOLLOW_BUDS;
    let asks_for_a_move = attempt.puzzle.square().is_some();
    if has_hollow_buds && is_new && asks_for_a_move { say!("puzzle-hollow-buds") } else { Message::default() }
}

fn comeback(attempt: &PuzzleAttempt, shelves: &Shelves) -> Message {
    match shelves.mistakes.day_of(&attempt.puzzle) {
        Some(day) if day > shelves.device.today => say!("puzzle-comes-back", days = day - shelves.device.today),
        None if attempt.series == Series::Mistakes => say!("puzzle-learned"),
        _ => Message::default(),
    }
}
