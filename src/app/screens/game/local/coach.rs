//! The optional coach, who holds play when the player throws away a proven win, or is about to lose on the spot.

use bevy::prelude::*;

use crate::{
    app::{
        computer::Reviewer,
        navigation::CurrentGame,
        session::{LiveGame, PlayMove, Player},
        settings::{Settings, Toggle},
        ui::{Action, Icon, widgets::Status},
    },
    rules::{Game, Move, Square},
    teaching::review::Review,
    words::{Message, say},
};

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Coach {
    /// The game whose last move has been let through.
    passed: Option<Game>,
    is_looking: bool,
    warning: Option<Warning>,
}

#[derive(Clone, PartialEq)]
pub enum Warning {
    /// The move has been made, and the computer waits.
    ThrewAwayAWin(Move),
    /// The move would end this game, so it has not been made.
    LosesAtOnce(Box<Game>, Square),
}

#[derive(Event, Clone)]
struct TakeBack;

#[derive(Event, Clone)]
struct PlayOn;

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>().add_observer(take_back).add_observer(play_on);
}

impl Coach {
    pub fn holds_play(&self) -> bool {
        self.is_looking || self.warning.is_some()
    }

    pub fn warning(&self) -> Option<&Warning> {
        self.warning.as_ref()
    }

    /// Warns of a move that loses to the computer on the spot, unless every move does. Returns whether it did.
    pub fn stops(&mut self, live: &LiveGame, square: Square) -> bool {
        let position = live.game().position();
        let loses = |square| position.after(square).is_ok_and(|after| after.winner() == Some(!position.turn()));
        let stops = live.players().solo().is_some() && loses(square) && !position.legal_squares().iter().all(loses);
        if stops {
            self.warning = Some(Warning::LosesAtOnce(live.game().clone().into(), square));
        }
        stops
    }

    fn having_passed(game: &Game) -> Self {
        Self { passed: Some(game.clone()), ..default() }
    }
}

impl Warning {
    pub fn status(&self, live: &LiveGame, settings: &Settings) -> Status {
        let cost = if live.counts() { say!("game-coach-cost") } else { Message::default() };
        match *self {
            Self::ThrewAwayAWin(played) => {
                let headline = say!("game-coach-threw-away", switch = played == Move::Swap, square = played);
                let why = settings.is_on(Toggle::ShowOwners).then(|| say!("game-coach-had-a-win"));
                Status::new(headline, Message::sentences(why.into_iter().chain([cost])))
            }
            Self::LosesAtOnce(_, square) => {
                let detail = Message::sentences([say!("game-coach-other-moves"), cost]);
                Status::new(say!("game-coach-loses", square = square), detail)
            }
        }
    }

    pub fn answers(&self) -> Vec<Action> {
        vec![
            Action::new(say!("game-take-back"), TakeBack).icon(Icon::Undo).main(),
            Action::new(say!("game-play-on"), PlayOn).key('x'),
        ]
    }

    pub fn held_back(&self) -> Option<Square> {
        match *self {
            Self::ThrewAwayAWin(_) => None,
            Self::LosesAtOnce(_, square) => Some(square),
        }
    }
}

pub fn check(mut current: CurrentGame, settings: Res<Settings>, mut coach: ResMut<Coach>, mut reviewer: Reviewer) {
    if let Some(Warning::LosesAtOnce(game, _)) = &coach.warning {
        let is_warned = |live: &LiveGame| live.awaits_human() && *live.game() == **game;
        if current.get().is_some_and(|(_, live)| is_warned(live)) {
            return;
        }
        // To walk away from the warning is to take the move back.
        current.games.live.values_mut().filter(|live| is_warned(live)).for_each(LiveGame::note_help);
    }
    let live = current.get().map(|(_, live)| live);
    let live = live.filter(|live| settings.is_on(Toggle::Coach) && live.players().solo().is_some());
    // A root cannot throw a win away, since a winning root is simply switched.
    let has_just_moved =
        |live: &&LiveGame| matches!(live.mover(), Some(Player::Computer(_))) && live.game().moves().len() > 1;
    let game = live.filter(has_just_moved).map(LiveGame::game).filter(|&game| coach.passed.as_ref() != Some(game));
    let review = reviewer.review(game.cloned(), Review::of_last_move).filter(|review| review.next_job().is_none());
    let passed = coach.passed.clone();
    coach.set_if_neq(match review {
        None => Coach { passed, is_looking: game.is_some(), warning: None },
        Some(review) => match review.judgement(review.game().moves().len() - 1).filter(|judged| judged.lost_the_game) {
            Some(judged) => Coach { passed, is_looking: false, warning: Some(Warning::ThrewAwayAWin(judged.played)) },
            None => Coach::having_passed(review.game()),
        },
    });
}

fn take_back(_: On<TakeBack>, mut current: CurrentGame, mut coach: ResMut<Coach>) {
    match coach.warning.take() {
        Some(Warning::ThrewAwayAWin(_)) => current.change(LiveGame::undo),
        Some(Warning::LosesAtOnce(..)) => current.change(LiveGame::note_help),
        None => {}
    }
}

fn play_on(_: On<PlayOn>, current: CurrentGame, mut coach: ResMut<Coach>, mut commands: Commands) {
    let Some((game, live)) = current.get() else { return };
    if let Some(square) = coach.warning().and_then(Warning::held_back) {
        commands.trigger(PlayMove { game, played: Move::Place(square) });
    }
    *coach = Coach::having_passed(live.game());
}
