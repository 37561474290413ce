//! The player's analyses. Those that they have added to are kept.

mod analysis;
mod packed;

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use bevy::prelude::*;
use serde::Deserialize;

pub use self::analysis::Analysis;
use self::packed::PackedAnalysis;
use super::{
    id::{GameId, drop_idle},
    lineup::Lineup,
    packed_game::PackedGame,
};
use crate::{
    app::save::{Collection, Edition, OldData, Shelf},
    record::Variations,
    rules::Game,
};

/// Another tab may be showing one.
const UNEDITED_KEPT: usize = 3;

#[derive(Resource, Clone, Default)]
pub struct Analyses {
    shelf: Shelf<Arc<PackedAnalysis>>,
    working: BTreeMap<GameId, Working>,
}

#[derive(Clone)]
struct Working {
    packed: Arc<PackedAnalysis>,
    unpacked: OnceLock<Option<Analysis>>,
    may_have_changed: bool,
}

/// Enough to list an analysis.
pub struct Summary {
    pub id: GameId,
    pub main_line: Game,
    /// Who played the game, unless it started from an empty board.
    pub lineup: Option<Lineup>,
}

impl Analyses {
    pub fn get(&self, id: GameId) -> Option<&Analysis> {
        let working = self.working.get(&id)?;
        working.unpacked.get_or_init(|| working.packed.to_analysis()).as_ref()
    }

    pub fn get_mut(&mut self, id: GameId) -> Option<&mut Analysis> {
        self.get(id)?;
        let working = self.working.get_mut(&id)?;
        working.may_have_changed = true;
        working.unpacked.get_mut()?.as_mut()
    }

    /// The review of this game that there is already, or else a new analysis.
    pub fn open(&mut self, game: &Game, lineup: &Lineup, variations: Option<&Variations>) -> Option<GameId> {
        let moves = PackedGame::of(game);
        let is_same = |&id: &GameId| {
            let packed = &self.working[&id].packed;
            let has_them = |tree| self.get(id).is_some_and(|analysis| &analysis.tree == tree);
            packed.game == moves && packed.lineup == *lineup && variations.is_none_or(has_them)
        };
        if let Some(id) = self.working.keys().copied().find(is_same).filter(|_| !game.moves().is_empty()) {
            return Some(id);
        }
        let tree = variations.cloned().unwrap_or_else(|| Variations::from_game(game));
        let packed = PackedAnalysis::of(&Analysis { game: game.clone(), lineup: lineup.clone(), tree })?;
        drop_idle(&mut self.working, UNEDITED_KEPT, |working| !working.packed.is_edited && !working.may_have_changed);
        let id = GameId(self.shelf().add(packed));
        self.follow_the_shelf();
        Some(id)
    }

    pub fn delete(&mut self, id: GameId) {
        self.working.remove(&id);
    }

    /// Those that the player has added to, newest first.
    pub fn kept(&self) -> impl Iterator<Item = Summary> {
        let edited = self.working.iter().rev().filter(|(_, working)| working.packed.is_edited);
        edited.filter_map(|(&id, Working { packed, .. })| {
            let is_review = !packed.game.unpack()?.moves().is_empty();
            Some(Summary {
                id,
                main_line: packed.main_line.unpack()?,
                lineup: is_review.then(|| packed.lineup.clone()),
            })
        })
    }
}

impl Collection for Analyses {
    type Item = Arc<PackedAnalysis>;

    const KEY: &str = "analyses";

    fn shelf(&mut self) -> &mut Shelf<Self::Item> {
        let deleted = self.shelf.in_use().map(|(key, _)| key).filter(|&key| !self.working.contains_key(&GameId(key)));
        for key in deleted.collect::<Vec<_>>() {
            self.shelf.set(key, None);
        }
        for (id, working) in &mut self.working {
            if std::mem::take(&mut working.may_have_changed)
                && let Some(packed) = working.unpacked.get().and_then(|analysis| PackedAnalysis::of(analysis.as_ref()?))
            {
                working.packed = packed.clone();
                self.shelf.set(id.0, Some(packed));
            }
        }
        &mut self.shelf
    }

    fn follow_the_shelf(&mut self) -> bool {
        let count = self.working.len();
        self.working.retain(|id, _| self.shelf.identity_of(id.0).is_some());
        let mut has_changed = self.working.len() < count;
        for (key, packed) in self.shelf.in_use() {
            if self.working.get(&GameId(key)).is_none_or(|working| working.packed != *packed) {
                let working = Working { packed: packed.clone(), unpacked: OnceLock::new(), may_have_changed: false };
                self.working.insert(GameId(key), working);
                has_changed = true;
            }
        }
        has_changed
    }

    /// Release 1.1 kept them all under one key, by when they were opened.
    fn migrate(old: &mut OldData) -> Vec<Edition<Self::Item>> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct OldAnalyses {
            all: BTreeMap<GameId, Analysis>,
        }
        let OldAnalyses { all } = old.read("analyses", 2).unwrap_or_default();
        all.iter()
            .filter_map(|(id, analysis)| Some(Edition::of_contents(id.0, PackedAnalysis::of(analysis)?)))
            .collect()
    }

    fn is_worth_keeping(&self) -> bool {
        self.working.values().any(|working| working.packed.is_edited)
    }
}
