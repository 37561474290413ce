//! The board under analysis: the better move and its line, or else the value of each bud.

use bevy::prelude::*;

use super::{commentary::Commentary, evaluation::Evaluation, shown::Shown};
use crate::{
    app::{
        board::{BoardView, Tag, TagKind, Taps},
        language::Language,
    },
    engine::{Answer, Candidate, chance_of},
    rules::Game,
    teaching::review::{Judgement, percent},
    words::say,
};

pub fn show(
    shown: Res<Shown>,
    evaluation: Res<Evaluation>,
    commentary: Res<Commentary>,
    language: Res<Language>,
    mut view: ResMut<BoardView>,
) {
    let game = &shown.game;
    let mut wanted = BoardView {
        arrows_step: true,
        lit: commentary.detail.squares(),
        is_lost: shown.analysis.lineup.have_you_lost(game),
        ..BoardView::new(game, Taps::place_if(!game.is_over()))
    };
    if let Some(fault) = evaluation.fault_from(&shown) {
        mark_fault(&mut wanted, fault);
    } else if let Some(survey) = evaluation.survey.as_ref().filter(|_| shown.shows_values) {
        wanted.tags = values(survey, game, &language);
    }
    view.set_if_neq(wanted);
}

/// The move that was played gets its sign, and the better line its numbers.
pub fn mark_fault(view: &mut BoardView, fault: &Judgement) {
    let tag = |square| Tag { square, text: fault.verdict.sign().into(), kind: TagKind::Fault, value: None };
    view.tags = fault.played.square().map(tag).into_iter().collect();
    view.line.clone_from(&fault.line);
}

/// The mover's chance after each square, in percent, or the proven result.
fn values(survey: &Answer, game: &Game, language: &Language) -> Vec<Tag> {
    let mover = game.position().turn();
    // The empty board has no buds to tint, so every square there has its figure.
    let has_buds = game.position().root().is_some();
    let figure = |candidate: &Candidate| match candidate.proven {
        Some(winner) if winner == mover => say!("analysis-value-win"),
        Some(_) => say!("analysis-value-loss"),
        None => say!("analysis-value", percent = percent(chance_of(mover, candidate.red_wins))),
    };
    let best = survey.candidates.first().filter(|best| best.proven != Some(!mover)).map(figure);
    let tag = |candidate: &Candidate| {
        let figure = figure(candidate);
        Tag {
            square: candidate.square,
            text: language.say(&figure),
            kind: if best.as_ref() == Some(&figure) { TagKind::Best } else { TagKind::Plain },
            value: has_buds.then(|| chance_of(mover, candidate.red_wins)),
        }
    };
    survey.candidates.iter().map(tag).collect()
}
