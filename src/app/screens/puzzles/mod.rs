//! Puzzles: find the one winning move, then beat the best defence.

mod attempt;
mod defence;
mod panel;
mod picker;
mod progress;

use bevy::prelude::*;

use self::{
    attempt::{Attempt, OpenPuzzle, Stage},
    progress::PuzzleProgress,
};
use crate::{
    app::{
        board::{BoardView, SquareTapped, Taps},
        common::ShownRecord,
        frame::Step,
        navigation::{Go, Screen},
        save::AppSave,
        settings::{Settings, Toggle},
    },
    record::Record,
};

pub fn plugin(app: &mut App) {
    app.save::<PuzzleProgress>()
        .save::<OpenPuzzle>()
        .add_plugins((defence::plugin, panel::plugin, picker::plugin))
        .add_systems(Update, (note_result, show).in_set(Step::Show).run_if(in_state(Screen::Puzzles)))
        .add_observer(place.run_if(in_state(Screen::Puzzles)));
}

fn show(open: Res<OpenPuzzle>, mut view: ResMut<BoardView>, mut record: ResMut<ShownRecord>, mut commands: Commands) {
    let Some(attempt) = open.attempt() else { return commands.trigger(Go(Screen::Home)) };
    view.set_if_neq(BoardView {
        pending: attempt.pending,
        is_lost: attempt.stage != Stage::Solved,
        hint: attempt.answer,
        ..BoardView::new(&attempt.game, Taps::place_if(attempt.stage == Stage::Solving))
    });
    record.set_if_neq(ShownRecord(Some(Record::new(attempt.game.clone()))));
}

fn place(tap: On<SquareTapped>, settings: Res<Settings>, mut open: ResMut<OpenPuzzle>) {
    let SquareTapped(square) = *tap;
    open.change(|attempt: &mut Attempt| {
        if settings.is_on(Toggle::ConfirmMoves) && attempt.pending != Some(square) {
            attempt.pending = Some(square);
        } else {
            attempt.try_move(square);
        }
    });
}

fn note_result(open: Res<OpenPuzzle>, mut progress: ResMut<PuzzleProgress>) {
    if let Some(attempt) = open.attempt().filter(|_| open.is_changed()) {
        progress.note(attempt);
    }
}
