//! What the player can do in a puzzle.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use super::{
    attempt::{OpenPuzzle, PuzzleAttempt, Stage},
    progress::PuzzleProgress,
};
use crate::app::{
    audio::{PlaySound, Sound},
    board::{Pending, SquareTapped},
    navigation::Screen,
};

#[derive(Event, Clone)]
pub struct TryAgain;

/// Has the computer play a refutation to its end.
#[derive(Event, Clone)]
pub struct PlayItOut;

#[derive(Event, Clone)]
pub struct ShowAnswer;

/// Every change to the attempt goes through this, so that each result is noted and heard once.
#[derive(SystemParam)]
pub struct Solving<'w> {
    pub open: ResMut<'w, OpenPuzzle>,
    progress: ResMut<'w, PuzzleProgress>,
    sounds: MessageWriter<'w, PlaySound>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

pub fn plugin(app: &mut App) {
    app.add_observer(place.run_if(in_state(Screen::Puzzles)))
        .add_observer(try_again)
        .add_observer(play_it_out)
        .add_observer(show_answer);
}

impl Solving<'_> {
    pub fn change(&mut self, change: impl FnOnce(&mut PuzzleAttempt)) {
        let Some(attempt) = self.open.attempt_mut() else { return };
        let was_solved = attempt.stage == Stage::Solved;
        let slips = attempt.slips;
        change(attempt);
        self.progress.note(attempt);

        let solved = (attempt.stage == Stage::Solved && !was_solved).then_some(Sound::Solved);
        let failed = (attempt.slips > slips).then_some(Sound::Failed);
        // It follows the checker's own knock.
        self.sounds.write_batch(solved.or(failed).map(|sound| PlaySound { sound, delay: 0.25 }));
        // The computer is asked its next question in the next frame.
        self.redraw.write(RequestRedraw);
    }
}

fn place(tap: On<SquareTapped>, mut solving: Solving) {
    solving.change(|attempt| attempt.try_move(tap.0));
}

fn try_again(_: On<TryAgain>, mut solving: Solving) {
    solving.change(PuzzleAttempt::take_back);
}

fn play_it_out(_: On<PlayItOut>, mut solving: Solving) {
    solving.change(|attempt| attempt.stage = Stage::Demonstrating);
}

fn show_answer(_: On<ShowAnswer>, mut solving: Solving, mut pending: ResMut<Pending>) {
    solving.change(PuzzleAttempt::show_answer);
    pending.0 = None;
}
