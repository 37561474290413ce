//! What the computer makes of the game, and of the position on the board.

use std::time::Duration;

use bevy::prelude::*;

use super::studies::{OpenStudy, Study};
use crate::{
    app::{
        computer::{Question, Reviewer, Thinker},
        frame::Step,
        navigation::Screen,
    },
    engine::{Answer, Goal},
    rules::Game,
    teaching::review::{Judgement, Review, Verdict},
};

const SURVEY_MILLIS: u32 = 1200;

#[derive(Resource, Default)]
pub struct Findings {
    pub review: Option<Review>,
    /// A value for each open square of the position on the board.
    pub survey: Option<Answer>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Findings>()
        .add_systems(Update, (review, survey).chain().in_set(Step::Act).run_if(in_state(Screen::Analysis)));
}

impl Findings {
    pub fn is_complete(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.next_job().is_none())
    }

    pub fn judgement(&self, index: usize) -> Option<Judgement> {
        self.review.as_ref()?.judgement(index)
    }

    /// The game's move at this index, if the review marks it.
    pub fn fault(&self, index: usize) -> Option<Judgement> {
        self.judgement(index).filter(|judgement| judgement.verdict != Verdict::Good)
    }

    /// The marked move that was played from this position.
    pub fn fault_from(&self, study: &Study, game: &Game) -> Option<Judgement> {
        self.fault(game.moves().len()).filter(|_| study.shared_moves(game) == game.moves().len())
    }

    pub fn turning_point(&self) -> Option<usize> {
        self.review.as_ref()?.turning_point()
    }

    /// The indexes of the marked moves: the one human's, or both sides' if there is no such player. A root has no one
    /// right answer, so it is left out.
    pub fn mistakes(&self, study: &Study) -> impl Iterator<Item = usize> {
        let is_own = |judgement: Judgement| study.lineup.players.solo().is_none_or(|(seat, _)| seat == judgement.seat);
        (1..study.game.moves().len()).filter(move |&index| self.fault(index).is_some_and(is_own))
    }
}

fn review(mut open: OpenStudy, mut findings: ResMut<Findings>, mut reviewer: Reviewer) {
    let Some((study, _)) = open.get() else { return };
    findings.review.take_if(|review| *review.game() != study.game);
    let unreviewed = (!findings.is_complete()).then(|| study.game.clone());
    // A review that was left starts again, and what it had found stays on screen until it catches up.
    if let Some(review) = reviewer.review(unreviewed, Review::new)
        && findings.review.as_ref().is_none_or(|known| known.progress() <= review.progress())
    {
        findings.review = Some(review);
    }
    if open.bookmark.seeks_turning_point && (findings.turning_point().is_some() || findings.is_complete()) {
        match findings.turning_point() {
            Some(index) => open.go(study.node_after(index)),
            None => open.bookmark.seeks_turning_point = false,
        }
    }
}

fn survey(open: OpenStudy, mut findings: ResMut<Findings>, mut thinker: Thinker) {
    let game = open
        .get()
        .map(|(study, node)| study.tree.game(node))
        .filter(|game| !game.is_over() && !open.bookmark.seeks_turning_point);
    findings.survey = thinker.answer(game.map(|game| Question {
        game,
        goal: Goal::Survey,
        most_millis: SURVEY_MILLIS,
        pause: Duration::ZERO,
    }));
}
