//! What the review has to say of the move that was played from the position on the board.

use bevy::prelude::*;

use super::{evaluation::Evaluation, shown::Shown};
use crate::{
    rules::{Move, Square},
    teaching::review::{Cause, Judgement, Mark, Review},
};

/// A move is explained from the position in which it was made.
#[derive(Resource, Default)]
pub enum Moment {
    #[default]
    Ordinary,
    /// The root decided the game.
    DecisiveRoot(Square),
    Fault(Judgement),
    MadeItEasy {
        judged: Judgement,
        toughest: Square,
    },
    /// The only winning move, or its side's best.
    Praised(Judgement),
}

impl Moment {
    /// The move that should have been made.
    pub fn better_move(&self) -> Option<Move> {
        match self {
            Self::Fault(fault) => Some(fault.best),
            Self::MadeItEasy { toughest, .. } => Some(Move::Place(*toughest)),
            Self::Ordinary | Self::DecisiveRoot(_) | Self::Praised(_) => None,
        }
    }

    fn at(review: &Review, index: usize) -> Option<Self> {
        let judged = review.judgement(index)?;
        if index == 0 && review.cause() == Some(Cause::Root) {
            return judged.played.square().map(Self::DecisiveRoot);
        }
        let is_best = review.performance(judged.seat).is_some_and(|side| side.best_move == Some(index));
        match review.mark(index) {
            Some(Mark::Fault(_)) => Some(Self::Fault(judged)),
            Some(Mark::MadeItEasy) => Some(Self::MadeItEasy { judged, toughest: review.comparison(index)?.toughest? }),
            Some(Mark::OnlyWin) => Some(Self::Praised(judged)),
            None => is_best.then_some(Self::Praised(judged)),
        }
    }
}

pub fn find(shown: Res<Shown>, evaluation: Res<Evaluation>, mut moment: ResMut<Moment>) {
    let review = evaluation.review().filter(|_| !shown.is_variation());
    *moment = review.and_then(|review| Moment::at(review, shown.shared_moves)).unwrap_or_default();
}
