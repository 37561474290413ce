//! Copying every move in a long diagonal. `docs/strategy.md` has the argument.

use super::tactics::is_untouched;
use crate::rules::{Colour, Position, Size, Square, SquareSet};

/// Each pair of buds triples the cases to check.
const MOST_PAIRS: usize = 7;

/// A long diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mirror {
    size: Size,
    pub starts_at_a1: bool,
}

impl Mirror {
    pub fn both(size: Size) -> [Self; 2] {
        [true, false].map(|starts_at_a1| Self { size, starts_at_a1 })
    }

    /// Those that the root stands on.
    pub fn through_root(position: &Position) -> impl Iterator<Item = Self> {
        let mirrors = Self::both(position.size());
        mirrors.into_iter().filter(|mirror| position.root().is_some_and(|root| mirror.twin(root) == root))
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(move |&square| self.twin(square) == square)
    }

    pub fn twin(self, square: Square) -> Square {
        let across = |line: u8| if self.starts_at_a1 { line } else { self.size.side() - 1 - line };
        Square::new(across(square.rank()), across(square.file())).expect("a board is its own mirror image")
    }

    /// The buds on one side of it. Where it [matches](Self::matches), that is one of each pair.
    pub fn pairs(self, position: &Position) -> Vec<Square> {
        position.open_squares().iter().filter(|&bud| bud < self.twin(bud)).collect()
    }

    /// Whether all the buds are in pairs of twins, with the same room to grow into.
    pub fn matches(self, position: &Position) -> bool {
        let is_symmetric = |squares: SquareSet| squares.iter().all(|square| squares.contains(self.twin(square)));
        let buds = position.open_squares();
        is_symmetric(buds) && buds.iter().all(|bud| self.twin(bud) != bud) && is_symmetric(room(position))
    }

    /// Whether Blue gets the root whatever becomes of each pair: both buds close, or each side gets one branch.
    fn always_suits_blue(self, position: &Position, pairs: &[Square], branches: &[(Square, Colour)]) -> bool {
        let Some((&bud, rest)) = pairs.split_first() else {
            return position.root().is_some_and(|root| final_owner(position, root, branches) == Some(Colour::Blue));
        };
        let grown = |owner: Colour| [branches, &[(bud, owner), (self.twin(bud), !owner)]].concat();
        let cases = [branches.to_vec(), grown(Colour::Red), grown(Colour::Blue)];
        cases.iter().all(|branches| self.always_suits_blue(position, rest, branches))
    }
}

/// The diagonal in which Blue is sure to win by only copying, if Red is to move and has at least two pairs of buds.
pub fn for_copying(position: &Position) -> Option<Mirror> {
    if position.turn() != Colour::Red || position.winner().is_some() {
        return None;
    }
    let wins = |mirror: &Mirror| {
        let pairs = mirror.pairs(position);
        mirror.matches(position)
            && (2..=MOST_PAIRS).contains(&pairs.len())
            && mirror.always_suits_blue(position, &pairs, &[])
    };
    Mirror::through_root(position).find(wins)
}

/// The buds, and the squares that they can still open.
fn room(position: &Position) -> SquareSet {
    let mut room = SquareSet::default();
    let mut reached: Vec<Square> = position.open_squares().iter().collect();
    while let Some(square) = reached.pop() {
        if !room.contains(square) {
            room.insert(square);
            reached.extend(square.neighbours(position.size()).filter(|&next| is_untouched(position, next)));
        }
    }
    room
}

/// The owner of a checker, if these buds grow into branches with these owners and the other buds close.
fn final_owner(position: &Position, checker: Square, branches: &[(Square, Colour)]) -> Option<Colour> {
    let colour = position.colour(checker)?;
    let old = position.children(checker).filter_map(|child| final_owner(position, child, branches));
    let new = branches.iter().filter(|&&(bud, _)| position.parent(bud) == Some(checker)).map(|&(_, owner)| owner);
    Some(if old.chain(new).all(|owner| owner == colour) { colour } else { !colour })
}
