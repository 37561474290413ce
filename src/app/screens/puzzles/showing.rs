//! The board and the words that follow from the puzzle in hand.

use bevy::prelude::*;

use super::{
    afterword::Afterword,
    attempt::{OpenPuzzle, Series, Stage},
    picking::Shelves,
    results::PuzzleResults,
    run::Run,
    words,
};
use crate::{
    app::{
        board::{BoardView, Tag, TagKind, Taps},
        common::{ShownRecord, quiz::QuizWords},
        frame::Step,
        navigation::{Go, Screen},
        platform::Device,
        settings::Settings,
    },
    record::Record,
    rules::Square,
    teaching::tactics::is_closed,
};

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<OpenPuzzle>
        .or_eager(resource_exists_and_changed::<Run>)
        .or_eager(resource_changed::<PuzzleResults>)
        .or_eager(resource_changed::<Device>)
        .or_eager(resource_changed::<Settings>)
        .or_eager(state_changed::<Screen>);
    app.add_systems(Update, (speak, show).chain().in_set(Screen::Puzzles).run_if(has_changed).in_set(Step::Show));
}

fn speak(
    open: Res<OpenPuzzle>,
    shelves: Shelves,
    run: Option<Res<Run>>,
    settings: Res<Settings>,
    mut quiz_words: ResMut<QuizWords>,
    mut afterword: ResMut<Afterword>,
    mut commands: Commands,
) {
    // A run does not outlast a reload.
    let Some(attempt) = open.current.as_ref().filter(|attempt| attempt.series != Series::Run || run.is_some()) else {
        return commands.trigger(Go(Screen::PuzzleMenu));
    };
    if let Some(run) = run {
        *afterword = default();
        quiz_words.set_if_neq(words::in_run(attempt, &run));
    } else {
        *afterword = Afterword::of(attempt, &shelves, &settings);
        quiz_words.set_if_neq(words::of(attempt, &afterword.figure, &shelves.progress, shelves.device.today));
    }
}

fn show(
    open: Res<OpenPuzzle>,
    words: Res<QuizWords>,
    afterword: Res<Afterword>,
    mut view: ResMut<BoardView>,
    mut record: ResMut<ShownRecord>,
) {
    let Some(attempt) = &open.current else { return };
    let may_place = attempt.stage == Stage::Solving && attempt.puzzle.square().is_some();
    let game = attempt.on_board();
    let figure = afterword.figure.clone();
    let mut named = words.detail.squares();
    // Words that name the root are about the diagonals, which are mark enough.
    named.retain(|&square| figure.diagonals.is_empty() || game.position().root() != Some(square));
    // Lit, a closed square would look like a move to make.
    let (crossed, lit): (Vec<_>, _) = named.into_iter().partition(|&square| is_closed(game.position(), square));
    view.set_if_neq(BoardView {
        confirms: true,
        lit: [lit, figure.stairs].concat(),
        crossed,
        diagonals: figure.diagonals,
        line: figure.steps,
        tags: letters(&figure.twins),
        is_quiz: true,
        is_lost: attempt.stage != Stage::Solved,
        hint: attempt.shown_move(),
        ..BoardView::new(game, Taps::place_if(may_place))
    });
    record.set_if_neq(ShownRecord(Some(Record::new(game.clone()))));
}

/// A letter for each pair.
fn letters(twins: &[[Square; 2]]) -> Vec<Tag> {
    let tag = |square, letter: char| Tag { square, text: letter.into(), kind: TagKind::Plain, value: None };
    twins.iter().zip('A'..).flat_map(|(pair, letter)| pair.map(|square| tag(square, letter))).collect()
}
