//! The board and the words that follow from the puzzle in hand.

use bevy::prelude::*;

use super::{
    attempt::{OpenPuzzle, PuzzleAttempt, Series, Stage},
    picking::Shelves,
    run::Run,
    words,
};
use crate::{
    app::{
        board::{BoardView, Tag, TagKind, Taps},
        common::{ShownRecord, quiz::QuizWords},
        frame::Step,
        navigation::{Go, OpenChapter, Screen},
        platform::Device,
        settings::{Settings, Toggle},
        ui::{Action, Icon, widgets::Card},
    },
    record::Record,
    rules::{Position, Square},
    teaching::{Idea, puzzle::strength::Mark, tactics},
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
    let game = attempt.on_board();
    let figure = attempt.figure().unwrap_or_default();
    // Lit, a closed square would look like a move to make.
    let (crossed, named): (Vec<_>, _) =
        words.detail.squares().into_iter().partition(|&square| is_closed(game.position(), square));
    view.set_if_neq(BoardView {
        confirms: true,
        lit: [named, figure.stairs].concat(),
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

fn is_closed(position: &Position, square: Square) -> bool {
    let touched = square.neighbours(position.size()).filter(|&next| position.colour(next).is_some());
    position.colour(square).is_none() && touched.count() > 1
}

/// A letter for each pair.
fn letters(twins: &[[Square; 2]]) -> Vec<Tag> {
    let tag = |square, letter: char| Tag { square, text: letter.into(), kind: TagKind::Plain, value: None };
    twins.iter().zip('A'..).flat_map(|(pair, letter)| pair.map(|square| tag(square, letter))).collect()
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
        let now = say!("puzzle-rating-now", rating = rating, rose = rating >= before, by = rating.abs_diff(before));
        let cost = (attempt.mark() == Some(Mark::Hinted))
            .then(|| say!("puzzle-hint-cost", clean = shelves.results.rating_with(&attempt.puzzle, Mark::Clean)));
        Message::sentences([now].into_iter().chain(cost))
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
