//! What the player can do in a puzzle.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use super::{
    attempt::{Epilogue, Help, OpenPuzzle, PuzzleAttempt, Series, Stage},
    mistakes::Mistakes,
    progress::PuzzleProgress,
    results::PuzzleResults,
};
use crate::{
    app::{
        audio::{PlaySound, Sound},
        board::{Pending, SquareChosen, SquareTapped},
        navigation::Screen,
        platform::{Device, Now},
        ui::Remark,
    },
    rules::Colour,
    teaching::puzzle::strength::Mark,
    words::say,
};

#[derive(Event, Clone)]
pub struct TryAgain;

/// Has the computer play a refutation to its end.
#[derive(Event, Clone)]
pub struct Demonstrate;

#[derive(Event, Clone)]
pub struct AskFor(pub Help);

#[derive(Event, Clone)]
pub struct Choose(pub Colour);

#[derive(Event, Clone)]
pub struct Watch(pub Epilogue);

/// Every change to the attempt goes through this, so that each result is noted and heard once.
#[derive(SystemParam)]
pub struct Solving<'w> {
    pub open: ResMut<'w, OpenPuzzle>,
    progress: ResMut<'w, PuzzleProgress>,
    results: ResMut<'w, PuzzleResults>,
    mistakes: ResMut<'w, Mistakes>,
    device: Res<'w, Device>,
    now: Res<'w, Now>,
    sounds: MessageWriter<'w, PlaySound>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

pub fn plugin(app: &mut App) {
    app.add_observer(place.run_if(in_state(Screen::Puzzles)))
        .add_observer(point_to_the_buttons.run_if(in_state(Screen::Puzzles)))
        .add_observer(choose)
        .add_observer(try_again)
        .add_observer(demonstrate)
        .add_observer(watch)
        .add_observer(help);
}

impl Solving<'_> {
    pub fn change(&mut self, change: impl FnOnce(&mut PuzzleAttempt)) {
        let Some(attempt) = &mut self.open.current else { return };
        let before = attempt.clone();
        change(attempt);
        // The computer is asked its next question in the next frame.
        self.redraw.write(RequestRedraw);

        let solved = (attempt.stage == Stage::Solved && before.stage != Stage::Solved).then_some(Sound::Solved);
        let failed = (attempt.slips > before.slips).then_some(Sound::Failed);
        let sound = solved.or(failed);
        // Most moves decide nothing, and so leave what is saved alone.
        if sound.is_none() && attempt.most_help == before.most_help && attempt.is_shown() == before.is_shown() {
            return;
        }
        // It follows the checker's own knock.
        self.sounds.write_batch(sound.map(|sound| PlaySound { sound, delay: 0.25 }));

        let today = self.device.today;
        self.progress.note(attempt, today);
        if attempt.series == Series::Run {
            self.results.note_met_in_run(&attempt.puzzle);
        }
        if attempt.rated_from.is_some() {
            // A puzzle that is left after a hint has been failed.
            self.results.note(&attempt.puzzle, attempt.mark().unwrap_or(Mark::Failed), self.now.0);
        }
        if attempt.series == Series::Mistakes {
            if let Some(mark) = attempt.mark().filter(|_| before.mark().is_none()) {
                self.mistakes.note_retry(&attempt.puzzle, mark, today);
            }
            return;
        }
        // A daily puzzle can start with slips from an earlier visit, which may have been only a hint.
        let is_new = before.mark().is_none() || self.mistakes.day_of(&attempt.puzzle).is_none();
        if is_new && (failed.is_some() || attempt.is_shown() && !before.is_shown()) {
            self.mistakes.add_failed(&attempt.puzzle, today);
        }
    }
}

fn place(tap: On<SquareTapped>, mut solving: Solving) {
    solving.change(|attempt| attempt.try_move(tap.0));
}

/// A bud invites a move even when the question is only which side wins.
fn point_to_the_buttons(chosen: On<SquareChosen>, open: Res<OpenPuzzle>, mut commands: Commands) {
    let Some(attempt) = open.current.as_ref().filter(|attempt| attempt.stage == Stage::Solving) else { return };
    if attempt.puzzle.square().is_none() && attempt.game.position().check(chosen.0).is_ok() {
        commands.trigger(Remark(say!("puzzle-no-move")));
    }
}

fn choose(choose: On<Choose>, mut solving: Solving) {
    solving.change(|attempt| attempt.choose(choose.0));
}

fn try_again(_: On<TryAgain>, mut solving: Solving) {
    solving.change(PuzzleAttempt::take_back);
}

fn demonstrate(_: On<Demonstrate>, mut solving: Solving) {
    solving.change(|attempt| attempt.stage = Stage::Demonstrating);
}

fn watch(watch: On<Watch>, mut solving: Solving) {
    solving.change(|attempt| attempt.epilogue = watch.0.clone());
}

fn help(ask: On<AskFor>, mut solving: Solving, mut pending: ResMut<Pending>) {
    solving.change(|attempt| attempt.ask_for(ask.0));
    pending.0 = None;
}
