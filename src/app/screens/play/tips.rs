//! A few words of coaching, as each thing first happens to a newcomer.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::IgnoredAny};

use crate::{
    app::{
        frame::Step,
        navigation::{CurrentGame, Screen},
        save::{AppSave, Release1, Saved},
        session::{LiveGame, MovePlayed},
        settings::{Settings, Toggle},
    },
    rules::IllegalMove,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tip {
    Root,
    Switch,
    Open,
    Claim,
    Light,
    Closed,
    Settled,
}

/// In the order in which they are given, when several apply.
const TIPS: [(Tip, &str); 7] = [
    (Tip::Root, "A tree of checkers will grow from it. Whoever owns the root at the end wins."),
    (
        Tip::Switch,
        "Going first is an advantage, so you may take over this red root instead of moving. You get this one chance.",
    ),
    (
        Tip::Open,
        "Green squares touch exactly one checker. A new checker claims the one that it grows from, if that is the other colour.",
    ),
    (
        Tip::Claim,
        "The disc in each checker shows who owns it. Claims pass inward, checker by checker, and can reach the root.",
    ),
    (
        Tip::Light,
        "The root’s square shows who owns it, and the gold light shows why. Grow from the tip of a lit branch to take it.",
    ),
    (Tip::Closed, "A square that touches two checkers is closed for good. Close the square that your opponent needs."),
    (
        Tip::Settled,
        "A branch with nowhere left to grow is settled. Blue wins with one settled branch of the root; Red needs them all.",
    ),
];

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tips {
    seen: BTreeSet<Tip>,
    #[serde(skip)]
    showing: Option<Tip>,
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
        has_played.then(|| Self { seen: TIPS.map(|(tip, _)| tip).into(), showing: None })
    }
}

pub fn plugin(app: &mut App) {
    app.save::<Tips>()
        .add_systems(Update, choose.in_set(Step::Show).run_if(in_state(Screen::Play)))
        .add_observer(move_on);
}

impl Tips {
    pub fn has_seen(&self, tip: Tip) -> bool {
        self.seen.contains(&tip)
    }

    pub fn note(&mut self, tip: Tip) {
        self.seen.insert(tip);
    }

    pub fn is_first_root(&self, live: &LiveGame) -> bool {
        self.showing == Some(Tip::Root) && live.game().moves().is_empty()
    }

    pub fn words(&self) -> Option<&'static str> {
        TIPS.iter().find(|&&(tip, _)| self.showing == Some(tip)).map(|&(_, words)| words)
    }
}

fn choose(current: CurrentGame, settings: Res<Settings>, mut tips: ResMut<Tips>) {
    let live =
        current.get().map(|(_, live)| live).filter(|live| live.awaits_human() && live.players().solo().is_some());
    let is_due = |&tip: &Tip| {
        !tips.has_seen(tip) && live.is_some_and(|live| applies(tip, live, settings.is_on(Toggle::ShowOwners)))
    };
    tips.bypass_change_detection().showing = TIPS.into_iter().map(|(tip, _)| tip).find(is_due);
}

fn applies(tip: Tip, live: &LiveGame, shows_owners: bool) -> bool {
    let position = live.game().position();
    let checkers = || position.checkers().iter();
    match tip {
        Tip::Root => position.root().is_none(),
        Tip::Switch => live.asks_switch(),
        Tip::Open => position.root().is_some() && !live.asks_switch(),
        Tip::Claim => shows_owners && checkers().any(|square| position.owner(square) != position.colour(square)),
        Tip::Light => shows_owners && position.checkers().len() > 2 && position.root_owner() != Some(position.turn()),
        Tip::Closed => {
            position.size().squares().any(|square| position.check(square) == Err(IllegalMove::TouchesSeveral))
        }
        Tip::Settled => shows_owners && checkers().any(|square| position.is_settled(square)),
    }
}

fn move_on(_: On<MovePlayed>, mut tips: ResMut<Tips>) {
    if let Some(tip) = tips.showing {
        tips.note(tip);
    }
}
