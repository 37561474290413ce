//! An exercise as its file has it.

use std::{collections::BTreeMap, error::Error, str::FromStr};

use serde::Deserialize;

use super::exercise::{Aim, Exercise, Text};
use crate::rules::{Game, Size};
use crate::words::Message;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    id: String,
    moves: String,
    /// Many exercises share a task, so it has a name of its own.
    ask: String,
    #[serde(default)]
    lit: Lit,
    #[serde(default)]
    facts: BTreeMap<u8, String>,
    aim: Aim,
}

/// The squares that are lit with each text.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Lit {
    teach: String,
    praise: String,
    nudge: String,
}

impl TryFrom<Entry> for Exercise {
    type Error = Box<dyn Error>;

    fn try_from(entry: Entry) -> Result<Self, Self::Error> {
        let text = |part: &str, lit: &str| {
            list(lit).map(|lit| Text { words: Message::new(format!("lesson-{}-{part}", entry.id)), lit })
        };
        let facts = entry.facts.iter().map(|(&id, moves)| list(moves).map(|moves| (id, moves)));
        Ok(Self {
            game: Game::from_moves(Size::Seven, list(&entry.moves)?)?,
            ask: Message::new(format!("lesson-ask-{}", entry.ask)),
            teach: text("teach", &entry.lit.teach)?,
            praise: text("praise", &entry.lit.praise)?,
            nudge: text("nudge", &entry.lit.nudge)?,
            facts: facts.collect::<Result<_, _>>()?,
            aim: entry.aim,
            id: entry.id,
        })
    }
}

/// Moves or squares, with spaces between them.
fn list<T: FromStr>(text: &str) -> Result<Vec<T>, T::Err> {
    text.split_whitespace().map(str::parse).collect()
}
