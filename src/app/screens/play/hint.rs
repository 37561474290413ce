//! Master's best move, for the position in which it was asked for.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        computer::{Question, Thinker},
        frame::Step,
        navigation::{CurrentGame, Screen},
        session::LiveGame,
        settings::Settings,
    },
    engine::{Answer, Goal},
    rules::Game,
};

#[derive(Resource, Default)]
pub struct Hint {
    /// The position, and whether Blue had chosen to stay.
    asked: Option<(Game, bool)>,
    answer: Option<Answer>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_systems(Update, think.in_set(Step::Act).run_if(in_state(Screen::Play)))
        .add_systems(OnExit(Screen::Play), |mut hint: ResMut<Hint>| *hint = default());
}

impl Hint {
    pub fn ask(&mut self, live: &mut LiveGame) {
        live.note_help();
        self.asked = Some((live.game().clone(), live.has_stayed()));
    }

    pub fn is_wanted(&self) -> bool {
        self.asked.is_some()
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }
}

fn think(current: CurrentGame, settings: Res<Settings>, mut hint: ResMut<Hint>, mut thinker: Thinker) {
    let live = current.get().map(|(_, live)| live).filter(|live| live.awaits_human() && live.is_helped());
    hint.asked.take_if(|(game, stayed)| live.is_none_or(|live| live.game() != game || live.has_stayed() != *stayed));
    hint.answer = thinker.answer(hint.asked.clone().map(|(game, stayed)| Question {
        game,
        // A Blue who has chosen to stay wants a square, not advice on the switch.
        goal: if stayed { Goal::Analyse } else { Goal::Hint },
        most_millis: settings.master_time.millis(),
        pause: Duration::ZERO,
    }));
}
