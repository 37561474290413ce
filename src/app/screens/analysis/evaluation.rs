//! What the computer makes of the game, and of the position on the board.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{editing::GoTo, shown::Shown};
use crate::{
    app::{
        computer::{Question, Reviewer, Thinker},
        navigation::MadeMistake,
    },
    engine::{Answer, Goal},
    teaching::review::{Judgement, Mark, Review, Standing},
};

const SURVEY_MILLIS: u32 = 1200;

#[derive(Resource, Default)]
pub struct Evaluation {
    review: Option<Review>,
    /// A value for each open square of the position on the board.
    pub survey: Option<Answer>,
}

impl Evaluation {
    /// As far as it has got.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn has_every_verdict(&self) -> bool {
        self.review.as_ref().is_some_and(Review::has_every_verdict)
    }

    pub fn is_complete(&self) -> bool {
        self.review.as_ref().is_some_and(Review::is_complete)
    }

    pub fn progress(&self) -> f32 {
        self.review.as_ref().map_or(0.0, Review::progress)
    }

    pub fn standing(&self, moves_played: usize) -> Option<Standing> {
        self.review.as_ref()?.standing(moves_played)
    }

    /// How many moves lead to the position that decided the game.
    pub fn key_position(&self) -> Option<usize> {
        self.review.as_ref()?.key_position()
    }

    /// The marks that are known so far, in the order of play, each with its move's index.
    pub fn marks(&self) -> impl Iterator<Item = (usize, Mark)> {
        self.review.iter().flat_map(Review::marks)
    }

    /// The faults to retry: the player's own, or both sides' if neither is the player's. A root has no one right
    /// answer, and a position that looked hopeless may have none, so those are left out.
    pub fn mistakes(&self, shown: &Shown) -> impl Iterator<Item = (usize, &Judgement)> + use<'_> {
        let yours = shown.analysis.lineup.your_seat();
        let faults = self.review.iter().flat_map(Review::faults);
        faults.filter(move |(index, fault)| {
            *index > 0 && fault.is_costly() && yours.is_none_or(|seat| seat == fault.seat)
        })
    }
}

pub fn review(shown: Res<Shown>, mut evaluation: ResMut<Evaluation>, mut reviewer: Reviewer, mut commands: Commands) {
    let game = &shown.analysis.game;
    if evaluation.review.as_ref().is_some_and(|review| review.game() != game) {
        evaluation.review = None;
    }
    let unreviewed = (!evaluation.is_complete()).then(|| game.clone());
    let given = shown.analysis.lineup.given_moves();
    // A review that was left starts again, and what it had found stays on screen until it catches up.
    if let Some(review) = reviewer.review(unreviewed, move |game| Review::new(game).after_opening(given))
        && review.progress() > evaluation.progress()
    {
        if review.has_every_verdict() && !evaluation.has_every_verdict() {
            proven_mistakes(&review, &shown).for_each(|mistake| commands.trigger(mistake));
        }
        evaluation.review = Some(review);
    }
    if shown.seeks_turning_point {
        let key_node = evaluation.key_position().map(|count| shown.analysis.node_after(count));
        if let Some(node) = key_node.or(evaluation.has_every_verdict().then_some(shown.node)) {
            commands.trigger(GoTo(node));
            commands.write_message(RequestRedraw);
        }
    }
}

/// The player's own placements that threw away a proven win.
fn proven_mistakes(review: &Review, shown: &Shown) -> impl Iterator<Item = MadeMistake> {
    review.faults().filter_map(move |(index, fault)| {
        let is_wanted = shown.analysis.lineup.is_you(fault.seat) && fault.lost_the_game;
        let winning = fault.played.square().and(fault.best.square()).filter(|_| is_wanted)?;
        Some(MadeMistake { before: review.game().truncated(index), winning })
    })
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
