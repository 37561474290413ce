//! Why a position is as it is.

use crate::{
    rules::{Position, Square, SquareSet},
    teaching::tactics::ancestors,
};

/// A checker, then its parent, and so on to the root.
pub fn path_to_root(position: &Position, square: Square) -> impl Iterator<Item = Square> {
    std::iter::once(square).chain(ancestors(position, square))
}

/// The children that give a checker to its owner. Once that is for good, only the settled ones count.
pub fn deciding_children(position: &Position, square: Square) -> impl Iterator<Item = Square> {
    let supports = move |&child: &Square| position.owner(child) == position.owner(square);
    position
        .children(square)
        .filter(supports)
        .filter(move |&child| position.is_settled(child) || !position.is_settled(square))
}

/// A checker, and those that give it to its owner, out to their leaves.
pub fn deciding_checkers(position: &Position, square: Square) -> SquareSet {
    deciding_children(position, square)
        .flat_map(|child| deciding_checkers(position, child).iter())
        .chain([square])
        .collect()
}
