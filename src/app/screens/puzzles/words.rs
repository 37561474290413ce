//! What is said at each stage of a puzzle.

use super::{
    attempt::{Epilogue, Help, PuzzleAttempt, Series, Stage},
    date::Date,
    progress::{Fate, PuzzleProgress},
    run::{Run, STRIKES},
};
use crate::{
    app::common::quiz::{Mark, QuizWords},
    rules::{Colour, Game, Move, Size, Square},
    teaching::{
        Idea,
        puzzle::{Figure, Task, lookahead},
        reason::{self, Voice},
    },
    words::{Message, say},
};

pub fn grade_name(grade: u8) -> Message {
    say!("puzzle-grade", grade = grade)
}

/// The `figure` is what the board shows with them.
pub fn of(attempt: &PuzzleAttempt, figure: &Figure, progress: &PuzzleProgress, today: u32) -> QuizWords {
    if let Some(words) = second_look(attempt) {
        return words;
    }
    let task = || task(attempt, figure, today);
    let afterwards = |headline| QuizWords::new(headline, afterwards(attempt, figure));
    match (attempt.stage, attempt.help) {
        (Stage::Solving, Some((Help::Answer, square))) => QuizWords {
            nudge: say!("puzzle-play-answer"),
            ..QuizWords::new(
                say!("quiz-answer-is", square = square),
                Message::sentences([replied(attempt), why(attempt, figure, square)]),
            )
        },
        (Stage::Solving, Some((Help::Hint, square))) => hint(attempt, figure, square, task()),
        (Stage::Solving, None) if attempt.help_shown().is_some() => {
            let detail = if attempt.game.can_swap() { Message::default() } else { say!("puzzle-hint-last-move") };
            QuizWords { nudge: say!("puzzle-hint-root"), detail, ..task() }
        }
        (Stage::Solving | Stage::CutShort, _) => task(),
        (Stage::Looking(_), _) => QuizWords::new(say!("puzzle-looking"), Message::default()),
        (Stage::Checking, _) => {
            QuizWords::new(say!("puzzle-thinking", opponent = !attempt.colour()), Message::default())
        }
        (Stage::Refuted | Stage::Demonstrating, _) => refuted(attempt).marked(Mark::Wrong),
        (Stage::Missed, _) => match attempt.puzzle.task {
            Task::Choose(side) if attempt.slips == 0 => afterwards(right_side(&attempt.game, side)),
            _ => afterwards(say!("puzzle-wrong-side")).marked(Mark::Wrong),
        },
        (Stage::Solved, _) => afterwards(solved(attempt, progress, today)).marked(Mark::Right),
    }
}

