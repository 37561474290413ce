//! The actions that a game on this device offers.

use super::{
    actions::{Change, NextPace, OpenReview},
    hint::AskForHint,
    opponent::StepOnce,
};
use crate::{
    app::{
        navigation::StartGame,
        session::{GameId, Lineup, LiveGame, PlayMove, Players},
        settings::{Settings, Toggle},
        ui::{Action, Icon, Key},
    },
    engine::Level,
    rules::{Game, Move},
    words::{Message, say},
};

/// Help takes a game off the ladder, so it asks first while the game still counts.
pub fn as_help(action: Action, live: &LiveGame, title: Message) -> Action {
    if live.counts() { action.asking(title, say!("game-stops-counting")) } else { action }
}

/// The answers to the question of the moment.
pub fn answers(id: GameId, live: &LiveGame) -> Vec<Action> {
    if live.asks_switch() {
        vec![
            Action::new(say!("game-switch"), PlayMove { game: id, played: Move::Swap }).key('s'),
            Action::new(say!("game-stay"), Change(LiveGame::stay_blue)).key('d'),
        ]
    } else if live.players().are_computers() {
        let pause = if live.paused { say!("game-resume") } else { say!("game-pause") };
        vec![
            Action::new(pause, Change(|live| live.paused ^= true)).with_id("game-pause").key('p').main_if(live.paused),
            Action::new(say!("game-step"), StepOnce).key('s'),
        ]
    } else {
        Vec::new()
    }
}

pub fn pace(settings: &Settings) -> Action {
    Action::new(say!("game-pace", pace = settings.pace.label()), NextPace).icon(Icon::Pace).key('a')
}

pub fn undo(live: &LiveGame) -> Action {
    let undo = Action::new(say!("game-undo"), Change(LiveGame::undo)).icon(Icon::Undo).key('u').key(Key::Undo);
    // Cancelling a choice that is not yet a move is free.
    let is_free = live.pending.is_some() || live.has_stayed();
    if is_free { undo } else { as_help(undo, live, say!("game-undo-question")) }.enabled_if(live.can_undo())
}

pub fn redo() -> Action {
    Action::new(say!("game-redo"), Change(LiveGame::redo)).icon(Icon::Redo).key('y').key(Key::Redo)
}

pub fn hint(live: &LiveGame) -> Action {
    let hint = Action::new(say!("game-hint"), AskForHint).icon(Icon::Hint).key('h');
    as_help(hint, live, say!("game-hint-question")).enabled_if(live.awaits_human() && !live.is_unaided)
}

pub fn resign(id: GameId, live: &LiveGame) -> Action {
    let winner = live.lineup().name(!live.game().seat_to_move());
    Action::new(say!("game-resign"), PlayMove { game: id, played: Move::Resign })
        .icon(Icon::Resign)
        .key('g')
        .asking(say!("game-resign-question"), say!("game-resign-warning", name = winner))
        .enabled_if(live.awaits_human() && !live.game().moves().is_empty())
}

pub fn review(live: &LiveGame, settings: &Settings) -> Action {
    let game = live.game();
    // A review shows the owners, and the best moves.
    let may_peek = !game.moves().is_empty() && settings.is_on(Toggle::ShowOwners);
    let review = Action::new(say!("game-review"), OpenReview).icon(Icon::Review).key('v');
    as_help(review, live, say!("game-review-question")).enabled_if(!live.is_unaided && (game.is_over() || may_peek))
}

pub fn rematch(live: &LiveGame) -> Action {
    Action::new(say!("game-rematch"), another_game(live, live.lineup().rematch())).icon(Icon::Again).key('a')
}

pub fn next_opponent(live: &LiveGame, level: Level) -> Action {
    let start = another_game(live, Players::against(level).into());
    Action::new(say!("game-play-next", name = level), start).icon(Icon::Play)
}

pub fn turning_point() -> Action {
    Action::new(say!("game-turning-point"), OpenReview).icon(Icon::Review)
}

/// On this game's board, and with its clock.
fn another_game(live: &LiveGame, lineup: Lineup) -> StartGame {
    StartGame(LiveGame::starting_from(Game::new(live.game().size()), lineup).timed(live.time_control))
}
