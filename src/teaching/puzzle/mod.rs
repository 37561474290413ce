//! Positions with exactly one right answer, and the player's standing against them.

mod figure;
mod file;
mod fit;
pub mod lookahead;
mod set;
pub mod strength;

use serde::{Deserialize, Serialize};

#[cfg(not(target_arch = "wasm32"))]
pub use self::set::shipped;
pub use self::{
    figure::Figure,
    file::{HEADER, PuzzleError, parse},
    fit::Fit,
    set::{DAYS, PuzzleSet},
};
use super::reason::{self, Voice};
use super::{Idea, tactics};
use crate::engine::roots;
use crate::record::link_fragment;
use crate::rules::{Colour, Game, Move, Size, Square};
use crate::words::{Message, say};

/// The lowest rating of each grade after the first.
const GRADES: [u16; 4] = [900, 1200, 1500, 1800];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub game: Game,
    pub task: Task,
    /// It gives part of the answer away. Some answers show none of the course's ideas.
    pub idea: Option<Idea>,
    pub rating: u16,
}

/// What is asked, with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Find the winning move, then beat the best defence.
    Win(Square),
    /// In a lost position, find the one defence that holds out longest.
    Hold(Square),
    /// At the root or a few moves on, choose the side that wins.
    Choose(Colour),
}

impl Task {
    /// Where the root's own side is not the one to choose, the move with which it threw the win away. That is the last.
    pub fn slip(self, game: &Game) -> Option<Square> {
        let favoured = roots::score(game.size(), game.position().root()?).winner(Colour::Red)?;
        game.placements().next_back().filter(|_| self == Self::Choose(!favoured))
    }
}

impl Puzzle {
    /// The name under which saved progress knows it: its board and moves, so that it outlives a change to the set.
    pub fn id(&self) -> String {
        link_fragment(&self.game)
    }

    /// A shorter name, which no two shipped puzzles share.
    pub fn key(&self) -> u32 {
        crc32fast::hash(self.id().as_bytes())
    }

    /// From 1 to 5.
    pub fn grade(&self) -> u8 {
        1 + GRADES.iter().filter(|&&lowest| self.rating >= lowest).count() as u8
    }

    /// The answer, if it is a placement.
    pub const fn square(&self) -> Option<Square> {
        match self.task {
            Task::Win(square) | Task::Hold(square) => Some(square),
            Task::Choose(_) => None,
        }
    }

    pub const fn winning_square(&self) -> Option<Square> {
        match self.task {
            Task::Win(square) => Some(square),
            Task::Hold(_) | Task::Choose(_) => None,
        }
    }

    /// Why the answer is right, for when it has been given.
    pub fn reason(&self) -> Message {
        match self.task {
            Task::Win(square) | Task::Hold(square) => reason::what_it_did(&self.game, Move::Place(square)),
            Task::Choose(_) if self.game.can_swap() => self.rule_of_root(),
            Task::Choose(winner) => self.story_since_root(winner).unwrap_or_default(),
        }
    }

    /// Who was winning from the root, and what the last move did to that. If the winner is to play, it ends where
    /// the reason for the winning move can follow.
    fn story_since_root(&self, winner: Colour) -> Option<Message> {
        let game = &self.game;
        let (&last, earlier) = game.moves().split_last()?;
        Some(match self.task.slip(game) {
            Some(square) => Message::sentences([
                reason::why(&Game::new(game.size()), Move::Place(game.position().root()?)),
                say!("puzzle-root-thrown", square = square, loser = !winner),
                say!("exercise-answered", opponent = winner, forced = true),
            ]),
            None if game.position().turn() == winner => {
                Message::sentences([self.rule_of_root(), say!("puzzle-has-winning-move", winner = winner)])
            }
            None => Message::sentences([
                self.rule_of_root(),
                say!("puzzle-last-move-kept", winner = winner),
                reason::gist(&game.truncated(earlier.len()), last, Voice::Past),
            ]),
        })
    }

    /// What is proven of all such roots. The book covers a puzzle's root, so on 9×9 it is a corner or off the diagonals.
    fn rule_of_root(&self) -> Message {
        let size = self.game.size();
        let Some(root) = self.game.position().root() else { return Message::default() };
        match (tactics::is_on_long_diagonal(size, root), size) {
            (false, _) => say!("puzzle-root-off", size = size, root = root),
            (true, Size::Seven) => say!("puzzle-root-on", size = size, root = root),
            (true, _) => say!("puzzle-root-corner", size = size, root = root),
        }
    }
}
