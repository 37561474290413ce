//! The board and the words that follow from the puzzle in hand.

use bevy::prelude::*;

use super::{
    attempt::{OpenPuzzle, PuzzleAttempt, Stage},
    progress::{Fate, PuzzleProgress},
};
use crate::{
    app::{
        board::{BoardView, Taps},
        common::{
            ShownRecord,
            quiz::{Mark, QuizWords},
        },
        frame::Step,
        navigation::{Go, OpenChapter, Screen},
        ui::{Action, Icon, widgets::Card},
    },
    record::Record,
    rules::Move,
    teaching::{course, puzzle::Puzzle, reason},
    words::{Message, say},
};

/// Leads to the chapter that teaches the puzzle's idea, once the answer is out.
#[derive(Resource, Default)]
pub struct IdeaCard(pub Option<Card>);

pub fn plugin(app: &mut App) {
    app.init_resource::<IdeaCard>();
    let has_changed = resource_changed::<OpenPuzzle>.or_eager(state_changed::<Screen>);
    app.add_systems(Update, show.in_set(Screen::Puzzles).run_if(has_changed).in_set(Step::Show));
}

fn show(
    open: Res<OpenPuzzle>,
    progress: Res<PuzzleProgress>,
    mut view: ResMut<BoardView>,
    mut record: ResMut<ShownRecord>,
    mut quiz_words: ResMut<QuizWords>,
    mut idea: ResMut<IdeaCard>,
    mut commands: Commands,
) {
    let Some((attempt, puzzle)) = open.get() else { return commands.trigger(Go(Screen::PuzzleMenu)) };
    let words = words(attempt, puzzle, &progress);
    view.set_if_neq(BoardView {
        confirms: true,
        lit: words.detail.squares(),
        is_quiz: true,
        is_lost: attempt.stage != Stage::Solved,
        hint: attempt.answer,
        ..BoardView::new(&attempt.game, Taps::place_if(attempt.stage == Stage::Solving))
    });
    record.set_if_neq(ShownRecord(Some(Record::new(attempt.game.clone()))));
    quiz_words.set_if_neq(words);
    idea.0 = attempt.is_answer_out().then(|| idea_card(puzzle)).flatten();
}

fn idea_card(puzzle: &Puzzle) -> Option<Card> {
    let chapter = course::chapter(puzzle.idea())?;
    let open = Action::new(say!("puzzle-learn-idea"), OpenChapter(chapter.id.clone())).icon(Icon::Learn).key('g');
    Some(Card::new(open, chapter.title()))
}

fn words(attempt: &PuzzleAttempt, puzzle: &Puzzle, progress: &PuzzleProgress) -> QuizWords {
    let opponent = !attempt.colour();
    if let Some(square) = attempt.answer {
        let why = reason::why(&attempt.game, Move::Place(square));
        return QuizWords::new(say!("quiz-answer-is", square = square), why);
    }
    match (attempt.stage, attempt.line()) {
        (Stage::Solving, _) if attempt.is_at_start() => {
            QuizWords::new(say!("puzzle-task", colour = attempt.colour()), say!("puzzle-task-detail"))
        }
        (Stage::Solving, &[_, reply]) => {
            QuizWords::new(say!("puzzle-keep-going"), say!("puzzle-answered", opponent = opponent, reply = reply))
        }
        (Stage::Solving, _) => QuizWords::new(say!("puzzle-keep-going"), say!("puzzle-still-there")),
        (Stage::Looking, _) => QuizWords::new(say!("puzzle-looking"), default()),
        (Stage::Checking, _) => QuizWords::new(say!("puzzle-thinking", opponent = opponent), default()),
        (Stage::Refuted | Stage::Demonstrating, _) => refuted(attempt).marked(Mark::Wrong),
        (Stage::Solved, _) => QuizWords::new(solved(attempt, puzzle, progress), puzzle.reason()).marked(Mark::Right),
    }
}

fn refuted(attempt: &PuzzleAttempt) -> QuizWords {
    let opponent = !attempt.colour();
    let detail = match attempt.line().get(1) {
        Some(&reply) => {
            let first = say!("exercise-answered", opponent = opponent, forced = !attempt.game.is_over());
            Message::sentences([first, reason::what_it_did(&attempt.after_try(), reply)])
        }
        None => say!("puzzle-ended", opponent = opponent),
    };
    QuizWords::new(say!("puzzle-loses"), detail)
}

fn solved(attempt: &PuzzleAttempt, puzzle: &Puzzle, progress: &PuzzleProgress) -> Message {
    let fate = attempt.day.map_or(progress.fate(puzzle), |day| progress.day(day).fate);
    match attempt.day {
        _ if fate == Some(Fate::Shown) => say!("puzzle-solved-shown"),
        Some(day) => say!("puzzle-solved-daily", days = progress.streak(day)),
        None => say!("puzzle-solved"),
    }
}
