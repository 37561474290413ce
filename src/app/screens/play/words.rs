//! What the status says during a game.

use super::{hint::Hint, tips::Tips};
use crate::{
    app::{
        common::game::words::{call, last_move, situation},
        old_ui::Words,
        session::{LiveGame, Player},
        settings::{Settings, Toggle},
    },
    engine::Answer,
    rules::Move,
    teaching::{reason, review::Judgement},
};

pub fn during_play(live: &LiveGame, settings: &Settings, hint: &Hint, tips: &Tips) -> Words {
    let shows_owners = settings.is_on(Toggle::ShowOwners);
    let detail = match (hint.answer(), tips.words()) {
        (Some(answer), _) => advice(live, answer, shows_owners),
        _ if hint.is_wanted() => "Master is looking for a hint…".into(),
        (_, Some(tip)) if live.game().moves().is_empty() => tip.into(),
        (_, Some(tip)) => format!("{} {tip}", last_move(live, shows_owners)),
        _ => situation(live, shows_owners),
    };
    Words::new(headline(live, settings), detail)
}

pub fn coach_warning(judgement: &Judgement, settings: &Settings) -> Words {
    let why =
        if settings.is_on(Toggle::ShowOwners) { "You had a proven win, and now the computer has one." } else { "" };
    let played = if judgement.played == Move::Swap { "The switch".into() } else { judgement.played.to_string() };
    Words::new(
        format!("{played} throws away a win."),
        format!("{why} If you take it back, this game counts as helped.").trim(),
    )
}

/// What happens next.
fn headline(live: &LiveGame, settings: &Settings) -> String {
    let (game, lineup) = (live.game(), live.lineup());
    let (seat, colour) = (game.seat_to_move(), game.position().turn());
    match lineup.players[seat] {
        Player::Computer(_) if live.paused && lineup.players.are_computers() => format!("Paused. {colour} is next."),
        Player::Computer(level) => format!("{level} is thinking…"),
        Player::Human => call(live, settings),
    }
}

fn advice(live: &LiveGame, answer: &Answer, shows_owners: bool) -> String {
    let (game, turn) = (live.game(), live.game().position().turn());
    let (advice, side) = match answer.best {
        Move::Swap => ("switch to Red.".to_owned(), !turn),
        _ if live.asks_switch() => ("stay Blue.".to_owned(), turn),
        best if shows_owners && !game.moves().is_empty() => (format!("play {best}. {}", reason::why(game, best)), turn),
        best => (format!("play {best}."), turn),
    };
    let proof = match answer.proven {
        // With a switch to come, a proven root is a gift to whoever ends up with its good side.
        _ if game.moves().is_empty() => " It allows for the switch.",
        Some(winner) if winner == side => " That is a proven win.",
        Some(_) => " The game is a proven loss, and this resists best.",
        None => "",
    };
    format!("Hint: {advice}{proof}")
}
