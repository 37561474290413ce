//! The optional coach, who holds the computer back when the player has thrown away a proven win.

use bevy::prelude::*;

use crate::{
    app::{
        computer::Reviewer,
        frame::Step,
        navigation::{CurrentGame, Screen},
        session::{LiveGame, Player},
        settings::{Settings, Toggle},
    },
    rules::Game,
    teaching::review::{Judgement, Review},
};

#[derive(Resource, Default)]
pub struct Coach {
    /// The game whose last move has been let through.
    passed: Option<Game>,
    is_looking: bool,
    warning: Option<Judgement>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>().add_systems(Update, check.in_set(Step::Act).run_if(in_state(Screen::Play)));
}

impl Coach {
    pub fn holds_play(&self) -> bool {
        self.is_looking
    }

    pub fn warning(&self) -> Option<&Judgement> {
        self.warning.as_ref()
    }

    pub fn let_through(&mut self, game: &Game) {
        *self = Self { passed: Some(game.clone()), ..default() };
    }
}

pub fn check(current: CurrentGame, settings: Res<Settings>, mut coach: ResMut<Coach>, mut reviewer: Reviewer) {
    // A root cannot throw a win away, since a winning root is simply switched.
    let has_just_moved = |live: &&LiveGame| {
        live.players().solo().is_some()
            && matches!(live.mover(), Some(Player::Computer(_)))
            && live.game().moves().len() > 1
    };
    let game = current.get().map(|(_, live)| live).filter(has_just_moved).map(LiveGame::game);
    let game = game.filter(|&game| settings.is_on(Toggle::Coach) && coach.passed.as_ref() != Some(game));
    let review = reviewer.review(game.cloned(), Review::of_last_move).filter(|review| review.next_job().is_none());
    let judgement = review.as_ref().and_then(|review| review.judgement(review.game().moves().len() - 1));
    (coach.is_looking, coach.warning) = (game.is_some(), judgement.filter(|judgement| judgement.lost_the_game));
    if let Some(review) = review.filter(|_| coach.warning.is_none()) {
        coach.let_through(review.game());
    }
}
