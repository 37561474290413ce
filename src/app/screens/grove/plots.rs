//! The games that the grove lists. There may be thousands, so each is replayed only when it comes into view.

use std::sync::OnceLock;

use bevy::prelude::*;

use super::filter::{Filter, outcome};
use crate::{
    app::{
        navigation::OpenAnalysis,
        session::{Counting, EndingId, GameEnding, Games, PastGame},
    },
    rules::{Colour, Move},
    words::{Message, say},
};

#[derive(Resource, Default)]
pub struct Grove {
    /// Those that the filter lets through, newest first.
    pub plots: Vec<Plot>,
    pub games_in_all: usize,
    made_from: Option<(u64, Filter)>,
}

pub struct Plot {
    pub ending: GameEnding,
    /// It tells apart two games that are alike in all else.
    number: usize,
    tree: OnceLock<Option<Box<Tree>>>,
}

pub struct Tree {
    pub id: EndingId,
    pub past: PastGame,
    pub winner: Colour,
}

pub fn plant(games: Res<Games>, filter: Res<Filter>, mut grove: ResMut<Grove>) {
    let made_from = Some((games.results_revision(), *filter));
    if grove.made_from != made_from {
        let games_in_all = games.endings().count();
        let wanted = games.endings().zip((1..=games_in_all).rev()).filter(|(ending, _)| filter.lets_through(ending));
        let plots = wanted.map(|(ending, number)| Plot { ending: ending.clone(), number, tree: OnceLock::new() });
        *grove = Grove { plots: plots.collect(), games_in_all, made_from };
    }
}

impl Plot {
    pub fn tree(&self) -> Option<&Tree> {
        let grow = || {
            let past = self.ending.unpack()?;
            Some(Box::new(Tree { id: self.ending.id(), winner: past.game.outcome()?.winner, past }))
        };
        self.tree.get_or_init(grow).as_deref()
    }

    /// All that there is to say of it, for a screen reader or a pointer.
    pub fn describe(&self, tree: &Tree, today: u32) -> Message {
        let past = &tree.past;
        let counting = match past.counting {
            Counting::Counts => say!("grove-counts"),
            Counting::Helped => say!("grove-helped"),
            Counting::Earlier => say!("grove-earlier"),
            Counting::Repeated => say!("grove-repeated"),
            Counting::Casual if past.lineup.is_online() => say!("grove-online"),
            Counting::Casual => Message::default(),
        };
        let Caption { outcome, players } = tree.caption();
        Message::facts([
            outcome,
            players,
            past.ending(),
            say!("grove-day", days = today.saturating_sub(past.day)),
            past.game.size().into(),
            say!("game-length", count = past.game.moves().iter().filter(|&&played| played != Move::Resign).count()),
            counting,
            say!("grove-number", number = self.number),
        ])
    }
}

/// "Won" and "Sapling". A game that was not the player's own has only the second, as in "Ann beat Bob".
pub struct Caption {
    pub outcome: Message,
    pub players: Message,
}

impl Tree {
    pub fn caption(&self) -> Caption {
        let PastGame { game, lineup, .. } = &self.past;
        match lineup.your_seat() {
            Some(yours) => {
                Caption { outcome: outcome(game.seat_of(self.winner) == yours), players: lineup.credit(!yours) }
            }
            None => Caption { outcome: Message::default(), players: self.past.result() },
        }
    }

    pub fn review(&self) -> OpenAnalysis {
        OpenAnalysis::of(&self.past.game, &self.past.lineup)
    }
}
