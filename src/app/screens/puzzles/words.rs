//! What is said at each stage of a puzzle.

use super::{
    attempt::{Help, PuzzleAttempt, Series, Stage},
    date::Date,
    progress::{Fate, PuzzleProgress},
    run::{Run, STRIKES},
};
use crate::{
    app::common::quiz::{Mark, QuizWords},
    rules::{Move, Square},
    teaching::{
        Idea,
        puzzle::{Task, lookahead},
        reason,
    },
    words::{Message, say},
};

pub fn grade_name(grade: u8) -> Message {
    say!("puzzle-grade", grade = grade)
}

pub fn of(attempt: &PuzzleAttempt, progress: &PuzzleProgress, today: u32) -> QuizWords {
    let opponent = !attempt.colour();
    match (attempt.stage, attempt.help) {
        (Stage::Solving, Some((Help::Answer, square))) => {
            QuizWords::new(say!("quiz-answer-is", square = square), reason::why(&attempt.game, Move::Place(square)))
        }
        (Stage::Solving, Some((Help::Hint, square))) => hint(attempt, square, task(attempt, today)),
        (Stage::Solving, None) => task(attempt, today),
        (Stage::Looking(_), _) => QuizWords::new(say!("puzzle-looking"), Message::default()),
        (Stage::Checking, _) => QuizWords::new(say!("puzzle-thinking", opponent = opponent), Message::default()),
        (Stage::Refuted | Stage::Demonstrating, _) => refuted(attempt).marked(Mark::Wrong),
        (Stage::Missed, _) => QuizWords::new(say!("puzzle-wrong-side"), attempt.puzzle.reason()).marked(Mark::Wrong),
        (Stage::Solved, _) => {
            let moral = match (attempt.puzzle.task, attempt.puzzle.idea) {
                (Task::Hold(_), _) => say!("puzzle-held"),
                (_, Some(Idea::Mirror)) => say!("puzzle-mirrored"),
                _ => Message::default(),
            };
            let detail = Message::sentences([attempt.puzzle.reason(), moral]);
            QuizWords::new(solved(attempt, progress, today), detail).marked(Mark::Right)
        }
    }
}

pub fn in_run(attempt: &PuzzleAttempt, run: &Run) -> QuizWords {
    let answer = attempt.help.map(|(_, square)| say!("puzzle-run-answer", square = square)).unwrap_or_default();
    let task = say!("puzzle-task", colour = attempt.colour());
    match attempt.stage {
        _ if run.is_over() => {
            let is_record = run.score() > run.best;
            let headline = say!("puzzle-run-over", time = run.seconds_left == 0, score = run.score());
            let best = if is_record { say!("puzzle-run-record") } else { say!("puzzle-run-to-beat", best = run.best) };
            let words = QuizWords::new(headline, Message::sentences([best, answer]));
            match run.strikes() {
                STRIKES => words.marked(Mark::Wrong),
                _ if is_record => words.marked(Mark::Right),
                _ => words,
            }
        }
        Stage::Solved => QuizWords::new(say!("puzzle-run-right"), Message::default()).marked(Mark::Right),
        Stage::Missed => QuizWords::new(say!("puzzle-loses"), answer).marked(Mark::Wrong),
        _ if run.has_begun() => QuizWords::new(task, say!("puzzle-task-detail")),
        _ => QuizWords::new(task, say!("puzzle-run-rules")),
    }
}

fn task(attempt: &PuzzleAttempt, today: u32) -> QuizWords {
    let colour = attempt.colour();
    let detail = match attempt.series {
        Series::Mistakes => say!("puzzle-task-again"),
        Series::Daily(day) if day != today => say!("puzzle-task-late", date = Date::of(day).name()),
        _ => say!("puzzle-task-detail"),
    };
    match (attempt.puzzle.task, attempt.line()) {
        (Task::Choose(_), _) if attempt.game.can_swap() => {
            QuizWords::new(say!("puzzle-task-choose"), say!("puzzle-task-choose-detail"))
        }
        (Task::Choose(_), _) => {
            QuizWords::new(say!("puzzle-task-judge", colour = colour), say!("puzzle-task-judge-detail"))
        }
        (Task::Hold(_), _) => QuizWords::new(
            say!("puzzle-task-hold", colour = colour),
            say!("puzzle-task-hold-detail", opponent = !colour),
        ),
        _ if attempt.is_at_start() => QuizWords::new(say!("puzzle-task", colour = colour), detail),
        (_, &[_, reply]) => {
            QuizWords::new(say!("puzzle-keep-going"), say!("puzzle-answered", opponent = !colour, reply = reply))
        }
        _ => QuizWords::new(say!("puzzle-keep-going"), say!("puzzle-still-there")),
    }
}

/// The idea behind the right move, and a few buds to choose between.
fn hint(attempt: &PuzzleAttempt, answer: Square, task: QuizWords) -> QuizWords {
    let position = attempt.game.position();
    let idea = if attempt.is_at_start() { attempt.puzzle.idea } else { Idea::of(position, answer) };
    let nudge = idea.map(|idea| idea.chapter().summary()).unwrap_or_default();
    let detail = match lookahead::shortlist(position, answer) {
        Some(squares) => say!("puzzle-shortlist", squares = Message::list(squares.iter())),
        None if idea.is_some() => Message::default(),
        // With so few buds and no idea to name, what is left is to read each one out.
        None => say!("puzzle-shortlist", squares = Message::list(position.legal_squares().iter())),
    };
    QuizWords { nudge, detail, ..task }
}

fn refuted(attempt: &PuzzleAttempt) -> QuizWords {
    let opponent = !attempt.colour();
    let is_defence = matches!(attempt.puzzle.task, Task::Hold(_));
    let headline = if is_defence { say!("puzzle-loses-sooner") } else { say!("puzzle-loses") };
    let &[played, reply, ..] = attempt.line() else {
        return QuizWords::new(headline, say!("puzzle-ended", opponent = opponent));
    };
    // The right move is known only at the start. Without a fault that it avoids, the reply has to speak for itself.
    let before = attempt.before_try();
    let better = attempt.puzzle.square().filter(|_| before == attempt.puzzle.game);
    let fault = better.map(|better| reason::fault(&before, played, Move::Place(better), reply.square()));
    let why =
        fault.filter(|fault| !fault.is_empty()).unwrap_or_else(|| reason::what_it_did(&attempt.after_try(), reply));
    let outlook = match attempt.game.is_over() {
        false if is_defence => say!("puzzle-wins-next-turn", opponent = opponent),
        is_over => say!("exercise-answered", opponent = opponent, forced = !is_over),
    };
    QuizWords::new(headline, Message::sentences([outlook, why]))
}

fn solved(attempt: &PuzzleAttempt, progress: &PuzzleProgress, today: u32) -> Message {
    let fate = match attempt.series {
        Series::Daily(day) if day == today => progress.day(day).fate,
        Series::Mistakes => None,
        _ => progress.fate(&attempt.puzzle),
    };
    match attempt.day() {
        _ if fate == Some(Fate::Shown) || attempt.is_shown() => say!("puzzle-solved-shown"),
        Some(day) if day != today => say!("puzzle-solved-late", date = Date::of(day).name()),
        Some(day) if fate == Some(Fate::Solved) => say!("puzzle-solved-daily", days = progress.streak(day)),
        _ => say!("puzzle-solved"),
    }
}
