//! What the analysis says about the position on the board.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{evaluation::Evaluation, shown::Shown};
use crate::{
    app::{board::Aside, ui::widgets::Status},
    rules::{Game, Move},
    teaching::{
        reason,
        review::{Judgement, Standing},
        tactics::waiting_squares,
    },
    words::{Message, say},
};

#[derive(Resource, Default, Deref)]
pub struct Commentary(pub Status);

/// The commentary as a panel shows it: it gives way to the board's word on a checker that is pointed at.
#[derive(SystemParam)]
pub struct Narration<'w> {
    commentary: Res<'w, Commentary>,
    aside: Res<'w, Aside>,
}

impl Narration<'_> {
    pub fn status(&self) -> Status {
        Status::new(self.commentary.headline.clone(), self.aside.or(self.commentary.detail.clone()))
    }
}

pub fn write(shown: Res<Shown>, evaluation: Res<Evaluation>, mut commentary: ResMut<Commentary>) {
    commentary.0 = match evaluation.fault_from(&shown) {
        _ if shown.seeks_turning_point => Status::new(say!("analysis-seeking"), Message::default()),
        Some(fault) => about_fault(&shown, &evaluation, fault),
        None => about_position(&shown, &evaluation),
    };
}

/// What the game's last move did.
pub fn last_move(game: &Game) -> Message {
    let Some((&last, earlier)) = game.moves().split_last() else { return Message::default() };
    let before = game.truncated(earlier.len());
    Message::sentences([reason::what_it_did(&before, last), explain_waiting(&before, &[last])])
}

fn about_fault(shown: &Shown, evaluation: &Evaluation, fault: &Judgement) -> Status {
    let is_yours = shown.analysis.lineup.is_you(fault.seat);
    let is_turning_point = evaluation.turning_point() == Some(shown.shared_moves);
    let headline = if is_turning_point { say!("analysis-turned-here") } else { fault.headline(is_yours) };
    let mut detail = vec![fault.cost(is_yours), fault.sentence.clone()];
    detail.push(explain_waiting(&shown.game, &[fault.played, fault.best]));
    if is_turning_point && fault.line.len() > 1 {
        detail.push(say!("analysis-follow-the-numbers"));
    }
    Status::new(headline, Message::sentences(detail))
}

fn about_position(shown: &Shown, evaluation: &Evaluation) -> Status {
    let game = &shown.game;
    if let Some(outcome) = game.outcome() {
        let mut detail = vec![last_move(game)];
        if evaluation.is_complete() && evaluation.turning_point().is_none() && *game == shown.analysis.game {
            detail.push(say!("analysis-flawless", loser = !outcome.winner));
        }
        return Status::new(say!("analysis-won", winner = outcome.winner), Message::sentences(detail));
    }
    if game.moves().is_empty() {
        return Status::new(say!("analysis-place-the-root"), say!("analysis-root-values"));
    }
    let headline = say!("analysis-to-move", mover = game.position().turn(), switch = game.can_swap());
    let standing = standing(shown, evaluation).map(Standing::message).unwrap_or_default();
    Status::new(headline, Message::sentences([last_move(game), standing]))
}

/// It agrees with the values on the board, unless the review has a proof.
fn standing(shown: &Shown, evaluation: &Evaluation) -> Option<Standing> {
    let reviewed = evaluation.standing(shown.shared_moves).filter(|_| !shown.is_variation());
    let surveyed = evaluation.survey.as_ref().map(Standing::of);
    reviewed.filter(|standing| standing.proven.is_some()).or(surveyed).or(reviewed)
}

/// A player can come to a review before any lesson has taught the word.
fn explain_waiting(game: &Game, named: &[Move]) -> Message {
    let waiting = waiting_squares(game.position());
    let is_named = named.iter().filter_map(|played| played.square()).any(|square| waiting.contains(square));
    if is_named { say!("analysis-waiting-move") } else { Message::default() }
}
