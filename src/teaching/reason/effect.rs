//! What a placement does: one sentence that names its square, then up to two that say "it".

use super::placement::Placement;
use crate::rules::{Square, SquareSet};
use crate::teaching::tactics::{is_dead_end, settled_by, taken_by, waiting_squares, winning_squares};
use crate::words::{Argument, Message, say};

const MOST_SIDE_EFFECTS: usize = 2;

/// The tense in which a move is told.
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

#[derive(Clone, Copy)]
enum Effect {
    Wins,
    Loses,
    Waits,
    Claims(Square),
    GrowsFrom(Square),
    Closes(SquareSet),
    Threatens(SquareSet),
    Stops(Square),
    Settles(Square),
    LeavesBuds(usize),
    Guards,
    OpensNothing,
}

/// With a warning, if the move lets the other side win at once.
pub fn fully(placement: &Placement, voice: Voice) -> Message {
    let warn = |win| say!("reason-but-allows-win", opponent = placement.opponent(), win = win, voice = voice);
    Message::sentences([briefly(placement, voice), placement.allowed_win().map(warn).unwrap_or_default()])
}

pub fn briefly(placement: &Placement, voice: Voice) -> Message {
    with_side_effects(placement, voice, MOST_SIDE_EFFECTS)
}

pub fn with_side_effects(placement: &Placement, voice: Voice, most: usize) -> Message {
    let side_effects = side_effects(placement).into_iter().take(most);
    let effects = [main_point(placement)].into_iter().chain(side_effects);
    Message::sentences(effects.map(|effect| effect.message(placement, voice)))
}

/// What the better move does and the other does not. It is empty if the rules show nothing.
pub fn merits(better: &Placement, other: &Placement, voice: Voice) -> Message {
    let main = main_point(better).unlike(other).filter(|main| !matches!(main, Effect::GrowsFrom(_)));
    let rest = side_effects(better).into_iter().filter_map(|effect| effect.unlike(other)).take(MOST_SIDE_EFFECTS);
    let rest = Message::sentences(rest.map(|effect| effect.message(better, voice)));
    match main {
        Some(main) => Message::sentences([main.message(better, voice), rest]),
        None if rest.is_empty() => rest,
        None => Message::sentences([say!("reason-is-better", square = better.square), rest]),
    }
}

fn main_point(placement: &Placement) -> Effect {
    let Placement { before, square, .. } = *placement;
    match taken_by(before, square) {
        _ if placement.wins() => Effect::Wins,
        _ if placement.loses() => Effect::Loses,
        _ if placement.waits() => Effect::Waits,
        Some(claimed) => Effect::Claims(claimed),
        None => Effect::GrowsFrom(before.parent(square).unwrap_or(square)),
    }
}

/// The most telling first.
fn side_effects(placement: &Placement) -> Vec<Effect> {
    let Placement { before, square, ref after } = *placement;
    if after.winner().is_some() {
        return Vec::new();
    }
    let threats = |position| winning_squares(position, placement.mover());
    let stopped = winning_squares(before, placement.opponent()).iter().next();
    let effects = [
        Some(placement.closed()).filter(|closed| !closed.is_empty()).map(Effect::Closes),
        without(threats(after), threats(before)).map(Effect::Threatens),
        stopped.filter(|_| placement.allowed_win().is_none()).map(Effect::Stops),
        settled_by(before, square).map(Effect::Settles),
        placement.waits().then(|| Effect::LeavesBuds(waiting_squares(after).len())),
        (!placement.waits() && placement.guards()).then_some(Effect::Guards),
    ];
    let mut effects: Vec<Effect> = effects.into_iter().flatten().collect();
    if effects.is_empty() && is_dead_end(before, square) {
        effects.push(Effect::OpensNothing);
    }
    effects
}

/// The squares that are only in the first set, if there are any.
fn without(squares: SquareSet, others: SquareSet) -> Option<SquareSet> {
    let left: SquareSet = squares.iter().filter(|&square| !others.contains(square)).collect();
    (!left.is_empty()).then_some(left)
}

impl Effect {
    /// As much of it as is false of another placement in the same position.
    fn unlike(self, other: &Placement) -> Option<Self> {
        let is_shared = match self {
            Self::Closes(squares) => return without(squares, other.closed()).map(Self::Closes),
            Self::Threatens(squares) => {
                return without(squares, winning_squares(&other.after, other.mover())).map(Self::Threatens);
            }
            Self::Wins => other.wins(),
            Self::Loses => other.loses(),
            Self::Waits => other.waits(),
            Self::Claims(checker) => other.secures(checker),
            Self::GrowsFrom(parent) => other.before.parent(other.square) == Some(parent),
            Self::Stops(_) => other.allowed_win().is_none(),
            Self::Settles(checker) => other.after.is_settled(checker) && other.secures(checker),
            Self::LeavesBuds(count) => waiting_squares(&other.after).len() == count,
            Self::Guards => other.guards(),
            Self::OpensNothing => is_dead_end(other.before, other.square),
        };
        (!is_shared).then_some(self)
    }

    fn message(self, placement: &Placement, voice: Voice) -> Message {
        let square = placement.square;
        let opponent = placement.opponent();
        let is_root = |checker| placement.before.root() == Some(checker);
        match self {
            Self::Wins => say!("reason-wins", square = square, voice = voice),
            Self::Loses => say!("reason-loses", square = square, winner = opponent, voice = voice),
            Self::Waits => say!("reason-waits", square = square, voice = voice),
            Self::Claims(claimed) if is_root(claimed) => say!("reason-claims-root", square = square, voice = voice),
            Self::Claims(claimed) => say!("reason-claims", square = square, claimed = claimed, voice = voice),
            Self::GrowsFrom(parent) if is_root(parent) => {
                say!("reason-grows-from-root", square = square, voice = voice)
            }
            Self::GrowsFrom(parent) => say!("reason-grows", square = square, parent = parent, voice = voice),
            Self::Closes(squares) => say!("reason-closes", squares = Message::list(squares.iter()), voice = voice),
            Self::Threatens(wins) => say!("reason-threatens", squares = Message::list(wins.iter()), voice = voice),
            Self::Stops(win) => say!("reason-stops", opponent = opponent, win = win, voice = voice),
            Self::Settles(checker) => say!("reason-settles", checker = checker, mover = !opponent, voice = voice),
            Self::LeavesBuds(count) => say!("reason-leaves-waiting", count = count, opponent = opponent, voice = voice),
            Self::Guards => say!("reason-guards", opponent = opponent, voice = voice),
            Self::OpensNothing => say!("reason-opens-nothing", voice = voice),
        }
    }
}
