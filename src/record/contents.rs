//! What a record holds.

use super::{note::Note, variations::Variations};
use crate::rules::Game;

/// A game with its players' names. It prints as a text record, with a final newline.
///
/// ```
/// use qbf::{record::Record, rules::{Game, Size}};
///
/// let mut record = Record::new(Game::from_moves(Size::Nine, ["e5".parse()?])?);
/// record.players[1] = Some("Master".into());
/// assert_eq!(record.to_string(), "Game: QBF\nSize: 9\nSecond: Master\n\n1. e5\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game, which is the main line of any variations.
    pub game: Game,
    /// The names of the first seat, which placed the root, and of the second.
    pub players: [Option<String>; 2],
    /// What the reader assumed or left out. Show these to whoever gave the input.
    pub notes: Vec<Note>,
    /// The game with the other lines that were tried and the notes on its moves, if there are any.
    pub variations: Option<Variations>,
}

impl Record {
    /// A record with no names, notes or variations.
    pub fn new(game: Game) -> Self {
        Self { game, players: [None, None], notes: Vec::new(), variations: None }
    }
}

impl From<Variations> for Record {
    /// A record whose game is the tree's main line.
    fn from(tree: Variations) -> Self {
        let game = tree.game(tree.end_of_line(tree.start()));
        Self { variations: tree.adds_to(&game).then_some(tree), ..Self::new(game) }
    }
}
