//! What a legal placement after the root does: one sentence that names its square, then up to two that say "it".

use crate::rules::{Position, Square, SquareSet};
use crate::teaching::tactics::{
    closed_by, is_dead_end, root_takers, settled_by, taken_by, waiting_squares, winning_squares,
};
use crate::words::{Argument, Message, say};

#[derive(Clone, Copy)]
pub enum Voice {
    /// Of a move that could be made.
    Now,
    Past,
    /// Of a better move, after the fault of another.
    Instead,
}

impl From<Voice> for Argument {
    fn from(voice: Voice) -> Self {
        Self::from(match voice {
            Voice::Now => "now",
            Voice::Past => "past",
            Voice::Instead => "instead",
        })
    }
}

/// With a warning, if the move lets the other side win at once.
pub fn fully(position: &Position, square: Square, voice: Voice) -> Message {
    let opponent = !position.turn();
    let win = position.after(square).ok().and_then(|after| winning_squares(&after, opponent).iter().next());
    let warning = win.map(|win| say!("reason-but-allows-win", opponent = opponent, win = win, voice = voice));
    Message::sentences([briefly(position, square, voice)].into_iter().chain(warning))
}

pub fn briefly(position: &Position, square: Square, voice: Voice) -> Message {
    let Ok(after) = position.after(square) else { return Message::default() };
    let first = main_point(position, square, &after, voice);
    let rest = if after.winner().is_some() { Vec::new() } else { side_effects(position, square, &after, voice) };
    Message::sentences([first].into_iter().chain(rest.into_iter().take(2)))
}

fn main_point(position: &Position, square: Square, after: &Position, voice: Voice) -> Message {
    let parent = position.parent(square).unwrap_or(square);
    match (after.winner(), taken_by(position, square)) {
        (Some(winner), _) if winner == position.turn() => say!("reason-wins", square = square, voice = voice),
        (Some(winner), _) => say!("reason-loses", square = square, winner = winner, voice = voice),
        _ if waiting_squares(position).contains(square) => say!("reason-waits", square = square, voice = voice),
        (None, Some(claimed)) if position.root() == Some(claimed) => {
            say!("reason-claims-root", square = square, voice = voice)
        }
        (None, Some(claimed)) => say!("reason-claims", square = square, claimed = claimed, voice = voice),
        (None, None) if position.root() == Some(parent) => {
            say!("reason-grows-from-root", square = square, voice = voice)
        }
        (None, None) => say!("reason-grows", square = square, parent = parent, voice = voice),
    }
}

/// The most telling first.
fn side_effects(position: &Position, square: Square, after: &Position, voice: Voice) -> Vec<Message> {
    let mover = position.turn();
    let opponent = !mover;
    let mut effects = Vec::new();

    let closed = closed_by(position, square);
    if !closed.is_empty() {
        effects.push(say!("reason-closes", squares = Message::list(closed.iter()), voice = voice));
    }
    let old_threats = winning_squares(position, mover);
    let threats: SquareSet = winning_squares(after, mover).iter().filter(|&win| !old_threats.contains(win)).collect();
    if !threats.is_empty() {
        effects.push(say!("reason-threatens", squares = Message::list(threats.iter()), voice = voice));
    }
    if let Some(win) = winning_squares(position, opponent).iter().next()
        && winning_squares(after, opponent).is_empty()
    {
        effects.push(say!("reason-stops", opponent = opponent, win = win, voice = voice));
    }
    if let Some(checker) = settled_by(position, square) {
        effects.push(say!("reason-settles", checker = checker, mover = mover, voice = voice));
    }
    if waiting_squares(position).contains(square) {
        let count = waiting_squares(after).len();
        effects.push(say!("reason-leaves-waiting", count = count, opponent = opponent, voice = voice));
    } else if after.root_owner() == Some(mover) && root_takers(after).is_empty() {
        effects.push(say!("reason-guards", opponent = opponent, voice = voice));
    }
    if effects.is_empty() && is_dead_end(position, square) {
        effects.push(say!("reason-opens-nothing", voice = voice));
    }
    effects
}
