//! True sentences about moves. They are made from the rules alone, so none says who wins in the long run.

mod count;
mod effect;
mod fault;
mod placement;

pub use self::effect::Voice;
use self::{fault::Contrast, placement::Placement};
use super::tactics::{is_on_long_diagonal, is_untouched};
use crate::rules::{Colour, Game, Move, Position, Square};
use crate::words::{Message, say};

/// What a move would do in this game.
///
/// ```
/// use qbf::{rules::{Game, Size}, teaching::reason::why};
///
/// let game = Game::from_moves(Size::Seven, ["b2".parse()?, "b3".parse()?])?;
/// assert_eq!(why(&game, "c3".parse()?).to_string(), "c3 claims the root. It closes c2.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn why(game: &Game, played: Move) -> Message {
    describe(game, played, Voice::Now)
}

/// The same in the past tense, for a move that was made in this game.
pub fn what_it_did(game: &Game, played: Move) -> Message {
    describe(game, played, Voice::Past)
}

/// What a placement after the root does, in at most two sentences, for where there is more to say beside it.
pub fn gist(game: &Game, played: Move, voice: Voice) -> Message {
    placement(game, played).map(|placement| effect::with_side_effects(&placement, voice, 1)).unwrap_or_default()
}

/// How a move that was made fell short of a better one, and what that one does instead. Whatever it says of either
/// is false of the other. `reply` is the opponent's best answer to the move that was made.
pub fn why_not(game: &Game, played: Move, better: Move, reply: Option<Square>) -> Message {
    match (contrast(game, played, better, reply), played, placement(game, better)) {
        (Some(contrast), ..) => contrast.in_full(),
        (None, Move::Resign, Some(better)) => {
            Message::sentences([what_it_did(game, played), effect::briefly(&better, Voice::Instead)])
        }
        _ => wrong_colour(game, played, better).unwrap_or_else(|| what_it_did(game, played)),
    }
}

/// The first half of [`why_not`], for a player who is still to find the better move. It names that square only if
/// the opponent goes on to play there, and is empty where the rules show no such fault.
pub fn fault(game: &Game, played: Move, better: Move, reply: Option<Square>) -> Message {
    let of_placement = contrast(game, played, better, reply).map(|contrast| contrast.fault());
    of_placement.or_else(|| wrong_colour(game, played, better)).unwrap_or_default()
}

fn placement(game: &Game, played: Move) -> Option<Placement<'_>> {
    Placement::new(game.position(), played.square().filter(|_| !game.is_over())?)
}

fn contrast(game: &Game, played: Move, better: Move, reply: Option<Square>) -> Option<Contrast<'_>> {
    let contrast = Contrast { played: placement(game, played)?, better: placement(game, better)?, reply };
    (played != better).then_some(contrast)
}

/// The fault of switching, or of not switching.
fn wrong_colour(game: &Game, played: Move, better: Move) -> Option<Message> {
    let root = game.position().root().filter(|_| is_legal(game, played) && is_legal(game, better))?;
    let diagonal = is_on_long_diagonal(game.size(), root);
    match (played, better) {
        (Move::Place(square), Move::Swap) => {
            Some(say!("reason-missed-switch", square = square, root = root, diagonal = diagonal))
        }
        (Move::Swap, Move::Place(square)) => {
            Some(say!("reason-wrong-switch", square = square, root = root, diagonal = diagonal))
        }
        _ => None,
    }
}

/// What is on a square, giving no owner away.
pub fn what_is_on(position: &Position, square: Square) -> Message {
    match (position.colour(square), position.parent(square)) {
        _ if position.root().is_none() => say!("reason-square-free", square = square),
        (Some(colour), Some(parent)) => {
            say!("reason-square-checker", square = square, red = colour == Colour::Red, parent = parent)
        }
        (Some(_), None) => say!("reason-square-root", square = square),
        (None, Some(parent)) => say!("reason-square-bud", square = square, parent = parent),
        (None, None) if is_untouched(position, square) => say!("reason-square-apart", square = square),
        (None, None) => say!("reason-square-closed", square = square),
    }
}

fn describe(game: &Game, played: Move, voice: Voice) -> Message {
    if !is_legal(game, played) {
        return say!("reason-illegal", played = played);
    }
    if let Some(placement) = placement(game, played) {
        return effect::fully(&placement, voice);
    }
    let position = game.position();
    let diagonal = |root| is_on_long_diagonal(game.size(), root);
    match (played, position.root()) {
        (Move::Place(root), _) => say!("reason-root", root = root, diagonal = diagonal(root)),
        (Move::Swap, Some(root)) => say!("reason-switch", root = root, diagonal = diagonal(root), voice = voice),
        _ => say!("reason-resign", mover = position.turn(), voice = voice),
    }
}

fn is_legal(game: &Game, played: Move) -> bool {
    game.clone().play(played).is_ok()
}
