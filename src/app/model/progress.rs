//! What the player has done so far: games, scores, lessons and puzzles.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Players, Table};
use crate::{
    engine::{Level, puzzle::Puzzle},
    record::link_fragment,
    rules::Game,
};

const GAMES_KEPT: usize = 100;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The last finished games, newest first.
    pub games: Vec<Finished>,
    scores: [Score; 8],
    /// Whether the tutorial has been opened or turned down.
    pub tutorial_answered: bool,
    /// Lessons by their `id`, and puzzles by their moves, so that both outlive a change to the set.
    lessons_done: Vec<String>,
    puzzles_solved: Vec<String>,
    /// The last day whose puzzle was solved.
    pub daily_solved: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub game: Game,
    pub players: Players,
    /// Days since 1970, in UTC.
    pub day: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub won: u32,
    pub lost: u32,
}

impl Progress {
    /// Keeps a game that has just ended.
    pub fn add_game(&mut self, table: &Table, day: u32) {
        let Some(outcome) = table.game.outcome() else { return };
        self.games.retain(|kept| kept.game != table.game || kept.players != table.players);
        self.games.insert(0, Finished { game: table.game.clone(), players: table.players, day });
        self.games.truncate(GAMES_KEPT);
        if let Some((seat, level)) = table.players.solo().filter(|_| table.scored) {
            let score = &mut self.scores[usize::from(level.number() - 1)];
            let tally = if table.game.seat_of(outcome.winner) == seat { &mut score.won } else { &mut score.lost };
            *tally = tally.saturating_add(1);
        }
    }

    pub fn score(&self, level: Level) -> Score {
        self.scores[usize::from(level.number() - 1)]
    }

    /// The level above the highest one that the player beats at least as often as not.
    pub fn suggested_level(&self) -> Level {
        let is_beaten = |&level: &Level| self.score(level).won >= self.score(level).lost.max(1);
        let next = |level: Level| Level::try_from(level.number() + 1).unwrap_or(Level::MASTER);
        Level::all().rfind(is_beaten).map_or(Level::GENTLEST, next)
    }

    pub fn has_done(&self, lesson_id: &str) -> bool {
        self.lessons_done.iter().any(|done| done == lesson_id)
    }

    pub fn add_lesson(&mut self, lesson_id: &str) {
        if !self.has_done(lesson_id) {
            self.lessons_done.push(lesson_id.to_owned());
        }
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.puzzles_solved.contains(&link_fragment(&puzzle.game))
    }

    pub fn add_puzzle(&mut self, puzzle: &Puzzle) {
        if !self.has_solved(puzzle) {
            self.puzzles_solved.push(link_fragment(&puzzle.game));
        }
    }
}
