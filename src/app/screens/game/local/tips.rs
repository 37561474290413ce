//! A few words of coaching, as each thing first happens to a newcomer.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::IgnoredAny};

use crate::{
    app::{
        save::{AppSave, Release1, Saved},
        screens::game::shown::ShownGame,
        session::{LiveGame, MovePlayed},
        settings::{Settings, Toggle},
    },
    rules::{Game, IllegalMove, Square},
    words::{Message, say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tip {
    Root,
    Switch,
    Open,
    Claim,
    #[serde(rename = "light")]
    Bands,
    Closed,
    Settled,
}

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tips {
    seen: BTreeSet<Tip>,
}

impl Saved for Tips {
    const KEY: &str = "tips";

    fn merge(&mut self, theirs: Self, _: &World) {
        self.seen.extend(theirs.seen);
    }

    /// Someone who has finished a game needs none.
    fn from_release_1(old: &mut Release1) -> Option<Self> {
        #[derive(Deserialize)]
        struct Progress {
            games: Vec<IgnoredAny>,
        }
        let has_played = !old.read::<Progress>("progress")?.games.is_empty();
        has_played.then(|| Self { seen: Tip::ALL.into() })
    }
}

pub fn plugin(app: &mut App) {
    app.save::<Tips>().add_observer(move_on);
}

impl Tips {
    pub fn has_seen(&self, tip: Tip) -> bool {
        self.seen.contains(&tip)
    }

    pub fn note(&mut self, tip: Tip) {
        self.seen.insert(tip);
    }

    /// The tip for a person who is to move against the computer.
    pub fn due(&self, live: &LiveGame, settings: &Settings) -> Option<Tip> {
        live.players().solo().filter(|_| live.awaits_human())?;
        Tip::ALL.into_iter().find(|&tip| !self.has_seen(tip) && tip.applies(live, settings))
    }
}

impl Tip {
    /// In the order in which they are given, when several apply.
    const ALL: [Self; 7] =
        [Self::Root, Self::Switch, Self::Claim, Self::Open, Self::Bands, Self::Closed, Self::Settled];

    fn applies(self, live: &LiveGame, settings: &Settings) -> bool {
        let game = live.game();
        let position = game.position();
        let shows_owners = settings.is_on(Toggle::ShowOwners);
        match self {
            Self::Root => position.root().is_none(),
            Self::Switch => live.asks_switch(),
            Self::Claim => shows_owners && last_claim(game).is_some(),
            Self::Open => position.root().is_some() && !live.asks_switch(),
            Self::Bands => {
                shows_owners && position.checkers().len() > 2 && position.root_owner() != Some(position.turn())
            }
            Self::Closed => closed_square(game).is_some(),
            Self::Settled => shows_owners && position.checkers().iter().any(|square| position.is_settled(square)),
        }
    }

    pub fn words(self, live: &LiveGame) -> Message {
        let game = live.game();
        let sentence = match self {
            Self::Root => Some(say!("game-tip-root")),
            Self::Switch => Some(say!("game-tip-switch")),
            Self::Claim => last_claim(game).map(|(child, parent)| {
                let name = live.lineup().last_mover(!game.seat_to_move());
                say!("game-tip-claim", name = name, child = child, parent = parent)
            }),
            Self::Open => Some(say!("game-tip-buds")),
            Self::Bands => Some(say!("game-tip-bands")),
            Self::Closed => closed_square(game).map(|square| say!("game-tip-closed", square = square)),
            Self::Settled => Some(say!("game-tip-settled")),
        };
        sentence.unwrap_or_default()
    }
}

/// The last checker placed and its parent, if that was an enemy checker which it claimed.
fn last_claim(game: &Game) -> Option<(Square, Square)> {
    let position = game.position();
    let child = game.moves().last()?.square()?;
    let parent = position.parent(child)?;
    let before = game.truncated(game.moves().len() - 1);
    let is_enemy = position.colour(parent) != position.colour(child);
    (is_enemy && before.position().owner(parent) != position.owner(parent)).then_some((child, parent))
}

fn closed_square(game: &Game) -> Option<Square> {
    game.size().squares().find(|&square| game.position().check(square) == Err(IllegalMove::TouchesSeveral))
}

/// The screen still has the position before the move, and so the tip that was showing.
fn move_on(_: On<MovePlayed>, shown: Res<ShownGame>, settings: Res<Settings>, mut tips: ResMut<Tips>) {
    if let Some(tip) = tips.due(&shown.live, &settings).filter(|_| shown.may_place) {
        tips.note(tip);
    }
}
