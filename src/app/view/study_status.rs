//! The status line in a lesson, a review and an exercise.

use super::{Status, status::reason};
use crate::{
    app::model::{Exercise, Lesson, Reaction, Review, Source, Stage},
    engine::{
        chance_of,
        review::{Judgement, Verdict},
    },
    rules::{Colour, Move},
};

/// A chance that is not proven never reads as certain.
pub fn percent(chance: f32) -> String {
    format!("{}%", ((chance * 100.0).round() as i32).clamp(1, 99))
}

pub fn lesson(lesson: &Lesson) -> Status {
    let task = lesson.task();
    match &lesson.reaction {
        Reaction::Waiting => Status::new(&task.ask, &task.teach),
        Reaction::Right => Status::new("That’s it.", &task.praise),
        Reaction::Wrong(effect) if lesson.wants_pointing() => {
            Status::new(&task.ask, format!("Not that one. {effect} {}", task.nudge))
        }
        Reaction::Wrong(effect) => Status::new("Not quite.", format!("{effect} {}", task.nudge)),
    }
}

pub fn review(review: &Review) -> Status {
    let shown = &review.shown;
    let mover = !shown.position().turn();
    let headline = match (shown.outcome(), shown.moves().last(), review.judgement()) {
        (Some(outcome), ..) => format!("{} wins: {}.", outcome.winner, reason(outcome)),
        (_, None, _) => "The empty board.".to_owned(),
        (_, Some(Move::Swap), _) => "The players switched colours.".to_owned(),
        (_, Some(played), _) if review.is_trying() => format!("Trying {played} for {mover}."),
        (_, _, Some(judgement)) => verdict(judgement),
        (_, Some(played), None) => format!("{mover} played {played}."),
    };
    let standing = review.judgement().map(|judgement| (judgement.red_wins, judgement.proven));
    let standing = standing.or(review.answer().map(|answer| (answer.red_wins, answer.proven)));
    let detail = match (standing, review.progress()) {
        (_, (done, all)) if done < all && shown.is_over() => format!("Analysing the game: {done} of {all} positions."),
        _ if shown.is_over() && !review.is_trying() => summary(review),
        _ if shown.is_over() => String::new(),
        (Some((_, Some(winner))), _) => format!("Proven: {winner} wins with best play. {} to move.", !mover),
        (Some((red_wins, None)), _) => {
            format!("{} to move, with a winning chance of {}.", !mover, percent(chance_of(!mover, red_wins)))
        }
        (None, _) => "Analysing…".to_owned(),
    };
    Status::new(headline, detail)
}

fn verdict(judgement: &Judgement) -> String {
    let Judgement { square, colour, best, .. } = *judgement;
    let kind = match judgement.verdict {
        _ if judgement.lost_the_game => return format!("{colour}’s {square} is a blunder: it loses, and {best} wins."),
        Verdict::Good if square == best => return format!("{colour} played {square}, the best move."),
        Verdict::Good => return format!("{colour} played {square}."),
        Verdict::Inaccuracy => "an inaccuracy",
        Verdict::Mistake => "a mistake",
        Verdict::Blunder => "a blunder",
    };
    format!("{colour}’s {square} is {kind}. Best was {best}.")
}

fn summary(review: &Review) -> String {
    if let Some((_, Judgement { square, colour, best, .. })) = review.losing_move() {
        return format!("The game was lost at {colour}’s {square}, where {best} was a proven win.");
    }
    let slips = |colour: Colour| {
        review.judged().filter(|(_, judged)| judged.colour == colour && judged.verdict != Verdict::Good).count()
    };
    format!("Analysis done. Moves that gave ground: {} by Red, {} by Blue.", slips(Colour::Red), slips(Colour::Blue))
}

pub fn exercise(exercise: &Exercise) -> Status {
    let colour = exercise.colour;
    let answer = if exercise.revealed { format!("The move is {}.", exercise.best) } else { String::new() };
    match (exercise.stage, &exercise.source, exercise.line()) {
        (Stage::Solving, Source::Mistake { review, index }, _) => {
            let played = review.mistakes().nth(*index).map(|(_, mistake)| mistake.square.to_string());
            let detail = format!("The game went {}. {answer}", played.unwrap_or_default());
            Status::new(format!("Find a better move for {colour}."), detail)
        }
        (Stage::Solving, _, [tried, reply]) => {
            Status::new(format!("{tried} wins. Keep going."), format!("{} defends with {reply}.", !colour))
        }
        (Stage::Solving, ..) if exercise.is_at_start() => {
            Status::new(format!("{colour} to move and win."), format!("Exactly one move does it. {answer}"))
        }
        (Stage::Solving, ..) => Status::new(format!("{colour} to move and win."), "The win is still there."),
        (Stage::Checking, ..) => Status::new(format!("{} is thinking…", !colour), ""),
        (Stage::Solved, Source::Mistake { .. }, _) => {
            Status::new("Well found.", format!("That holds the position. The computer’s choice is {}.", exercise.best))
        }
        (Stage::Solved, ..) if exercise.revealed => {
            Status::new("Won, with help.", "Solve it unaided to have it count.")
        }
        (Stage::Solved, ..) => Status::new("Solved!", format!("{colour} owns the root for good.")),
        (_, Source::Mistake { .. }, [tried, reply, ..]) => {
            Status::new(format!("{tried} gives ground too."), format!("{} answers {reply}.", !colour))
        }
        (_, _, [tried, reply, ..]) => {
            Status::new(format!("{tried} loses."), format!("{} answers {reply}, and wins by force.", !colour))
        }
        _ => Status::new("That loses at once.", format!("It leaves the root with {} for good.", !colour)),
    }
}
