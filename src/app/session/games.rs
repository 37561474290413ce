//! All of the player's games.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    live::LiveGame,
    past::{Counting, GAMES_KEPT, GameResult, PastGame, Score},
};
use crate::{
    app::{platform, settings::Settings},
    engine::Level,
    rules::{Move, Size},
};

/// Blank and finished games are kept for a while, since another tab may be showing one.
const IDLE_GAMES_KEPT: usize = 4;

/// When the game began or ended, in milliseconds. So ids sort by age, and two tabs do not pick the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub(super) u64);

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Games {
    pub live: BTreeMap<GameId, LiveGame>,
    pub(super) past: BTreeMap<GameId, PastGame>,
    /// By level, from games that are no longer listed as counting.
    pub(super) earlier_scores: [Score; 8],
    /// The games that the last backup added or advanced: each one's id there, and here. Their clocks follow them.
    #[serde(skip)]
    pub(super) arrivals: Vec<(GameId, GameId)>,
}

impl GameId {
    /// The one game that the first release kept.
    pub const OF_RELEASE_1: Self = Self(0);

    /// An id later than all of a map's.
    pub fn after<T>(taken: &BTreeMap<Self, T>) -> Self {
        Self(taken.last_key_value().map_or(0, |(last, _)| last.0.saturating_add(1)).max(platform::now_millis()))
    }

    /// Adds an item from another device. If a different one has this id, it takes the next that is free.
    pub fn add_beside<T: PartialEq>(self, all: &mut BTreeMap<Self, T>, item: T) {
        if let Some(id) = self.onward().find(|id| all.get(id).is_none_or(|ours| *ours == item)) {
            all.insert(id, item);
        }
    }

    pub(super) fn onward(self) -> impl Iterator<Item = Self> {
        (self.0..=u64::MAX).map(Self)
    }

    /// Drops all but the newest few of the items that hold nothing worth keeping.
    pub fn drop_idle<T>(all: &mut BTreeMap<Self, T>, kept: usize, is_idle: impl Fn(&T) -> bool) {
        let mut spare = all.values().filter(|item| is_idle(item)).count().saturating_sub(kept);
        all.retain(|_, item| {
            let goes = spare > 0 && is_idle(item);
            spare -= usize::from(goes);
            !goes
        });
    }
}

impl Games {
    /// Adds a game beside the others. No unfinished game ever makes way for it.
    pub fn start(&mut self, game: LiveGame) -> GameId {
        let id = GameId::after(&self.live);
        GameId::drop_idle(&mut self.live, IDLE_GAMES_KEPT, |game| !game.is_unfinished());
        self.live.insert(id, game);
        id
    }

    /// Newest first.
    pub fn unfinished(&self) -> impl Iterator<Item = (GameId, &LiveGame)> {
        self.live.iter().rev().filter(|(_, game)| game.is_unfinished()).map(|(&id, game)| (id, game))
    }

    /// Newest first.
    pub fn past(&self) -> impl Iterator<Item = &PastGame> {
        self.past.values().rev()
    }

    /// Oldest first.
    pub fn results(&self) -> impl DoubleEndedIterator<Item = GameResult> {
        self.past.values().map(PastGame::summary)
    }

    /// It changes whenever the results do.
    pub fn results_revision(&self) -> u64 {
        self.past.keys().fold(0, |sum, id| sum.wrapping_add(id.0).wrapping_add(1))
    }

    pub fn discard_is_a_loss(&self, id: GameId) -> bool {
        self.live.get(&id).is_some_and(LiveGame::is_at_stake)
    }

    pub fn discard(&mut self, id: GameId, today: u32) {
        if let Some(mut live) = self.live.remove(&id).filter(LiveGame::is_at_stake) {
            if !live.awaits_human() {
                live.game.undo();
            }
            _ = live.game.play(Move::Resign);
            self.add_to_past(&live, today, None);
        }
    }

    pub fn has_finished_one(&self) -> bool {
        !self.past.is_empty() || self.earlier_scores != [Score::default(); 8]
    }

    /// Whether a person at this device has ever won a game, with help or without.
    pub fn has_a_win(&self) -> bool {
        self.past().any(PastGame::is_won_here) || self.earlier_scores.iter().any(|score| score.won > 0)
    }

    /// Whether a game that is over went on the ladder as it now stands. An undo and a redo since do not alter that.
    pub fn has_counted(&self, id: GameId) -> bool {
        let Some(live) = self.live.get(&id) else { return false };
        let mut since_it_began = self.past.range(id..).map(|(_, past)| past);
        since_it_began
            .any(|past| past.counting == Counting::Counts && past.game == live.game && past.lineup == live.lineup)
    }

    /// A first game is on the smallest board.
    pub fn next_size(&self, settings: &Settings) -> Size {
        let is_first = self.live.is_empty() && self.past.is_empty();
        if is_first && settings.size == Size::default() { Size::Seven } else { settings.size }
    }

    /// Takes an online game off the list, since a win on time can be overturned.
    pub fn remove_from_past(&mut self, online: &str) {
        self.past.retain(|_, past| past.online.as_deref() != Some(online));
    }

    /// The later entries for online games that two tabs listed at the same moment.
    pub(super) fn repeats(&self) -> Vec<GameId> {
        let mut seen = BTreeSet::new();
        let online = self.past.iter().filter_map(|(&id, past)| Some((id, past.online.as_ref()?)));
        online.filter(|&(_, name)| !seen.insert(name)).map(|(id, _)| id).collect()
    }

    pub fn add_to_past(&mut self, live: &LiveGame, day: u32, online: Option<String>) {
        let counting = match live.players().solo() {
            None => Counting::Casual,
            Some(_) if live.helped => Counting::Helped,
            Some(_) => Counting::Counts,
        };
        self.past.insert(
            GameId::after(&self.past),
            PastGame {
                game: live.game.clone(),
                lineup: live.lineup.clone(),
                day,
                counting,
                online,
                start: live.start(),
            },
        );
        // Only one makes way, so a list that a backup has lengthened stays that long.
        if self.past.len() > GAMES_KEPT
            && let Some((level, score)) = self.past.pop_first().and_then(|(_, oldest)| oldest.score())
        {
            self.earlier_scores[usize::from(level.number() - 1)] = self.earlier_score(level).plus(score);
        }
    }

    /// It is worked out from the past games, so the two cannot disagree.
    pub fn score(&self, level: Level) -> Score {
        let scores = self.past().filter_map(PastGame::score).filter(|&(faced, _)| faced == level);
        scores.fold(self.earlier_score(level), |total, (_, score)| total.plus(score))
    }

    pub fn earlier_score(&self, level: Level) -> Score {
        self.earlier_scores[usize::from(level.number() - 1)]
    }

    /// The level above the highest that the player has beaten.
    pub fn next_opponent(&self) -> Level {
        let above = |level: Level| Level::try_from(level.number() + 1).unwrap_or(Level::MASTER);
        Level::all().rfind(|&level| self.score(level).won > 0).map_or(Level::GENTLEST, above)
    }
}
