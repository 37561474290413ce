//! Master's best move, for the position in which it was asked for.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        computer::{Question, Thinker},
        navigation::{CurrentGame, Screen},
        screens::game::looking_back::LookingBack,
        session::LiveGame,
        settings::{Settings, Toggle},
    },
    engine::{Answer, Goal},
    rules::{Game, Move, Square},
    teaching::reason,
    words::{Message, say},
};

#[derive(Resource, Default)]
pub struct Hint {
    asked: Option<Asked>,
    answer: Option<Answer>,
}

#[derive(Clone, PartialEq)]
struct Asked {
    game: Game,
    has_stayed: bool,
}

#[derive(Event, Clone)]
pub struct AskForHint;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_observer(ask)
        .add_systems(OnExit(Screen::Play), |mut hint: ResMut<Hint>| *hint = default());
}

impl Asked {
    fn about(live: &LiveGame) -> Self {
        Self { game: live.game().clone(), has_stayed: live.has_stayed() }
    }
}

impl Hint {
    pub fn square(&self) -> Option<Square> {
        self.answer.as_ref()?.best.square()
    }

    pub fn words(&self, live: &LiveGame, settings: &Settings) -> Option<Message> {
        self.asked.as_ref()?;
        Some(self.answer.as_ref().map_or(say!("game-hint-coming"), |answer| advice(live, answer, settings)))
    }
}

fn ask(_: On<AskForHint>, mut current: CurrentGame, mut hint: ResMut<Hint>, mut looking_back: ResMut<LookingBack>) {
    current.change(LiveGame::note_help);
    hint.asked = current.get().map(|(_, live)| Asked::about(live));
    looking_back.0 = None;
}

pub fn think(current: CurrentGame, settings: Res<Settings>, mut hint: ResMut<Hint>, mut thinker: Thinker) {
    let live = current.get().map(|(_, live)| live).filter(|live| live.awaits_human() && live.is_helped());
    if hint.asked.is_some() && hint.asked != live.map(Asked::about) {
        *hint = default();
    }
    let answer = thinker.answer(hint.asked.clone().map(|Asked { game, has_stayed }| Question {
        game,
        // A Blue who has chosen to stay wants a square, not advice on the switch.
        goal: if has_stayed { Goal::Analyse } else { Goal::Hint },
        most_millis: settings.master_time.millis(),
        pause: Duration::ZERO,
    }));
    hint.map_unchanged(|hint| &mut hint.answer).set_if_neq(answer);
}

fn advice(live: &LiveGame, answer: &Answer, settings: &Settings) -> Message {
    let game = live.game();
    let turn = game.position().turn();
    let advice = match answer.best {
        Move::Swap => say!("game-hint-switch"),
        _ if live.asks_switch() => say!("game-hint-stay"),
        // With a switch to come, a proven root is a gift to whoever ends up with its good side.
        root if game.moves().is_empty() => return say!("game-hint-root", square = root),
        best if settings.is_on(Toggle::ShowOwners) => say!("game-hint-because", why = reason::why(game, best)),
        best => say!("game-hint-play", square = best),
    };
    let side = if answer.best == Move::Swap { !turn } else { turn };
    let proof =
        answer.proven.map(|winner| if winner == side { say!("game-hint-wins") } else { say!("game-hint-loses") });
    Message::sentences([advice].into_iter().chain(proof))
}
