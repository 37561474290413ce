//! True sentences about moves. They are made from the rules alone, so none says who wins in the long run.

mod count;
mod effect;
mod fault;
mod placement;

use self::{effect::Voice, fault::Contrast, placement::Placement};
pub use super::tactics::closed_by;
use super::tactics::{is_on_long_diagonal, taken_by};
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

/// Who made a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mover {
    /// The player who is spoken to.
    You,
    Named(Message),
}

/// A headline on the game's last move: "You claimed the root". It tells who has what, and is empty before any move.
pub fn last_move(game: &Game, mover: Mover) -> Message {
    let Some((&last, earlier)) = game.moves().split_last() else { return Message::default() };
    let before = game.truncated(earlier.len());
    let root = before.position().root();
    let you = mover == Mover::You;
    let name = match mover {
        Mover::You => Message::default(),
        Mover::Named(name) => name,
    };
    match last {
        Move::Swap => say!("reason-last-switched", you = you, name = name),
        Move::Resign => say!("reason-last-resigned", you = you, name = name),
        Move::Place(square) if root.is_none() => say!("reason-last-root", you = you, name = name, square = square),
        Move::Place(square) => match taken_by(before.position(), square) {
            Some(claimed) if Some(claimed) == root => say!("reason-last-claimed-root", you = you, name = name),
            Some(claimed) => say!("reason-last-claimed", you = you, name = name, claimed = claimed),
            None => say!("reason-last-played", you = you, name = name, square = square),
        },
    }
}

/// What is on a square, giving no owner away.
pub fn what_is_on(position: &Position, square: Square) -> Message {
    let is_touched = square.neighbours(position.size()).any(|next| position.colour(next).is_some());
    match (position.colour(square), position.parent(square)) {
        _ if position.root().is_none() => say!("reason-square-free", square = square),
        (Some(colour), Some(parent)) => {
            say!("reason-square-checker", square = square, red = colour == Colour::Red, parent = parent)
        }
        (Some(_), None) => say!("reason-square-root", square = square),
        (None, Some(parent)) => say!("reason-square-bud", square = square, parent = parent),
        (None, None) if is_touched => say!("reason-square-closed", square = square),
        (None, None) => say!("reason-square-apart", square = square),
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
