//! `review`: a verdict on every move of a record.

use std::path::PathBuf;

use qbf::engine::{Engine, Knowledge, Options};
use qbf::rules::{Move, Size};
use qbf::teaching::review::{Judgement, Review, Standing, Verdict};
use qbf::words::Message;

use super::{Outcome, input::read_record, say};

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
}

pub fn run(args: Args) -> Outcome {
    let mut review = Review::new(read_record(&args.file, args.size)?.game);
    let mut engine = Engine::new(Some(Knowledge::embedded()), 1);
    while let Some(job) = review.next_job() {
        review.accept(engine.think(&job, Options::default()));
    }
    let mut moves = (0..).map_while(|index| Some((index, review.judgement(index)?, review.standing(index + 1)?)));
    if args.json {
        let checkers = moves.filter(|(_, judgement, _)| judgement.played.square().is_some());
        return say(checkers.map(|(index, ..)| as_json(&review, index)).collect::<serde_json::Value>());
    }
    say("      move         best  Red wins     verdict")?;
    moves.try_for_each(|(index, judgement, standing)| {
        say(as_row(index + 1, &judgement, standing, review.turning_point() == Some(index)))
    })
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
    });
    if review.game().moves().get(index + 1) == Some(&Move::Swap) {
        entry["swap"] = as_json(review, index + 1);
    }
    entry
}

fn as_row(number: usize, judgement: &Judgement, standing: Standing, is_turning_point: bool) -> String {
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
