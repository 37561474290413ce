//! The board under analysis: the better move and its line, or else the value of each bud.

use bevy::prelude::*;

use super::{commentary::Commentary, evaluation::Evaluation, moment::Moment, shown::Shown};
use crate::{
    app::{
        board::{BoardView, Tag, TagKind, Taps},
        language::Language,
    },
    engine::{Answer, Candidate, chance_of},
    rules::{Game, Move, Square},
    teaching::{
        review::{Judgement, Mark, percent},
        tactics::is_on_long_diagonal,
    },
    words::{Message, say},
};

pub fn show(
    shown: Res<Shown>,
    evaluation: Res<Evaluation>,
    moment: Res<Moment>,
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
    match &*moment {
        Moment::Ordinary => {
            let survey = evaluation.survey.as_ref().filter(|_| shown.shows_values);
            wanted.tags = survey.map(|survey| values(survey, game, &language)).unwrap_or_default();
        }
        Moment::DecisiveRoot(root) => {
            wanted.line = vec![*root];
            wanted.lit = long_diagonals(game);
        }
        Moment::Fault(fault) => {
            mark_fault(&mut wanted, fault);
            if fault.played == Move::Swap || fault.best == Move::Swap {
                wanted.lit.extend(long_diagonals(game));
            }
        }
        Moment::MadeItEasy { judged, toughest } => {
            wanted.tags = signed(judged.played, Mark::MadeItEasy);
            wanted.line = vec![*toughest];
        }
        Moment::Praised(judged) => wanted.hint = judged.played.square(),
    }
    view.set_if_neq(wanted);
}

/// The move that was played gets its sign, and the better line its numbers.
pub fn mark_fault(view: &mut BoardView, fault: &Judgement) {
    view.tags = signed(fault.played, Mark::Fault(fault.verdict));
    view.line.clone_from(&fault.line);
}

fn signed(played: Move, mark: Mark) -> Vec<Tag> {
    let tag = |square| Tag { square, text: mark.sign().into(), kind: TagKind::Fault, value: None };
    played.square().map(tag).into_iter().collect()
}

/// The words about a root speak of them, and a newcomer has not met them.
fn long_diagonals(game: &Game) -> Vec<Square> {
    game.size().squares().filter(|&square| is_on_long_diagonal(game.size(), square)).collect()
}

/// The mover's chance after each square, in percent, or the proven result.
fn values(survey: &Answer, game: &Game, language: &Language) -> Vec<Tag> {
    let mover = game.position().turn();
    // The empty board has no buds to tint, so every square there has its figure, with no room for a percent sign.
    let has_buds = game.position().root().is_some();
    let figure = |candidate: &Candidate| match candidate.proven {
        Some(winner) if winner == mover => say!("analysis-value-win"),
        Some(_) => say!("analysis-value-loss"),
        None if has_buds => say!("analysis-value", percent = percent(chance_of(mover, candidate.red_wins))),
        None => Message::verbatim(percent(chance_of(mover, candidate.red_wins))),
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
