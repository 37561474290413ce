//! The board and the words that follow from the puzzle in hand.

use bevy::prelude::*;

use super::{
    attempt::{Help, OpenPuzzle, PuzzleAttempt, Series, Stage},
    picking::Shelves,
    run::Run,
    words,
};
use crate::{
    app::{
        board::{BoardView, Taps},
        common::{ShownRecord, quiz::QuizWords},
        frame::Step,
        navigation::{Go, OpenChapter, Screen},
        platform::Device,
        ui::{Action, Icon, widgets::Card},
    },
    record::Record,
    words::{Message, say},
};

/// What the panel has under the words.
#[derive(Resource, Default)]
pub struct Afterword {
    /// What the result did to the rating, or when the position will come back.
    pub consequence: Message,
    /// Leads to the chapter that teaches the puzzle's idea, once the answer is out.
    pub idea: Option<Card>,
}

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<OpenPuzzle>
        .or_eager(resource_exists_and_changed::<Run>)
        .or_eager(resource_changed::<Device>)
        .or_eager(state_changed::<Screen>);
    app.init_resource::<Afterword>()
        .add_systems(Update, (speak, show).chain().in_set(Screen::Puzzles).run_if(has_changed).in_set(Step::Show));
}

fn speak(
    open: Res<OpenPuzzle>,
    shelves: Shelves,
    run: Option<Res<Run>>,
    mut quiz_words: ResMut<QuizWords>,
    mut afterword: ResMut<Afterword>,
    mut commands: Commands,
) {
    // A run does not outlast a reload.
    let Some(attempt) = open.current.as_ref().filter(|attempt| attempt.series != Series::Run || run.is_some()) else {
        return commands.trigger(Go(Screen::PuzzleMenu));
    };
    if let Some(run) = run {
        quiz_words.set_if_neq(words::in_run(attempt, &run));
        *afterword = default();
    } else {
        quiz_words.set_if_neq(words::of(attempt, &shelves.progress, shelves.device.today));
        let idea = attempt.is_answer_out().then(|| idea_card(attempt));
        *afterword = Afterword { consequence: consequence(attempt, &shelves), idea };
    }
}

fn show(open: Res<OpenPuzzle>, words: Res<QuizWords>, mut view: ResMut<BoardView>, mut record: ResMut<ShownRecord>) {
    let Some(attempt) = &open.current else { return };
    let may_place = attempt.stage == Stage::Solving && attempt.puzzle.square().is_some();
    view.set_if_neq(BoardView {
        confirms: true,
        lit: words.detail.squares(),
        is_quiz: true,
        is_lost: attempt.stage != Stage::Solved,
        hint: attempt.help.filter(|&(help, _)| help == Help::Answer).map(|(_, square)| square),
        ..BoardView::new(&attempt.game, Taps::place_if(may_place))
    });
    record.set_if_neq(ShownRecord(Some(Record::new(attempt.game.clone()))));
}

fn consequence(attempt: &PuzzleAttempt, shelves: &Shelves) -> Message {
    if !attempt.is_over() && attempt.stage != Stage::Refuted {
        return Message::default();
    }
    let rating = attempt.rated_from.map(|before| {
        let rating = shelves.results.rating();
        say!("puzzle-rating-now", rating = rating, rose = rating >= before, by = rating.abs_diff(before))
    });
    let comeback = match shelves.mistakes.day_of(&attempt.puzzle) {
        Some(day) if day > shelves.device.today => say!("puzzle-comes-back", days = day - shelves.device.today),
        None if attempt.series == Series::Mistakes => say!("puzzle-learned"),
        _ => Message::default(),
    };
    Message::sentences(rating.into_iter().chain([comeback]))
}

fn idea_card(attempt: &PuzzleAttempt) -> Card {
    let idea = attempt.puzzle.idea;
    let open = Action::new(say!("puzzle-learn-idea"), OpenChapter(idea.id().to_owned())).icon(Icon::Learn).key('g');
    Card::new(open, idea.name())
}
