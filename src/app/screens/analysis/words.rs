//! What the analysis says.

use bevy_egui::egui::Color32;

use super::{findings::Findings, studies::Study};
use crate::{
    app::old_ui::{Words, theme::TEXT},
    engine::chance_of,
    record::NodeId,
    rules::{Colour, Game, Move},
    teaching::{
        reason,
        review::{Judgement, Standing, Verdict},
    },
};

/// A verdict's sign, as in chess, and its colour.
pub fn sign(verdict: Verdict) -> (&'static str, Color32) {
    match verdict {
        Verdict::Good => ("", TEXT),
        Verdict::Inaccuracy => ("?!", Color32::from_rgb(0xf0, 0xe0, 0x8a)),
        Verdict::Mistake => ("?", Color32::from_rgb(0xff, 0xb0, 0x54)),
        Verdict::Blunder => ("??", Color32::from_rgb(0xff, 0x8a, 0x9c)),
    }
}

/// A guess is never shown as a certainty.
pub fn percent(chance: f32) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

pub fn name(played: Move) -> String {
    if played == Move::Swap { "the switch".into() } else { played.to_string() }
}

pub fn about(study: &Study, node: NodeId, findings: &Findings, is_seeking: bool) -> Words {
    let game = study.tree.game(node);
    let mut words = match findings.fault_from(study, &game) {
        _ if is_seeking => Words::new("Looking for the turning point…", ""),
        Some(fault) => about_fault(study, &fault, findings.turning_point() == Some(game.moves().len())),
        None => Words::new(outlook(study, &game, findings), last_move(&game)),
    };
    if words.detail.contains("waiting") {
        words.detail += " A waiting move grows a branch that is already decided.";
    }
    if !study.tree.note(node).is_empty() {
        words.detail = format!("{}\nNote: {}", words.detail, study.tree.note(node)).trim_start().into();
    }
    words
}

fn about_fault(study: &Study, fault: &Judgement, is_turning_point: bool) -> Words {
    let Judgement { played, best, before, after, sentence, .. } = fault;
    let whose = if study.lineup.is_you(fault.seat) { "Your ".into() } else { format!("{}’s ", fault.colour) };
    let whose = if sentence.starts_with(&played.to_string()) { &whose } else { "" };
    let headline = match fault.verdict {
        _ if is_turning_point => "This is where the game turned.",
        Verdict::Blunder => "A blunder.",
        Verdict::Mistake => "A mistake.",
        _ => "An inaccuracy.",
    };
    let proof = match () {
        () if fault.lost_the_game => format!("Proven: {} wins, and {} loses.", name(*best), name(*played)),
        () if before.proven || after.proven => format!("The computer prefers {}.", name(*best)),
        () => format!("It gives {} %, where {} gives {} %.", percent(after.wins), name(*best), percent(before.wins)),
    };
    let key = if is_turning_point && !fault.line.is_empty() { " The numbers show the better line." } else { "" };
    Words::new(headline, format!("{whose}{sentence} {proof}{key}"))
}

fn outlook(study: &Study, game: &Game, findings: &Findings) -> String {
    let (turn, count) = (game.position().turn(), game.moves().len());
    if let Some(outcome) = game.outcome() {
        let is_flawless = findings.is_complete() && findings.turning_point().is_none() && *game == study.game;
        let verdict =
            if is_flawless { format!(" The review finds no mistake by {}.", !outcome.winner) } else { String::new() };
        return format!("{} wins.{verdict}", outcome.winner);
    }
    if count == 0 {
        return "Place the root. Each square shows Red’s chance from there, before any switch.".into();
    }
    let call = if game.can_swap() { "Blue to move or switch".into() } else { format!("{turn} to move") };
    let reviewed = findings
        .review
        .as_ref()
        .and_then(|review| review.standing(count))
        .filter(|_| study.shared_moves(game) == count);
    let surveyed = findings.survey.as_ref().map(|survey| Standing { red_wins: survey.red_wins, proven: survey.proven });
    // The words agree with the numbers on the board, unless the review has a proof.
    match reviewed.filter(|standing| standing.proven.is_some()).or(surveyed).or(reviewed) {
        Some(Standing { proven: Some(winner), .. }) => format!("{call}. {winner} wins with best play."),
        Some(Standing { red_wins, .. }) => {
            let leader = if red_wins >= 0.5 { Colour::Red } else { Colour::Blue };
            format!("{call}. {leader}’s chance is {} %.", percent(chance_of(leader, red_wins)))
        }
        None => format!("{call}."),
    }
}

fn last_move(game: &Game) -> String {
    game.moves()
        .split_last()
        .map(|(&last, earlier)| reason::why(&game.truncated(earlier.len()), last).to_string())
        .unwrap_or_default()
}
