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
        settings::{Settings, Toggle},
        ui::{Action, Icon, widgets::Card},
    },
    record::Record,
    teaching::{Idea, tactics},
    words::{Message, say},
};

/// Hollow buds are explained until the player has tried this many puzzles. The tutorial has none.
const NEW_TO_HOLLOW_BUDS: usize = 10;

/// What the panel has under the words.
#[derive(Resource, Default)]
pub struct Afterword {
    /// What the result did to the rating and when the position will come back, or until then what a hollow bud is.
    pub footnote: Message,
    /// Leads to the chapter that teaches the puzzle's idea, once the answer is out.
    pub idea: Option<Card>,
}

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<OpenPuzzle>
        .or_eager(resource_exists_and_changed::<Run>)
        .or_eager(resource_changed::<Device>)
        .or_eager(resource_changed::<Settings>)
        .or_eager(state_changed::<Screen>);
    app.init_resource::<Afterword>()
        .add_systems(Update, (speak, show).chain().in_set(Screen::Puzzles).run_if(has_changed).in_set(Step::Show));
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
        quiz_words.set_if_neq(words::in_run(attempt, &run));
        *afterword = default();
    } else {
        quiz_words.set_if_neq(words::of(attempt, &shelves.progress, shelves.device.today));
        let idea = attempt.puzzle.idea.filter(|_| attempt.is_answer_out()).map(idea_card);
        let is_decided = attempt.is_over() || attempt.stage == Stage::Refuted;
        let footnote = if is_decided { consequence(attempt, &shelves) } else { legend(attempt, &shelves, &settings) };
        *afterword = Afterword { footnote, idea };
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

fn legend(attempt: &PuzzleAttempt, shelves: &Shelves, settings: &Settings) -> Message {
    let has_hollow_buds =
        settings.is_on(Toggle::ShowSettled) && !tactics::waiting_squares(attempt.game.position()).is_empty();
    let is_new = shelves.results.tries().len() < NEW_TO_HOLLOW_BUDS;
    if has_hollow_buds && is_new { say!("puzzle-hollow-buds") } else { Message::default() }
}

fn consequence(attempt: &PuzzleAttempt, shelves: &Shelves) -> Message {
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

fn idea_card(idea: Idea) -> Card {
    let open = Action::new(say!("puzzle-learn-idea"), OpenChapter(idea.id().to_owned())).icon(Icon::Learn).key('g');
    Card::new(open, idea.name())
}
