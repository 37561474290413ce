//! Which signs lie on which squares: those that the screen asks for, and those of the player's aids.

use super::{
    art::Sign,
    view::{BoardView, Focus, Taps},
};
use crate::{
    app::settings::{Settings, Toggle},
    rules::{Move, Square},
    teaching::tactics,
};

pub fn signs(view: &BoardView, pending: Option<Square>, focus: &Focus, settings: &Settings) -> Vec<(Square, Sign)> {
    let position = view.game.position();
    let may_place = view.taps == Taps::Place;
    let aimed = focus.pointed().filter(|&square| may_place && position.check(square).is_ok());
    let ghosts = [position.turn(), !position.turn()].map(Sign::Ghost);
    let mut signs: Vec<_> = view.line.iter().copied().zip(ghosts.into_iter().cycle()).collect();
    signs.extend(aimed.filter(|square| !view.line.contains(square)).map(|square| (square, ghosts[0])));
    let advised = view.hint.or(view.line.first().copied());
    signs.extend(advised.map(|square| (square, Sign::Hint)));

    let aid = |toggle| may_place && !view.is_quiz && settings.is_on(toggle);
    if aid(Toggle::MarkRootTakers) && !view.hides_owners {
        signs.extend(tactics::root_takers(position).iter().map(|square| (square, Sign::Star)));
    }
    if let Some(closer) = pending.or(aimed).filter(|_| aid(Toggle::ShowClosing)).or(advised) {
        signs.extend(tactics::closed_by(position, closer).iter().map(|square| (square, Sign::Cross)));
    }
    // A game is often won by closing the last square that could have saved it.
    if let [earlier @ .., Move::Place(last)] = view.game.moves()
        && position.winner().is_some()
    {
        let closed = tactics::closed_by(view.game.truncated(earlier.len()).position(), *last);
        signs.extend(closed.iter().map(|square| (square, Sign::Cross)));
    }
    signs.extend(view.crossed.iter().map(|&square| (square, Sign::Cross)));
    signs.retain(|&(square, _)| pending != Some(square));
    signs.extend(queue_signs(view, pending, focus));
    // A ring or a cross already picks its square out. Lit as well, a bud that a hint closes would look like the hint.
    let is_marked = |square| [Sign::Hint, Sign::Cross].iter().any(|&sign| signs.contains(&(square, sign)));
    let mut lit = view.lit.clone();
    lit.retain(|&square| position.size().contains(square) && pending != Some(square) && !is_marked(square));
    signs.extend(lit.into_iter().map(|square| (square, Sign::Lit)));
    for mirror in &view.diagonals {
        signs.extend(mirror.squares().map(|square| (square, Sign::Diagonal { rises: mirror.starts_at_a1 })));
    }
    signs.extend(focus.cursor.map(|square| (square, Sign::Cursor)));
    signs
}

/// Faint checkers of the side that is waiting. The one that it has chosen has a ring.
fn queue_signs(view: &BoardView, pending: Option<Square>, focus: &Focus) -> Vec<(Square, Sign)> {
    let position = view.game.position();
    let aimed = pending.or(focus.pointed()).filter(|_| view.taps == Taps::Queue);
    let aimed = aimed.filter(|&square| position.check(square).is_ok() && view.queued != Some(square));
    let ghosts = aimed.into_iter().chain(view.queued).map(|square| (square, Sign::Ghost(!position.turn())));
    ghosts.chain(view.queued.map(|square| (square, Sign::Hint))).collect()
}
