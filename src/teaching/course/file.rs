//! An exercise as its file has it.

use std::{collections::BTreeMap, error::Error, str::FromStr};

use serde::Deserialize;

use super::exercise::{Aim, Exercise, Text};
use crate::rules::{Game, Move, Size};
use crate::words::Message;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    id: String,
    /// 7×7 unless it is given.
    size: Option<Size>,
    moves: String,
    /// Many exercises share a task, so it has a name of its own.
    ask: String,
    #[serde(default)]
    lit: Lit,
    /// The moves that follow `moves`.
    sequel: Option<String>,
    /// Each has the moves that lead to its position, or the word `sequel` for those.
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
        let game_after = |later: &str| -> Result<Game, Self::Error> {
            let moves: Vec<Move> = list(&format!("{} {later}", entry.moves))?;
            Ok(Game::from_moves(entry.size.unwrap_or(Size::Seven), moves)?)
        };
        let facts = entry.facts.iter().map(|(&id, moves)| {
            let sequel = entry.sequel.as_ref().filter(|_| moves == "sequel");
            list(sequel.unwrap_or(moves)).map(|moves| (id, moves))
        });
        Ok(Self {
            game: game_after("")?,
            ask: Message::new(format!("lesson-ask-{}", entry.ask)),
            teach: text("teach", &entry.lit.teach)?,
            praise: text("praise", &entry.lit.praise)?,
            nudge: text("nudge", &entry.lit.nudge)?,
            sequel: entry.sequel.as_deref().map(game_after).transpose()?,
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
