//! An analysis is a game with its variations and notes.

use serde::Deserialize;

use crate::{
    app::session::lineup::Lineup,
    record::{NodeId, Record, Variations},
    rules::Game,
};

#[derive(Clone, PartialEq, Deserialize)]
pub struct Analysis {
    /// The game as it was played, which the review judges.
    pub game: Game,
    pub lineup: Lineup,
    pub tree: Variations,
}

impl Analysis {
    /// Whether it is of a game that was played, and did not start from an empty board.
    pub fn is_review(&self) -> bool {
        !self.game.moves().is_empty()
    }

    pub fn is_edited(&self) -> bool {
        self.tree != Variations::from_game(&self.game)
    }

    /// The position after this many of the game's own moves.
    pub fn node_after(&self, count: usize) -> NodeId {
        let moves = self.game.moves().iter().take(count);
        moves.fold(self.tree.start(), |node, &played| self.tree.child(node, played).unwrap_or(node))
    }

    pub fn record(&self) -> Record {
        let mut record =
            if self.is_edited() { Record::from(self.tree.clone()) } else { Record::new(self.game.clone()) };
        record.players = self.lineup.record(&self.game).players;
        record
    }

    /// Whether it has every move of the other's, and every note or a longer one that begins so.
    pub(super) fn holds_all_of(&self, other: &Self) -> bool {
        let mut twins = vec![(self.tree.start(), other.tree.start())];
        while let Some((ours, theirs)) = twins.pop() {
            if !self.tree.note(ours).starts_with(other.tree.note(theirs)) {
                return false;
            }
            for &child in other.tree.children(theirs) {
                match other.tree.played(child).and_then(|played| self.tree.child(ours, played)) {
                    Some(twin) => twins.push((twin, child)),
                    None => return false,
                }
            }
        }
        self.game == other.game
    }
}
