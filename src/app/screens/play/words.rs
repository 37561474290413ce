//! What the status says during a game.

use super::{hint::Hint, tips::Tips};
use crate::{
    app::{
        board::insight,
        session::{LiveGame, Player},
        settings::{Settings, Toggle},
        ui::Words,
    },
    engine::Answer,
    rules::{Colour, Move, Seat, Square},
    teaching::{reason, review::Judgement},
};

pub fn during_play(live: &LiveGame, settings: &Settings, hint: &Hint, tips: &Tips) -> Words {
    let shows_owners = settings.is_on(Toggle::ShowOwners);
    let detail = match (hint.answer(), tips.words()) {
        (Some(answer), _) => advice(live, answer, shows_owners),
        _ if hint.is_wanted() => "Master is looking for a hint…".into(),
        (_, Some(tip)) if live.game().moves().is_empty() => tip.into(),
        (_, Some(tip)) => format!("{} {tip}", last_move(live, shows_owners)),
        _ if shows_owners && live.pending.is_none() => {
            format!("{} {}", last_move(live, true), root_holder(live)).trim_end().into()
        }
        _ => last_move(live, shows_owners),
    };
    Words::new(
        live.pending.map_or_else(|| call(live, settings), |square| pending_question(live, square, shows_owners)),
        detail,
    )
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
fn call(live: &LiveGame, settings: &Settings) -> String {
    let (game, lineup) = (live.game(), live.lineup());
    let (seat, colour) = (game.seat_to_move(), game.position().turn());
    let call = if lineup.is_you(seat) { "Your move".to_owned() } else { format!("{colour} to move") };
    let lit = if settings.is_on(Toggle::ColourBlind) { "dotted" } else { "green" };
    match lineup.players[seat] {
        Player::Computer(_) if live.paused && lineup.players.are_computers() => format!("Paused. {colour} is next."),
        Player::Computer(level) => format!("{level} is thinking…"),
        Player::Human if game.moves().is_empty() => format!("{call}: place the root on any square."),
        Player::Human if live.asks_switch() => format!("{call}: switch to Red, or stay Blue?"),
        Player::Human => format!("{call}: place on a {lit} square."),
    }
}

fn last_move(live: &LiveGame, shows_owners: bool) -> String {
    let (game, lineup) = (live.game(), live.lineup());
    let name = lineup.last_mover(!game.seat_to_move());
    match game.moves() {
        [Move::Place(root)] => format!("{name} placed the root on {root}."),
        [_, Move::Swap] => {
            let verb = if lineup.is_you(Seat::First) { "are" } else { "is" };
            format!("{name} switched to Red. {} {verb} Blue now.", lineup.name(Seat::First))
        }
        [earlier @ .., Move::Place(square)] => {
            let took = game.truncated(earlier.len()).position().root_owner() != game.position().root_owner();
            format!("{name} played {square}{}.", if took && shows_owners { " and took the root" } else { "" })
        }
        _ => "Whoever owns the root at the end wins.".into(),
    }
}

/// Why the root is whose it is, and what the other side must do about it.
fn root_holder(live: &LiveGame) -> String {
    let (game, position) = (live.game(), live.game().position());
    let Some((root, owner)) = position.root().zip(position.root_owner()) else { return String::new() };
    let is_to_take = live.lineup().is_you(game.seat_of(!owner)) && live.awaits_human();
    let (why, remedy) = match (owner, insight::deciding_children(position, root).count()) {
        (_, 0) => return String::new(),
        (Colour::Red, 1) => ("the root’s only branch", "Take it, or start another,"),
        (Colour::Red, _) => ("every branch of the root", "Take any one,"),
        (Colour::Blue, 1) => ("the lit branch", "Take it,"),
        (Colour::Blue, 2) => ("the two lit branches", "Take both,"),
        (Colour::Blue, _) => ("the lit branches", "Take them all,"),
    };
    let can_start_another = root.neighbours(game.size()).any(|square| position.check(square).is_ok());
    let remedy = if remedy.contains("another") && !can_start_another { "Take it," } else { remedy };
    if is_to_take {
        format!("{owner} owns {why}. {remedy} and the root is yours.")
    } else {
        format!("{owner} owns {why}.")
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

fn pending_question(live: &LiveGame, square: Square, shows_owners: bool) -> String {
    let position = live.game().position();
    match (position.root_owner(), position.after(square).ok().and_then(|after| after.root_owner())) {
        (None, _) => format!("Place the root on {square}?"),
        (Some(before), Some(owner)) if shows_owners => {
            format!("Place on {square}? {owner} would {} the root.", if before == owner { "keep" } else { "take" })
        }
        _ => format!("Place on {square}?"),
    }
}
