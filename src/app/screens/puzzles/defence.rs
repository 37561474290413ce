//! The computer's side of a puzzle.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    actions::Solving,
    attempt::{PuzzleAttempt, Stage},
};
use crate::{
    app::{
        computer::{Question, Thinker},
        frame::Step,
        navigation::Screen,
    },
    engine::Goal,
    rules::{Colour, Game},
    teaching::puzzle::Task,
};

/// A puzzle's proof ends the search long before this, even on a slow phone.
const PROOF_MILLIS: u32 = 8000;
/// A side that is only being shown to lose need not wait for a proof of it.
const LOSERS_MILLIS: u32 = 500;
const REPLY_PAUSE: Duration = Duration::from_millis(700);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, defend.in_set(Step::Act).in_set(Screen::Puzzles));
}

pub fn defend(mut solving: Solving, mut thinker: Thinker) {
    let question = solving.open.current.as_ref().and_then(question);
    if let Some(answer) = thinker.answer(question) {
        solving.change(|attempt| attempt.hear(&answer));
    }
}

fn question(attempt: &PuzzleAttempt) -> Option<Question> {
    let game = attempt.on_board();
    match (attempt.stage, attempt.puzzle.task) {
        (Stage::Looking(_), _) => Some(best_move(game.clone())),
        // In a lost position an analysis finds the move that takes the largest proof to refute.
        (Stage::Checking, _) => Some(Question { goal: Goal::Analyse, pause: REPLY_PAUSE, ..best_move(game.clone()) }),
        (Stage::Demonstrating, _) => Some(move_to_watch(game, !attempt.colour())),
        (_, Task::Choose(winner)) if attempt.is_playing_out() => Some(move_to_watch(game, winner)),
        _ => attempt.next_to_prove().map(best_move),
    }
}

/// This goal stops at the proof, where an analysis goes on to judge every other move.
const fn best_move(game: Game) -> Question {
    Question { game, goal: Goal::Hint, most_millis: PROOF_MILLIS, pause: Duration::ZERO }
}

fn move_to_watch(game: &Game, winner: Colour) -> Question {
    let most_millis = if game.position().turn() == winner { PROOF_MILLIS } else { LOSERS_MILLIS };
    Question { most_millis, pause: REPLY_PAUSE, ..best_move(game.clone()) }
}
