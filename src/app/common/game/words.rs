//! What the status says of the position, and of a person's turn.

use crate::{
    app::{
        board::insight,
        session::LiveGame,
        settings::{Settings, Toggle},
    },
    rules::{Colour, Move, Seat, Square},
};

/// What the person to move has to do.
pub fn call(live: &LiveGame, settings: &Settings) -> String {
    let game = live.game();
    let is_you = live.lineup().is_you(game.seat_to_move());
    let call = if is_you { "Your move".to_owned() } else { format!("{} to move", game.position().turn()) };
    let lit = if settings.is_on(Toggle::ColourBlind) { "dotted" } else { "green" };
    match live.pending {
        Some(square) => pending_question(live, square, settings.is_on(Toggle::ShowOwners)),
        None if game.moves().is_empty() => format!("{call}: place the root on any square."),
        None if live.asks_switch() => format!("{call}: switch to Red, or stay Blue?"),
        None => format!("{call}: place on a {lit} square."),
    }
}

/// The last move, and how the root stands after it.
pub fn situation(live: &LiveGame, shows_owners: bool) -> String {
    let holder = if shows_owners && live.pending.is_none() { root_holder(live) } else { String::new() };
    format!("{} {holder}", last_move(live, shows_owners)).trim_end().into()
}

pub fn last_move(live: &LiveGame, shows_owners: bool) -> String {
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
    let is_to_take = live.lineup().is_you(game.seat_of(!owner)) && position.turn() != owner;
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
