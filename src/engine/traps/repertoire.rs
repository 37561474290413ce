//! Prepared lines for the losing side of each root, along which natural replies go wrong.

use crate::rules::{Game, Size, Square};

/// After a header: the board, and a line in its standard orientation that ends with a move of the losing side.
#[derive(Clone, Copy)]
pub struct Repertoire(pub &'static str);

impl Repertoire {
    pub fn lines(self, size: Size) -> impl Iterator<Item = impl Iterator<Item = Square>> {
        let rows = self.0.lines().filter_map(|row| row.split_once('\t'));
        let own = rows.filter(move |(own, _)| own.parse().is_ok_and(|own: Size| own == size));
        own.map(|(_, line)| line.split(' ').filter_map(|square| square.parse().ok()))
    }

    /// The prepared move in a standard game, if the mover is on the losing side of a line.
    pub fn next_move(self, game: &Game) -> Option<Square> {
        self.lines(game.size()).find_map(|mut line| {
            let next = game.placements().all(|square| line.next() == Some(square)).then(|| line.next())??;
            line.count().is_multiple_of(2).then_some(next)
        })
    }
}
