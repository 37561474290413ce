//! The optional coach, who holds play when the player throws away a proven win, or is about to lose on the spot.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        computer::Reviewer,
        navigation::{CurrentGame, MadeMistake},
        save::{AppSave, Saved},
        session::{LiveGame, PlayMove},
        settings::{Settings, Toggle},
        ui::{Action, Icon, widgets::Status},
    },
    rules::{Game, Move, Square},
    teaching::{
        reason,
        review::{Judgement, Review},
    },
    words::{Message, say},
};

#[derive(Resource, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Coach {
    /// It is saved, so that a reload is no way to take the move back for nothing.
    held_back: Option<HeldBack>,
    /// The game whose last move has been let through.
    #[serde(skip)]
    passed: Option<Game>,
    #[serde(skip)]
    is_looking: bool,
    /// The move has been made, and the computer waits. After a reload the coach finds it again.
    #[serde(skip)]
    thrown_win: Option<Judgement>,
}

/// A move that would end this game, and so has not been made.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct HeldBack(Game, Square);

pub enum Warning<'a> {
    ThrewAwayAWin(&'a Judgement),
    LosesAtOnce(Square),
}

impl Saved for Coach {
    const KEY: &str = "coach";
    const IS_LOCAL: bool = true;
}

#[derive(Event, Clone)]
struct TakeBack;

#[derive(Event, Clone)]
struct PlayOn;

pub fn plugin(app: &mut App) {
    app.save::<Coach>().add_observer(take_back).add_observer(play_on);
}

impl Coach {
    pub fn holds_play(&self) -> bool {
        self.is_looking || self.warning().is_some()
    }

    pub fn warning(&self) -> Option<Warning<'_>> {
        let held_back = self.held_back.as_ref().map(|&HeldBack(_, square)| Warning::LosesAtOnce(square));
        held_back.or(self.thrown_win.as_ref().map(Warning::ThrewAwayAWin))
    }

    /// Warns of a move that loses to the computer on the spot, unless every move does. Returns whether it did.
    pub fn stops(&mut self, live: &LiveGame, square: Square) -> bool {
        let position = live.game().position();
        let loses = |square| position.after(square).is_ok_and(|after| after.winner() == Some(!position.turn()));
        let stops = live.players().solo().is_some() && loses(square) && !position.legal_squares().iter().all(loses);
        if stops {
            self.held_back = Some(HeldBack(live.game().clone(), square));
        }
        stops
    }

    /// Whether the player has just made a move against the computer that has yet to be let through.
    fn must_check(&self, live: &LiveGame) -> bool {
        let game = live.game();
        let has_just_moved = live.players().solo().is_some() && live.has_begun() && !live.awaits_human();
        // A root cannot throw a win away, since a winning root is simply switched.
        let is_root = game.moves().len() == 1;
        has_just_moved && !is_root && !game.is_over() && self.passed.as_ref() != Some(game)
    }

    fn having_passed(game: &Game) -> Self {
        Self { passed: Some(game.clone()), ..default() }
    }
}

impl Warning<'_> {
    pub fn status(&self, live: &LiveGame, settings: &Settings) -> Status {
        let cost = if live.counts() { say!("game-coach-cost") } else { Message::default() };
        match *self {
            Self::ThrewAwayAWin(judged) => {
                let played = judged.played;
                let headline = say!("game-coach-threw-away", switch = played == Move::Swap, square = played);
                // A reason speaks of who has which checker.
                let why = settings.is_on(Toggle::ShowOwners).then(|| why_it_loses(live.game(), judged));
                Status::new(headline, Message::sentences(why.into_iter().chain([cost])))
            }
            Self::LosesAtOnce(square) => {
                let why = reason::why(live.game(), Move::Place(square));
                let detail = Message::sentences([why, say!("game-coach-other-moves"), cost]);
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
            Self::LosesAtOnce(square) => Some(square),
        }
    }
}

/// The fault of the game's last move. It leaves the winning move for the player to find, if the rules allow.
fn why_it_loses(game: &Game, judged: &Judgement) -> Message {
    let before = game.truncated(game.moves().len().saturating_sub(1));
    let fault = reason::fault(&before, judged.played, judged.best, judged.reply);
    match judged.reply {
        _ if !fault.is_empty() => Message::sentences([fault, say!("game-coach-had-a-win")]),
        Some(reply) => say!("game-coach-refutes", reply = reply),
        None => say!("game-coach-had-a-win"),
    }
}

pub fn check(
    mut current: CurrentGame,
    settings: Res<Settings>,
    mut coach: ResMut<Coach>,
    mut reviewer: Reviewer,
    mut commands: Commands,
) {
    if let Some(HeldBack(game, _)) = &coach.held_back {
        let is_warned = |live: &LiveGame| live.awaits_human() && *live.game() == *game;
        if current.get().is_some_and(|(_, live)| is_warned(live)) {
            return;
        }
        // To walk away from the warning is to take the move back.
        current.games.live.values_mut().filter(|live| is_warned(live)).for_each(LiveGame::note_help);
    }
    let live = current.get().map(|(_, live)| live);
    let game = live.filter(|live| settings.is_on(Toggle::Coach) && coach.must_check(live)).map(LiveGame::game);
    let review = reviewer.review(game.cloned(), Review::of_last_move).filter(|review| review.next_job().is_none());
    let passed = coach.passed.clone();
    let Some(review) = review else {
        coach.set_if_neq(Coach { passed, is_looking: game.is_some(), ..default() });
        return;
    };
    let index = review.game().moves().len() - 1;
    let Some(judged) = review.judgement(index).filter(|judged| judged.lost_the_game) else {
        coach.set_if_neq(Coach::having_passed(review.game()));
        return;
    };
    let winning = judged.played.square().and(judged.best.square());
    let is_news = coach.set_if_neq(Coach { passed, thrown_win: Some(judged), ..default() });
    if let Some(winning) = winning.filter(|_| is_news) {
        commands.trigger(MadeMistake { before: review.game().truncated(index), winning });
    }
}

fn take_back(_: On<TakeBack>, mut current: CurrentGame, mut coach: ResMut<Coach>) {
    if coach.held_back.take().is_some() {
        current.change(LiveGame::note_help);
    } else if coach.thrown_win.take().is_some() {
        current.change(LiveGame::undo);
    }
}

fn play_on(_: On<PlayOn>, current: CurrentGame, mut coach: ResMut<Coach>, mut commands: Commands) {
    let Some((game, live)) = current.get() else { return };
    if let Some(square) = coach.warning().and_then(|warning| warning.held_back()) {
        commands.trigger(PlayMove { game, played: Move::Place(square) });
    }
    *coach = Coach::having_passed(live.game());
}
