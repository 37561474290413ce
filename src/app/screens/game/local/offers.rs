//! The actions that a game on this device offers.

use super::{
    actions::{Change, NextPace, OpenReview, Resign},
    hint::AskForHint,
    opponent::StepOnce,
};
use crate::{
    app::{
        common::{Begin, Career, Setup},
        navigation::StartGame,
        session::{GameId, LiveGame, PlayMove, Player, Start},
        settings::{Settings, Toggle},
        ui::{Action, Icon, Key},
    },
    rules::Move,
    teaching::starts,
    words::{Message, say},
};

/// A game that has had help wins no star and is not rated, so it asks first while the game still counts.
pub fn as_help(action: Action, live: &LiveGame, title: Message) -> Action {
    let cost = if live.start() == Start::Convert { say!("game-convert-help") } else { say!("game-stops-counting") };
    if live.counts() { action.asking(title, cost) } else { action }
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

pub fn resign(live: &LiveGame) -> Action {
    let seat = live.game().seat_to_move();
    let winner = live.lineup().name(!seat);
    Action::new(say!("game-resign"), Resign(seat))
        .icon(Icon::Resign)
        .key('g')
        .destroying(say!("game-resign-question"), say!("game-resign-warning", name = winner))
        .enabled_if(live.awaits_human() && !live.game().moves().is_empty())
}

pub fn review(live: &LiveGame, settings: &Settings) -> Action {
    let game = live.game();
    // A review shows the owners, and the best moves.
    let may_peek = !game.moves().is_empty() && settings.is_on(Toggle::ShowOwners);
    let review = Action::new(say!("game-review"), OpenReview).icon(Icon::Review).key('v');
    as_help(review, live, say!("game-review-question")).enabled_if(!live.is_unaided && (game.is_over() || may_peek))
}

/// The same start, board and clock, from the other side. A position to convert keeps its sides.
pub fn rematch(live: &LiveGame, career: &Career) -> Action {
    let lineup = if live.start() == Start::Convert { live.players().into() } else { live.lineup().rematch() };
    let players = career.evened(lineup.players, live.game().size());
    let again = LiveGame::from_opening(live.opening(), live.start(), lineup.handed_to(players));
    Action::new(say!("game-rematch"), StartGame(again.timed(live.time_control))).icon(Icon::Again).key('a')
}

/// The game that follows one against the computer, with the same clock.
pub fn next_game(live: &LiveGame, computer: Player, career: &Career) -> Action {
    let journey = &career.journey;
    let size = live.game().size();
    let (label, setup) = match computer.level() {
        _ if live.start() == Start::Convert => {
            let is_repeat = starts::won_position(size, career.converted(size)) == live.opening();
            let label = if is_repeat { say!("game-same-position") } else { say!("game-next-position") };
            (label, Setup { players: live.players(), size, start: Start::Convert, clock: None })
        }
        Some(faced) => {
            let level = if journey.next_star(faced).is_some() { faced } else { journey.opponent() };
            (say!("game-play-next", name = level, board = journey.board(level)), career.next_step(level))
        }
        None => (say!("game-play-even-again"), career.next_game(computer, size)),
    };
    Action::new(label, Begin(Setup { clock: live.time_control, ..setup })).icon(Icon::Play)
}

pub fn turning_point() -> Action {
    Action::new(say!("game-turning-point"), OpenReview).icon(Icon::Review)
}
