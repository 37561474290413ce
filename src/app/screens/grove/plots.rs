//! The games that the grove lists. There may be thousands, so each is replayed and put into words only when it
//! comes into view.

use std::sync::OnceLock;

use bevy::prelude::*;

use super::filter::{Filter, outcome};
use crate::{
    app::{
        language::Language,
        navigation::OpenAnalysis,
        platform::Device,
        session::{Counting, EndingId, GameEnding, Games, PastGame},
    },
    rules::{Colour, Move},
    words::{Message, Words, say},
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
    /// All that there is to say of it, for a screen reader or a pointer.
    pub description: String,
    /// "Won · Sapling". For a game that was not the player's own, it is "Ann beat Bob".
    pub caption: String,
    /// The word in it that stands out.
    pub outcome: String,
}

pub fn plant(
    games: Res<Games>,
    filter: Res<Filter>,
    language: Res<Language>,
    device: Res<Device>,
    mut grove: ResMut<Grove>,
) {
    let made_from = Some((games.results_revision(), *filter));
    if grove.made_from != made_from || language.is_changed() || device.is_changed() {
        let games_in_all = games.endings().count();
        let wanted = games.endings().zip((1..=games_in_all).rev()).filter(|(ending, _)| filter.lets_through(ending));
        let plots = wanted.map(|(ending, number)| Plot { ending: ending.clone(), number, tree: OnceLock::new() });
        *grove = Grove { plots: plots.collect(), games_in_all, made_from };
    }
}

impl Plot {
    pub fn tree(&self, words: &Words, today: u32) -> Option<&Tree> {
        self.tree.get_or_init(|| self.grow(words, today).map(Box::new)).as_deref()
    }

    fn grow(&self, words: &Words, today: u32) -> Option<Tree> {
        let past = self.ending.unpack()?;
        let winner = past.game.outcome()?.winner;
        let yours = past.lineup.your_seat();
        let outcome = yours.map(|yours| outcome(past.game.seat_of(winner) == yours)).unwrap_or_default();
        let players = yours.map_or_else(|| past.result(), |yours| past.lineup.credit(!yours));
        let caption = Message::facts([outcome.clone(), players]);
        Some(Tree {
            id: self.ending.id(),
            winner,
            description: words.say(&Message::facts([caption.clone(), facts(&past, self.number, today)])),
            caption: words.say(&caption),
            outcome: words.say(&outcome),
            past,
        })
    }
}

impl Tree {
    pub fn review(&self) -> OpenAnalysis {
        OpenAnalysis::of(&self.past.game, &self.past.lineup)
    }
}

fn facts(past: &PastGame, number: usize, today: u32) -> Message {
    let counting = match past.counting {
        Counting::Counts => say!("grove-counts"),
        Counting::Helped => say!("grove-helped"),
        Counting::Earlier => say!("grove-earlier"),
        Counting::Repeated => say!("grove-repeated"),
        Counting::Casual if past.lineup.is_online() => say!("grove-online"),
        Counting::Casual => Message::default(),
    };
    Message::facts([
        past.ending(),
        say!("grove-day", days = today.saturating_sub(past.day)),
        past.game.size().into(),
        say!("game-length", count = past.game.moves().iter().filter(|&&played| played != Move::Resign).count()),
        counting,
        say!("grove-number", number = number),
    ])
}
