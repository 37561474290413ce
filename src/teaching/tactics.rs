//! What a player can see in a position without reading ahead: what a move claims, closes, settles and threatens.

use crate::rules::{Colour, Position, Size, Square, SquareSet};

/// The other open squares that a checker on `square` would close.
pub fn closed_by(position: &Position, square: Square) -> SquareSet {
    let is_open = |&next: &Square| position.root().is_some() && position.open_squares().contains(next);
    square.neighbours(position.size()).filter(is_open).collect()
}

/// Whether this square is empty and can never be played, because it touches more than one checker.
pub fn is_closed(position: &Position, square: Square) -> bool {
    let touched = square.neighbours(position.size()).filter(|&next| position.colour(next).is_some());
    position.colour(square).is_none() && touched.count() > 1
}

/// Whether this square is empty and touches no checker, so that it can still be opened.
pub fn is_untouched(position: &Position, square: Square) -> bool {
    square.neighbours(position.size()).chain([square]).all(|at| position.colour(at).is_none())
}

/// The open squares that grow from a settled branch. A checker there changes nothing about the root's owner.
pub fn waiting_squares(position: &Position) -> SquareSet {
    let is_waiting = |&square: &Square| ancestors(position, square).any(|above| position.is_settled(above));
    position.legal_squares().iter().filter(is_waiting).collect()
}

/// The open squares with which the side to move would claim the root.
pub fn root_takers(position: &Position) -> SquareSet {
    let takes = |&square: &Square| taken_by(position, square).is_some_and(|taken| position.root() == Some(taken));
    position.legal_squares().iter().filter(takes).collect()
}

/// The checker nearest the root that a move would claim.
pub fn taken_by(position: &Position, square: Square) -> Option<Square> {
    let after = position.after(square).ok()?;
    ancestors(position, square).filter(|&above| after.owner(above) != position.owner(above)).last()
}

/// The checker nearest the root that a move would settle in the mover's favour, outside the settled branches.
pub fn settled_by(position: &Position, square: Square) -> Option<Square> {
    let after = position.after(square).ok()?;
    let is_new = |&checker: &Square| {
        let is_highest = !ancestors(&after, checker).any(|above| after.is_settled(above));
        is_highest && after.is_settled(checker) && !position.is_settled(checker)
    };
    let settled = position.checkers().iter().filter(is_new);
    settled
        .filter(|&checker| after.owner(checker) == Some(position.turn()))
        .min_by_key(|&checker| ancestors(position, checker).count())
}

/// The squares on which `colour` would win at once, if it were that side's turn.
pub fn winning_squares(position: &Position, colour: Colour) -> SquareSet {
    let wins = |&square: &Square| {
        position.root().is_some_and(|root| Supposed::new(position, square, colour).keeper(root) == Some(colour))
    };
    position.legal_squares().iter().filter(wins).collect()
}

/// The moves after which the other side has not won, and cannot win at once.
pub fn defences(position: &Position) -> SquareSet {
    let other = !position.turn();
    let holds = |after: Position| after.winner() != Some(other) && winning_squares(&after, other).is_empty();
    position.legal_squares().iter().filter(|&square| position.after(square).is_ok_and(holds)).collect()
}

/// Whether a checker on this open square would open no other, and so could never have a child.
pub fn is_dead_end(position: &Position, square: Square) -> bool {
    !square.neighbours(position.size()).any(|next| is_untouched(position, next))
}

/// The open squares, outside the settled branches, that would open a dead end for the opponent.
pub fn poisoned_squares(position: &Position) -> SquareSet {
    let waiting = waiting_squares(position);
    let is_poisoned = |&square: &Square| {
        let Ok(after) = position.after(square) else { return false };
        after.legal_squares().iter().any(|bud| after.parent(bud) == Some(square) && is_dead_end(&after, bud))
    };
    position.legal_squares().iter().filter(|&square| !waiting.contains(square)).filter(is_poisoned).collect()
}

