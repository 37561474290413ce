//! `review`: a verdict on every checker of a record.

use std::path::PathBuf;

use qbf::engine::review::{self, Judgement, Verdict};
use qbf::engine::{Answer, Engine, Goal, Job, Knowledge, Options};
use qbf::rules::{Game, Move, Size};

use super::{Outcome, all_cores, input::read_record, say};

const MILLIS: u32 = 200;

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
    let game = read_record(&args.file, args.size)?.game;
    let judgements = review::judge(&game, &analyse(&game)).into_iter().flatten();
    if args.json {
        return say(judgements.map(|judgement| as_json(&judgement)).collect::<serde_json::Value>());
    }
    say("      move       best  Red wins     verdict")?;
    judgements.zip(1..).try_for_each(|(judgement, number)| say(as_row(number, &judgement)))
}

/// Goes backwards, so that each search starts with what is known of the positions that follow.
fn analyse(game: &Game) -> Vec<Option<Answer>> {
    let mut engine = Engine::new(Some(Knowledge::embedded()), all_cores());
    let analyse = |checkers| {
        let game = Game::from_moves(game.size(), game.placements().take(checkers).map(Move::Place)).ok()?;
        Some(engine.think(&Job { game, goal: Goal::Analyse, millis: MILLIS, seed: 0 }, Options::default()))
    };
    let mut answers: Vec<_> = (0..=game.placements().count()).rev().map(analyse).collect();
    answers.reverse();
    answers
}

fn as_json(judgement: &Judgement) -> serde_json::Value {
    serde_json::json!({
        "move": judgement.square,
        "best": judgement.best,
        "red_wins": (f64::from(judgement.red_wins) * 1000.0).round() / 1000.0,
        "proven": judgement.proven.is_some(),
        "verdict": judgement.verdict,
    })
}

fn as_row(
    number: u32,
    &Judgement { square, colour, best, red_wins, proven, verdict, lost_the_game }: &Judgement,
) -> String {
    let proven = if proven.is_some() { "proven" } else { "" };
    let verdict = match verdict {
        _ if lost_the_game => "blunder: the game was lost here",
        Verdict::Good => "good",
        Verdict::Inaccuracy => "inaccuracy",
        Verdict::Mistake => "mistake",
        Verdict::Blunder => "blunder",
    };
    format!("{number:>4}. {colour:<5}{square:<6}{best:<5}{:>4.0} % {proven:<7}{verdict}", red_wins * 100.0)
}