pub fn in_run(attempt: &PuzzleAttempt, run: &Run) -> QuizWords {
    let answer = attempt.help.map(|(_, square)| say!("puzzle-run-answer", square = square)).unwrap_or_default();
    let task = say!("puzzle-task", colour = attempt.colour());
    match attempt.stage {
        _ if run.is_over() => {
            let is_record = run.score() > run.best;
            let headline = match run.is_given_up {
                true => say!("puzzle-run-ended", score = run.score()),
                false => say!("puzzle-run-over", time = run.seconds_left == 0, score = run.score()),
            };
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

fn task(attempt: &PuzzleAttempt, figure: &Figure, today: u32) -> QuizWords {
    let colour = attempt.colour();
    let detail = match attempt.series {
        Series::Mistakes => say!("puzzle-task-again"),
        Series::Daily(day) if day != today => say!("puzzle-task-late", date = Date::of(day).name()),
        _ => say!("puzzle-task-detail"),
    };
    // On the larger boards the root tells all, and the trouble is to see where it stands.
    let of_sides = |detail| if attempt.game.size() > Size::Seven { say!("puzzle-task-count") } else { detail };
    match (attempt.puzzle.task, attempt.line()) {
        (Task::Choose(_), _) if attempt.game.can_swap() => {
            QuizWords::new(say!("puzzle-task-choose"), of_sides(say!("puzzle-task-choose-detail")))
        }
        (Task::Choose(_), _) => {
            QuizWords::new(say!("puzzle-task-judge", colour = colour), of_sides(say!("puzzle-task-judge-detail")))
        }
        (Task::Hold(_), _) => QuizWords::new(
            say!("puzzle-task-hold", colour = colour),
            say!("puzzle-task-hold-detail", opponent = !colour),
        ),
        _ if attempt.is_at_start() => QuizWords::new(say!("puzzle-task", colour = colour), detail),
        (_, [_, _]) if !figure.diagonals.is_empty() => {
            QuizWords::new(say!("puzzle-keep-going"), Message::sentences([replied(attempt), say!("puzzle-copy")]))
        }
        (_, &[_, reply]) => {
            QuizWords::new(say!("puzzle-keep-going"), say!("puzzle-answered", opponent = !colour, reply = reply))
        }
        _ => QuizWords::new(say!("puzzle-keep-going"), say!("puzzle-still-there")),
    }
}

/// It is empty unless the opponent has just moved.
fn replied(attempt: &PuzzleAttempt) -> Message {
    let &[_, reply] = attempt.line() else { return Message::default() };
    say!("puzzle-replied", opponent = !attempt.colour(), reply = reply)
}

/// The idea behind the right move, and a few buds to choose between.
fn hint(attempt: &PuzzleAttempt, figure: &Figure, answer: Square, task: QuizWords) -> QuizWords {
    let position = attempt.game.position();
    let idea = if attempt.is_at_start() { attempt.puzzle.idea } else { Idea::of(position, answer) };
    let nudge = match idea {
        _ if !figure.diagonals.is_empty() => say!("puzzle-hint-mirror"),
        _ if !figure.stairs.is_empty() => say!("puzzle-hint-stairs"),
        Some(idea) => idea.chapter().summary(),
        None => Message::default(),
    };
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
    // What the reply did would read like praise, so with no fault to name it is only pointed out.
    let before = attempt.before_try();
    let better = attempt.puzzle.square().filter(|_| before == attempt.puzzle.game);
    let fault = better.map(|better| reason::fault(&before, played, Move::Place(better), reply.square()));
    let why = fault.filter(|fault| !fault.is_empty());
    let why = why.unwrap_or_else(|| say!("puzzle-replied", opponent = opponent, reply = reply));
    let detail = match (attempt.game.is_over(), attempt.line().len()) {
        (true, 2) => say!("reason-allowed-win", square = played, opponent = opponent, win = reply),
        (true, _) => Message::sentences([why, played_out(&attempt.game)]),
        _ if is_defence => Message::sentences([why, say!("puzzle-wins-next-turn", opponent = opponent)]),
        _ => Message::sentences([why, say!("exercise-answered", opponent = opponent, forced = true)]),
    };
    QuizWords::new(headline, detail)
}

/// What a move that is on show would do, and what is drawn with it.
fn why(attempt: &PuzzleAttempt, figure: &Figure, square: Square) -> Message {
    let game = attempt.on_board();
    let can_wait = attempt.puzzle.winning_square().is_some()
        && game.position().root_owner() == Some(attempt.colour())
        && matches!(Idea::of(game.position(), square), Some(Idea::WaitingMoves | Idea::Counting));
    let patience = if can_wait { say!("puzzle-can-wait") } else { Message::default() };
    Message::sentences([patience, reason::why(game, Move::Place(square)), figure.caption.clone()])
}

fn right_side(game: &Game, side: Colour) -> Message {
    match (game.can_swap(), side) {
        (true, Colour::Red) => say!("learn-answer-switch"),
        (true, Colour::Blue) => say!("learn-answer-stay"),
        (false, _) => say!("puzzle-side-wins", side = side),
    }
}

/// The lesson of a puzzle that is over.
fn afterwards(attempt: &PuzzleAttempt, figure: &Figure) -> Message {
    if let Epilogue::Why(square) = attempt.epilogue {
        return why(attempt, figure, square);
    }
    let moral = match (attempt.puzzle.task, attempt.puzzle.idea) {
        (Task::Choose(_), _) => way_to_win(attempt),
        (Task::Hold(_), _) => say!("puzzle-held"),
        (_, Some(Idea::Mirror)) => say!("puzzle-mirrored"),
        (_, Some(Idea::Staircase | Idea::LongStaircase)) => say!("puzzle-climbed"),
        _ => Message::default(),
    };
    Message::sentences([attempt.puzzle.reason(), moral])
}

/// The winner's move, once the computer has proven one.
fn way_to_win(attempt: &PuzzleAttempt) -> Message {
    let game = &attempt.puzzle.game;
    match attempt.winning_move() {
        Some(square) if game.can_swap() => say!("puzzle-first-move", square = square),
        Some(square) => reason::gist(game, Move::Place(square), Voice::Now),
        None => Message::default(),
    }
}

/// Once a side is picked the board can show another position, which the verdict was not about.
fn second_look(attempt: &PuzzleAttempt) -> Option<QuizWords> {
    let Task::Choose(winner) = attempt.puzzle.task else { return None };
    match &attempt.epilogue {
        Epilogue::Playout(game) => Some(QuizWords::new(say!("puzzle-best-play", winner = winner), played_out(game))),
        Epilogue::BeforeSlip(before, missed) => {
            let &slip = attempt.puzzle.game.moves().last()?;
            let contrast = reason::why_not(before, slip, Move::Place(*missed), attempt.winning_move());
            Some(QuizWords::new(say!("puzzle-missed-move", square = *missed), contrast))
        }
        Epilogue::Verdict | Epilogue::Why(_) => None,
    }
}

fn played_out(game: &Game) -> Message {
    match game.outcome() {
        Some(outcome) => say!("puzzle-played-out", winner = outcome.winner),
        None => say!("puzzle-playing-out"),
    }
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
