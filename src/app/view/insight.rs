//! Why a position is as it is, in squares and in words.

use crate::rules::{Colour, IllegalMove, Position, Square, SquareSet};

/// A colour as an adjective.
pub fn adjective(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "red",
        Colour::Blue => "blue",
    }
}

/// A checker, then its parent, and so on to the root.
pub fn path_to_root(position: &Position, square: Square) -> impl Iterator<Item = Square> {
    std::iter::successors(Some(square), |&square| position.parent(square))
}

/// The checkers that decide who owns this one, down to their leaves. One child is enough to take a
/// checker from its own colour; keeping it takes them all.
pub fn deciding_branch(position: &Position, square: Square) -> SquareSet {
    let below: Vec<_> = match taking_child(position, square) {
        Some((_, branch)) => vec![branch],
        None => position.children(square).map(|child| deciding_branch(position, child)).collect(),
    };
    below.into_iter().flat_map(SquareSet::iter).chain([square]).collect()
}

/// The child that takes a checker from its own colour, with its branch: a settled one, then the simplest.
fn taking_child(position: &Position, square: Square) -> Option<(Square, SquareSet)> {
    let takers = position.children(square).filter(|&child| position.owner(child) != position.colour(square));
    let branches = takers.map(|child| (child, deciding_branch(position, child)));
    branches.min_by_key(|(child, branch)| (!position.is_settled(*child), branch.len()))
}

/// Who owns a checker and why, in one sentence.
pub fn explain_owner(position: &Position, square: Square) -> Option<String> {
    let (colour, owner) = (adjective(position.colour(square)?), position.owner(square)?);
    let subject = if position.root() == Some(square) { "the root".to_owned() } else { square.to_string() };
    let children: Vec<_> = position.children(square).collect();
    let reason = match (taking_child(position, square), &children[..]) {
        (Some((child, _)), _) => format!("it is {colour}, but {owner} owns its child {child}"),
        (None, []) => format!("it is {colour} and has no children"),
        (None, [child]) => format!("it is {colour}, and {owner} owns its only child, {child}"),
        (None, _) => format!("it is {colour}, and {owner} owns all its children, {}", list(children)),
    };
    Some(format!("{owner} owns {subject}: {reason}."))
}

/// The checkers and open squares that can no longer change who owns the root.
pub fn dead_squares(position: &Position) -> SquareSet {
    let squares = position.checkers().iter().chain(position.open_squares().iter());
    squares.filter(|&square| path_to_root(position, square).any(|above| position.is_settled(above))).collect()
}

/// The open squares with which the side to move would take the root from the other.
pub fn root_takers(position: &Position) -> SquareSet {
    let takes = |after: Position| position.root_owner().is_some_and(|owner| after.root_owner() != Some(owner));
    position.legal_squares().iter().filter(|&square| position.after(square).is_ok_and(takes)).collect()
}

/// The other open squares that a move would close.
pub fn closed_by(position: &Position, square: Square) -> SquareSet {
    let is_open = |&next: &Square| position.parent(next).is_some() && position.open_squares().contains(next);
    square.neighbours(position.size()).filter(is_open).collect()
}

/// What a move does: its parent, what it claims and closes, and where that leaves the root.
pub fn describe_move(before: &Position, square: Square) -> String {
    let (Ok(after), Some(parent)) = (before.after(square), before.parent(square)) else {
        return format!("{square} became the root.");
    };
    let claimed: Vec<_> = path_to_root(before, parent).filter(|&at| after.owner(at) != before.owner(at)).collect();
    let closed = closed_by(before, square);
    let claims = if claimed.is_empty() { "nothing".to_owned() } else { list(claimed) };
    let closes = if closed.is_empty() { String::new() } else { format!(" and closed {}", list(closed.iter())) };
    let mover = before.turn();
    let root = match root_takers(&after).iter().next() {
        _ if after.root_owner() != Some(mover) => format!("{} still owns the root.", !mover),
        Some(reply) => format!("{} can take the root at {reply}.", !mover),
        None => format!("{mover} owns the root."),
    };
    format!("{square}, a child of {parent}, claimed {claims}{closes}. {root}")
}

/// What is on a square, giving no owner away.
pub fn describe_square(position: &Position, square: Square) -> String {
    match (position.colour(square).map(adjective), position.parent(square), position.check(square)) {
        (Some(colour), Some(parent), _) => format!("{square} is a {colour} child of {parent}."),
        (Some(_), None, _) => format!("{square} is the root."),
        (None, Some(parent), Ok(())) => format!("{square} is open: it touches only {parent}."),
        (None, _, Err(IllegalMove::TouchesNone)) => format!("{square} is not open: it touches no checker."),
        (None, _, Err(IllegalMove::TouchesSeveral)) => format!("{square} is closed: it touches more than one checker."),
        (None, ..) => format!("{square} is empty."),
    }
}

/// "a1", "a1 and b2", "a1, b2 and c3".
fn list(squares: impl IntoIterator<Item = Square>) -> String {
    let mut names: Vec<_> = squares.into_iter().map(|square| square.to_string()).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}
