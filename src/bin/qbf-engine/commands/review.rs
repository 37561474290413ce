//! `review`: a verdict on every move of a record.

use std::path::PathBuf;

use qbf::engine::{Engine, Knowledge, Options};
use qbf::rules::{Move, Seat, Size};
use qbf::teaching::review::{Cause, Judgement, Mark, Review, Standing, Verdict};
use qbf::words::Message;

use super::{CommandResult, input::read_record, say};

#[derive(clap::Args)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,
    /// The board, if the record does not say: 7, 9, 11 or 13
    #[arg(long)]
    size: Option<Size>,
    /// Prints JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Prints what decided the game, and each side's accuracy and best move, instead of a table
    #[arg(long, conflicts_with = "json")]
    summary: bool,
}

pub fn run(args: Args) -> CommandResult {
    let mut review = Review::new(read_record(&args.file, args.size)?.game);
    let mut engine = Engine::new(Some(Knowledge::embedded()), 1);
    while let Some(job) = review.next_job() {
        review.accept(engine.think(&job, Options::default()));
    }
    if args.summary {
        return summary_lines(&review).into_iter().try_for_each(say);
    }
    let mut moves = (0..).map_while(|index| Some((index, review.judgement(index)?, review.standing(index + 1)?)));
    if args.json {
        let checkers = moves.filter(|(_, judgement, _)| judgement.played.square().is_some());
        return say(checkers.map(|(index, ..)| as_json(&review, index)).collect::<serde_json::Value>());
    }
    say("      move         best  Red wins     verdict")?;
    moves.try_for_each(|(index, judgement, standing)| say(as_row(&review, index, &judgement, standing)))
}

fn summary_lines(review: &Review) -> Vec<Message> {
    let mut lines = Vec::new();
    if let Some(key) = review.turning_point() {
        lines.push(qbf::say!("command-review-turning-point", number = key + 1));
    }
    lines.extend(review.story(None));
    for seat in [Seat::First, Seat::Second] {
        let Some(performance) = review.performance(seat) else { continue };
        let colour = review.game().colour_of(seat);
        let accuracy = |accuracy: u8| qbf::say!("command-review-side", colour = colour, accuracy = accuracy);
        let best = |index: usize| {
            let played = review.game().moves()[index];
            let praise = review.comment(index).unwrap_or_default();
            qbf::say!("command-review-best", number = index + 1, played = played, praise = praise)
        };
        let facts = performance.accuracy.map(accuracy).into_iter().chain(performance.best_move.map(best));
        lines.extend(Some(Message::sentences(facts)).filter(|line| !line.is_empty()));
    }
    lines
}

fn summary_as_json(review: &Review) -> serde_json::Value {
    let side = |seat| {
        let performance = review.performance(seat);
        let best_move = performance.and_then(|performance| performance.best_move);
        serde_json::json!({
            "colour": review.game().colour_of(seat),
            "accuracy": performance.and_then(|performance| performance.accuracy),
            "best_move": best_move.map(|index| review.game().moves()[index]),
        })
    };
    serde_json::json!({
        "decided_by": review.cause(),
        "story": review.story(None).map(|story| story.to_string()),
        "first": side(Seat::First),
        "second": side(Seat::Second),
    })
}

/// What there is to say of a good move, beyond what it did.
fn note(review: &Review, index: usize) -> Option<Message> {
    match review.mark(index) {
        Some(Mark::MadeItEasy | Mark::OnlyWin) => review.comment(index),
        None if index == 0 && review.cause() == Some(Cause::Root) => review.story(None),
        _ => None,
    }
}

/// One checker. The list has no entry for the switch, so the root's entry holds its judgement.
fn as_json(review: &Review, index: usize) -> serde_json::Value {
    let (Some(judgement), Some(standing)) = (review.judgement(index), review.standing(index + 1)) else {
        return serde_json::Value::Null;
    };
    let mut entry = serde_json::json!({
        "move": judgement.played,
        "best": review.best_square(index),
        "swap_is_best": judgement.best == Move::Swap,
        "red_wins": (f64::from(standing.red_wins) * 1000.0).round() / 1000.0,
        "proven": standing.proven.is_some(),
        "verdict": judgement.verdict,
        "line": judgement.line,
        "reason": judgement.sentence.to_string(),
        "turning_point": review.turning_point() == Some(index),
        "only_winning_move": review.mark(index) == Some(Mark::OnlyWin),
        "made_it_easy": review.mark(index) == Some(Mark::MadeItEasy),
        "toughest": review.comparison(index).and_then(|comparison| comparison.toughest),
        "note": note(review, index).map(|note| note.to_string()),
    });
    if index == 0 {
        entry["summary"] = summary_as_json(review);
    }
    if review.game().moves().get(index + 1) == Some(&Move::Swap) {
        entry["swap"] = as_json(review, index + 1);
    }
    entry
}

fn as_row(review: &Review, index: usize, judgement: &Judgement, standing: Standing) -> String {
    let number = index + 1;
    let is_turning_point = review.turning_point() == Some(index);
    let Judgement { played, colour, best, sentence, .. } = judgement;
    let proven = if standing.proven.is_some() { "proven" } else { "" };
    // The verdicts are named as in the JSON, since scripts look for them.
    let fault = |verdict: &str| {
        qbf::say!("command-review-fault", verdict = verdict, turned = is_turning_point, reason = sentence.clone())
    };
    let verdict = match judgement.verdict {
        Verdict::Good => Message::verbatim("good"),
        Verdict::Inaccuracy => fault("inaccuracy"),
        Verdict::Mistake => fault("mistake"),
        Verdict::Blunder => fault("blunder"),
    };
    format!("{number:>4}. {colour:<5}{played:<8}{best:<7}{:>4.0} % {proven:<7}{verdict}", standing.red_wins * 100.0)
}
