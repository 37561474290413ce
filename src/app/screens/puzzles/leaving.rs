//! Saying what it cost to leave a puzzle unfinished.

use bevy::prelude::*;

use super::{
    attempt::{OpenPuzzle, PuzzleAttempt},
    results::PuzzleResults,
};
use crate::{
    app::{navigation::Screen, ui::Remark},
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Puzzles), tell_cost_of_leaving);
}

/// It is empty unless an unfinished puzzle has lowered the rating.
pub fn cost_of_leaving(attempt: &PuzzleAttempt, results: &PuzzleResults) -> Remark {
    let rating = results.rating();
    let is_missed = !attempt.is_over() && (attempt.most_help.is_some() || attempt.mark().is_some());
    let has_fallen = attempt.rated_from.is_some_and(|before| rating < before);
    if is_missed && has_fallen { Remark(say!("puzzle-left", rating = rating)) } else { Remark::default() }
}

fn tell_cost_of_leaving(open: Res<OpenPuzzle>, results: Res<PuzzleResults>, mut commands: Commands) {
    let remark = open.current.as_ref().map(|attempt| cost_of_leaving(attempt, &results));
    if let Some(remark) = remark.filter(|remark| !remark.0.is_empty()) {
        commands.trigger(remark);
    }
}
