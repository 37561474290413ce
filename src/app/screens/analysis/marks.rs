//! The board under analysis: the better move and its line, or else the value of each square.

use bevy::prelude::*;

use super::{findings::Findings, retry::Retry, studies::OpenStudy, words};
use crate::{
    app::{
        board::{BoardView, Tag, TagKind, Taps},
        common::ShownRecord,
        frame::Step,
        navigation::{Go, Screen},
    },
    engine::{Answer, Candidate, chance_of},
    rules::Colour,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show.in_set(Step::Show).run_if(in_state(Screen::Analysis).and_then(not(resource_exists::<Retry>))),
    );
}

fn show(
    open: OpenStudy,
    findings: Res<Findings>,
    mut view: ResMut<BoardView>,
    mut record: ResMut<ShownRecord>,
    mut commands: Commands,
) {
    let Some((study, node)) = open.get() else { return commands.trigger(Go(Screen::Home)) };
    let game = study.tree.game(node);
    let (line, tags) = match (findings.fault_from(study, &game), &findings.survey) {
        (Some(fault), _) => {
            let tag = fault.played.square().map(|square| Tag {
                square,
                text: words::sign(fault.verdict).0.into(),
                kind: TagKind::Fault,
                value: None,
            });
            (fault.line, tag.into_iter().collect())
        }
        (None, Some(survey)) if !open.bookmark.hides_values => (Vec::new(), values(survey, game.position().turn())),
        _ => default(),
    };
    let is_lost = game.outcome().is_some_and(|outcome| study.lineup.is_you(!game.seat_of(outcome.winner)));
    view.set_if_neq(BoardView {
        arrows_step: true,
        line,
        tags,
        is_lost,
        ..BoardView::new(&game, Taps::place_if(!game.is_over()))
    });
    record.set_if_neq(ShownRecord(Some(study.record())));
}

/// The mover's chance after each square, in percent, or the proven result.
fn values(survey: &Answer, mover: Colour) -> Vec<Tag> {
    let text = |candidate: &Candidate| match candidate.proven {
        Some(winner) => if winner == mover { "win" } else { "loss" }.into(),
        None => format!("{}%", words::percent(chance_of(mover, candidate.red_wins))),
    };
    let best = survey.candidates.first().map(text).filter(|best| best != "loss");
    let tag = |candidate| {
        let text: String = text(candidate);
        Tag {
            square: candidate.square,
            kind: if Some(&text) == best.as_ref() { TagKind::Best } else { TagKind::Plain },
            text,
            value: Some(chance_of(mover, candidate.red_wins)),
        }
    };
    survey.candidates.iter().map(tag).collect()
}