/// The open square that would carry on the zigzag which ends in this checker, and close a bud.
pub fn next_step(position: &Position, checker: Square) -> Option<Square> {
    let parent = position.parent(checker)?;
    let direction = offset(position.parent(parent)?, parent);
    let is_next = |&step: &Square| position.parent(step) == Some(checker) && offset(checker, step) == direction;
    let step = position.legal_squares().iter().find(is_next)?;
    (direction != offset(parent, checker) && !closed_by(position, step).is_empty()).then_some(step)
}

/// The steps that would follow a checker on this open square, if both sides kept climbing.
pub fn steps_after(position: &Position, square: Square) -> Vec<Square> {
    let take = |position: &Position, step: Square| Some((position.after(step).ok()?, step));
    let climb = std::iter::successors(take(position, square), |(now, last)| take(now, next_step(now, *last)?));
    climb.skip(1).map(|(_, step)| step).collect()
}

/// The checkers of the zigzag that leads up to this open square, from the top down.
pub fn steps_before(position: &Position, square: Square) -> Vec<Square> {
    let path: Vec<Square> = std::iter::once(square).chain(ancestors(position, square)).collect();
    let strides: Vec<_> = path.windows(2).map(|pair| offset(pair[0], pair[1])).collect();
    let zigzags = |&at: &usize| at == 0 || strides[at] == strides[at % 2] && strides[at] != strides[at - 1];
    (0..strides.len()).take_while(zigzags).map(|at| path[at + 1]).collect()
}

/// Whether a checker on this open square would be at least the third step of a zigzag, each on an enemy checker.
pub fn climbs_stairs(position: &Position, square: Square) -> bool {
    let below: Vec<Square> = ancestors(position, square).take(3).collect();
    let [parent, second, third] = below[..] else { return false };
    let is_zigzag = offset(parent, square) == offset(third, second) && offset(parent, square) != offset(second, parent);
    let mover = position.turn();
    is_zigzag && [parent, second, third].map(|step| position.colour(step)) == [!mover, mover, !mover].map(Some)
}

/// Whether this open square starts a branch of the root, or is the second checker of one, while a longer branch is live.
pub fn opens_a_front(position: &Position, square: Square) -> bool {
    let Some(root) = position.root() else { return false };
    let is_long = |branch: Square| position.children(branch).next().is_some();
    let is_young = |parent: Square| parent == root || position.parent(parent) == Some(root) && !is_long(parent);
    position.parent(square).is_some_and(is_young)
        && position.children(root).any(|branch| is_long(branch) && !position.is_settled(branch))
}

/// Whether a square lies on a line from corner to corner. On 7×7 those are the roots from which Red wins.
pub const fn is_on_long_diagonal(size: Size, square: Square) -> bool {
    square.file() == square.rank() || square.file() + square.rank() + 1 == size.side()
}

/// The parent of a checker or of an open square, then its parent, and so on to the root.
pub fn ancestors(position: &Position, square: Square) -> impl Iterator<Item = Square> {
    std::iter::successors(position.parent(square), |&above| position.parent(above))
}

const fn offset(from: Square, to: Square) -> [i8; 2] {
    [to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8]
}

/// A position with one more checker, of either colour. The rules offer only the colour whose turn it is.
struct Supposed<'a> {
    position: &'a Position,
    square: Square,
    colour: Colour,
    closed: SquareSet,
}

impl<'a> Supposed<'a> {
    fn new(position: &'a Position, square: Square, colour: Colour) -> Self {
        Self { position, square, colour, closed: closed_by(position, square) }
    }

    /// The owner of a checker, if it is settled.
    fn keeper(&self, checker: Square) -> Option<Colour> {
        let Self { position, square, .. } = *self;
        let colour = position.colour(checker)?;
        let mut is_settled = true;
        for next in checker.neighbours(position.size()).filter(|&next| position.parent(next) == Some(checker)) {
            let keeper = match position.colour(next) {
                _ if self.closed.contains(next) => continue,
                Some(_) => self.keeper(next),
                None => (next == square && is_dead_end(position, square)).then_some(self.colour),
            };
            if keeper == Some(!colour) {
                return keeper;
            }
            is_settled &= keeper.is_some();
        }
        is_settled.then_some(colour)
    }
}
