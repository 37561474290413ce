//! What the computer makes of the game, and of the position on the board.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{editing::GoTo, shown::Shown};
use crate::{
    app::computer::{Question, Reviewer, Thinker},
    engine::{Answer, Goal},
    teaching::review::{Judgement, Review, Standing},
};

const SURVEY_MILLIS: u32 = 1200;

#[derive(Resource, Default)]
pub struct Evaluation {
    review: Option<Review>,
    /// A value for each open square of the position on the board.
    pub survey: Option<Answer>,
}

impl Evaluation {
    pub fn is_complete(&self) -> bool {
        self.review.as_ref().is_some_and(Review::is_complete)
    }

    pub fn progress(&self) -> f32 {
        self.review.as_ref().map_or(0.0, Review::progress)
    }

    pub fn standing(&self, moves_played: usize) -> Option<Standing> {
        self.review.as_ref()?.standing(moves_played)
    }

    pub fn turning_point(&self) -> Option<usize> {
        self.review.as_ref()?.turning_point()
    }

    /// The marked moves that are known so far, in the order of play, each with its index.
    pub fn faults(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        self.review.iter().flat_map(Review::faults)
    }

    /// The game's move at this index, if the review marks it.
    pub fn fault(&self, index: usize) -> Option<&Judgement> {
        self.faults().find(|&(marked, _)| marked == index).map(|(_, fault)| fault)
    }

    /// The marked move that was played from the position shown.
    pub fn fault_from(&self, shown: &Shown) -> Option<&Judgement> {
        self.fault(shown.shared_moves).filter(|_| !shown.is_variation())
    }

    /// The faults to retry: the player's own, or both sides' if neither is the player's. A root has no one right
    /// answer, so it is left out.
    pub fn mistakes(&self, shown: &Shown) -> impl Iterator<Item = (usize, &Judgement)> + use<'_> {
        let yours = shown.analysis.lineup.your_seat();
        self.faults().filter(move |(index, fault)| *index > 0 && yours.is_none_or(|seat| seat == fault.seat))
    }
}

pub fn review(shown: Res<Shown>, mut evaluation: ResMut<Evaluation>, mut reviewer: Reviewer, mut commands: Commands) {
    let game = &shown.analysis.game;
    if evaluation.review.as_ref().is_some_and(|review| review.game() != game) {
        evaluation.review = None;
    }
    let unreviewed = (!evaluation.is_complete()).then(|| game.clone());
    // A review that was left starts again, and what it had found stays on screen until it catches up.
    if let Some(review) = reviewer.review(unreviewed, Review::new)
        && review.progress() > evaluation.progress()
    {
        evaluation.review = Some(review);
    }
    if shown.seeks_turning_point {
        let turning_point = evaluation.turning_point().map(|index| shown.analysis.node_after(index));
        if let Some(node) = turning_point.or(evaluation.is_complete().then_some(shown.node)) {
            commands.trigger(GoTo(node));
            commands.write_message(RequestRedraw);
        }
    }
}

pub fn survey(shown: Res<Shown>, mut evaluation: ResMut<Evaluation>, mut thinker: Thinker) {
    let is_wanted = !shown.game.is_over() && !shown.seeks_turning_point;
    let question =
        || Question { game: shown.game.clone(), goal: Goal::Survey, most_millis: SURVEY_MILLIS, pause: Duration::ZERO };
    let survey = thinker.answer(is_wanted.then(question));
    if evaluation.survey != survey {
        evaluation.survey = survey;
    }
}
