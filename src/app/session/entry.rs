//! What the shelf of games holds, and what it means for one copy of a game to have gone further than another.

use std::{cmp::Reverse, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{ended::Ended, live::LiveGame, packed_game::PackedGame, past::Score};
use crate::app::save::Item;

/// A game that has just ended is on the shelf twice, under one identity: as it is on the screen, and as its result.
#[derive(Clone)]
pub enum Entry {
    Live(Arc<LiveGame>),
    Ended(Arc<Ended>),
    EarlierScores(Arc<EarlierScores>),
}

/// What earlier releases knew of the games that they no longer listed.
#[derive(Serialize, Deserialize)]
pub struct EarlierScores {
    pub by_level: [Score; 8],
    /// When the oldest game on a full list ended. Any before it are in the scores, though a backup may still list them.
    pub listed_from: u64,
}

impl Entry {
    pub fn live(&self) -> Option<&LiveGame> {
        if let Self::Live(live) = self { Some(live) } else { None }
    }

    pub fn ended(&self) -> Option<&Arc<Ended>> {
        if let Self::Ended(ended) = self { Some(ended) } else { None }
    }
}

impl From<LiveGame> for Entry {
    fn from(live: LiveGame) -> Self {
        Self::Live(Arc::new(live))
    }
}

impl From<Ended> for Entry {
    fn from(ended: Ended) -> Self {
        Self::Ended(Arc::new(ended))
    }
}

impl Item for Entry {
    fn pack(&self) -> String {
        match self {
            Self::Live(live) => format!("L{}", json(&**live)),
            Self::Ended(ended) => format!("E{}", ended.pack()),
            Self::EarlierScores(scores) => format!("S{}", json(&**scores)),
        }
    }

    fn unpack(text: &str) -> Option<Self> {
        Some(match text.split_at_checked(1)? {
            ("L", live) => Self::Live(Arc::new(serde_json::from_str(live).ok()?)),
            ("E", ended) => Ended::unpack(ended)?.into(),
            ("S", scores) => Self::EarlierScores(Arc::new(serde_json::from_str(scores).ok()?)),
            _ => return None,
        })
    }

    fn further(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Live(ours), Self::Live(theirs)) => further(ours, theirs).map(Self::from),
            (Self::Ended(ours), Self::Ended(theirs)) => ours.joined(theirs).map(Self::from),
            _ => None,
        }
    }

    fn fingerprint(&self) -> u32 {
        match self {
            Self::Live(live) => crc32fast::hash(json(&LiveGame { timing: None, ..LiveGame::clone(live) }).as_bytes()),
            Self::Ended(ended) => ended.fingerprint(),
            Self::EarlierScores(_) => crc32fast::hash(self.pack().as_bytes()),
        }
    }

    fn is_in_use(&self) -> bool {
        self.live().is_some()
    }

    fn is_worth_keeping(&self) -> bool {
        self.live().is_some_and(LiveGame::is_unfinished) || self.ended().is_some_and(|ended| ended.moves().is_some())
    }
}

impl LiveGame {
    /// Its moves, and then those that Redo would bring back.
    pub(super) fn whole_line(&self) -> PackedGame {
        let mut game = self.game.clone();
        _ = self.undone.iter().rev().try_for_each(|&played| game.play(played));
        PackedGame::of(&game)
    }
}

/// It brings its own clocks. Help that either copy has had is not forgotten.
fn further(one: &LiveGame, other: &LiveGame) -> Option<LiveGame> {
    let progress = |live: &&LiveGame| {
        let time_left = live.timing().map(|timing| timing.both_left());
        (live.whole_line().0.len(), live.game.moves().len(), Reverse(time_left), json(*live))
    };
    let mut copies = [one, other];
    copies.sort_by_cached_key(progress);
    let [behind, ahead] = copies;
    behind.whole_line().leads_to(&ahead.whole_line()).then(|| LiveGame {
        helped: one.helped || other.helped,
        has_ended: one.has_ended || other.has_ended,
        ..ahead.clone()
    })
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
