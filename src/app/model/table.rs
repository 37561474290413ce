//! The game being played: its moves, its players and what can be taken back.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Player, Players};
use crate::rules::{Game, IllegalMove, Move, Size};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub game: Game,
    pub players: Players,
    /// Whether these players have played it from its start, so that it counts toward the score.
    pub scored: bool,
    /// Moves taken back, the next to redo last.
    undone: Vec<Move>,
    /// Whether two computers are waiting for Resume or Step.
    #[serde(skip)]
    pub paused: bool,
    /// Whether Step has allowed one move while paused.
    #[serde(skip)]
    pub stepping: bool,
}

/// The choices for a new game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Setup {
    pub size: Size,
    pub players: Players,
}

impl Default for Table {
    fn default() -> Self {
        Setup::default().into()
    }
}

impl From<Setup> for Table {
    fn from(Setup { size, players }: Setup) -> Self {
        Self::new(Game::new(size), players)
    }
}

impl Table {
    pub fn new(game: Game, players: Players) -> Self {
        Self { scored: game.moves().is_empty(), game, players, undone: Vec::new(), paused: false, stepping: false }
    }

    pub fn in_progress(&self) -> bool {
        !self.game.moves().is_empty() && !self.game.is_over()
    }

    /// Whose turn it is, unless the game is over.
    pub fn mover(&self) -> Option<Player> {
        (!self.game.is_over()).then(|| self.players[self.game.seat_to_move()])
    }

    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.game.play(played)?;
        if self.undone.pop() != Some(played) {
            self.undone.clear();
        }
        self.stepping = false;
        Ok(())
    }

    /// How many moves had been made when a human last had a decision.
    fn last_decision(&self) -> Option<usize> {
        // Seats take turns, and the switch is a turn like any other.
        let mover_after = |count: usize| [self.players.0, self.players.1][count % 2];
        (0..self.game.moves().len()).rev().find(|&count| mover_after(count) == Player::Human)
    }

    pub fn can_undo(&self) -> bool {
        self.last_decision().is_some()
    }

    pub fn undo(&mut self) {
        if let Some(count) = self.last_decision() {
            self.undone.extend(self.game.moves()[count..].iter().rev());
            self.game = self.game.truncated(count);
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Replays what was taken back, up to a human's next decision.
    pub fn redo(&mut self) {
        while let Some(&next) = self.undone.last() {
            if self.play(next).is_err() {
                self.undone.clear();
            }
            if self.mover() == Some(Player::Human) {
                break;
            }
        }
    }
}
