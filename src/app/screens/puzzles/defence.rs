//! The computer's side of a puzzle.

use std::time::Duration;

use bevy::prelude::*;

use super::{actions::Solving, attempt::Stage};
use crate::{
    app::{
        computer::{Question, Thinker},
        frame::Step,
        navigation::Screen,
    },
    engine::Goal,
};

/// A puzzle's proof ends the search long before this, even on a slow phone.
const PROOF_MILLIS: u32 = 8000;
const REPLY_PAUSE: Duration = Duration::from_millis(700);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, defend.in_set(Step::Act).in_set(Screen::Puzzles));
}

pub fn defend(mut solving: Solving, mut thinker: Thinker) {
    let question = solving.open.current.as_ref().and_then(|attempt| {
        let pause = match attempt.stage {
            Stage::Looking(_) => Duration::ZERO,
            Stage::Checking | Stage::Demonstrating => REPLY_PAUSE,
            _ if attempt.lacks_winning_move() => Duration::ZERO,
            _ if attempt.is_playing_out() => REPLY_PAUSE,
            _ => return None,
        };
        // In a lost position its best move is the one that takes the largest proof to refute.
        Some(Question { game: attempt.on_board().clone(), goal: Goal::Analyse, most_millis: PROOF_MILLIS, pause })
    });
    if let Some(answer) = thinker.answer(question) {
        solving.change(|attempt| attempt.hear(&answer));
    }
}
