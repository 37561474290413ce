//! An analysis as it is kept. Unpacking checks every move, so it waits until the analysis is opened.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::analysis::Analysis;
use crate::{
    app::{
        save::{Item, pack_numbers, unpack_numbers},
        session::{entry::json, lineup::Lineup, packed_game::PackedGame},
    },
    rules::{Move, Size, Square},
};

const SWAP: u64 = 0;
const RESIGN: u64 = 1;
const FIRST_SQUARE: u64 = 2;
const RANKS: u64 = Size::Thirteen.side() as u64;

#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedAnalysis {
    pub game: PackedGame,
    pub lineup: Lineup,
    pub main_line: PackedGame,
    pub is_edited: bool,
    last_id: u64,
    /// Twice a move's number. One more, if the position's id and its parent's follow: most just go on from the last.
    moves: String,
    notes: Vec<(u64, String)>,
}

/// A tree in the form that it serialises to.
#[derive(Serialize, Deserialize)]
struct Lists {
    size: Size,
    last_id: u64,
    /// A position, its parent and the move between them.
    moves: Vec<(u64, u64, Move)>,
    notes: Vec<(u64, String)>,
}

impl PackedAnalysis {
    pub fn of(analysis: &Analysis) -> Option<Arc<Self>> {
        let Analysis { game, lineup, tree } = analysis;
        let Lists { last_id, moves, notes, .. } = serde_json::from_str(&json(tree)).ok()?;
        Some(Arc::new(Self {
            game: PackedGame::of(game),
            lineup: lineup.clone(),
            main_line: PackedGame::of(&tree.game(tree.end_of_line(tree.start()))),
            is_edited: analysis.is_edited(),
            last_id,
            moves: pack_moves(&moves),
            notes,
        }))
    }

    pub fn to_analysis(&self) -> Option<Analysis> {
        let game = self.game.unpack()?;
        let moves = unpack_moves(&self.moves)?;
        let lists = Lists { size: game.size(), last_id: self.last_id, moves, notes: self.notes.clone() };
        Some(Analysis { game, lineup: self.lineup.clone(), tree: serde_json::from_str(&json(&lists)).ok()? })
    }
}

impl Item for Arc<PackedAnalysis> {
    fn pack(&self) -> String {
        json(&**self)
    }

    fn unpack(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().map(Arc::new)
    }

    fn further(&self, other: &Self) -> Option<Self> {
        let ours = self.to_analysis()?;
        let theirs = other.to_analysis()?;
        let fuller = [ours.holds_all_of(&theirs).then_some(self), theirs.holds_all_of(&ours).then_some(other)];
        fuller.into_iter().flatten().max_by_key(|&packed| packed.pack()).cloned()
    }

    fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.pack().as_bytes())
    }

    fn is_in_use(&self) -> bool {
        true
    }

    fn is_worth_keeping(&self) -> bool {
        self.is_edited
    }
}

fn pack_moves(moves: &[(u64, u64, Move)]) -> String {
    let mut numbers = Vec::new();
    let mut last = 0;
    for &(id, parent, played) in moves {
        let number = match played {
            Move::Swap => SWAP,
            Move::Resign => RESIGN,
            Move::Place(square) => FIRST_SQUARE + u64::from(square.file()) * RANKS + u64::from(square.rank()),
        };
        if parent == last && id == last + 1 {
            numbers.push(2 * number);
        } else {
            numbers.extend([2 * number + 1, id, parent]);
        }
        last = id;
    }
    pack_numbers(numbers)
}

fn unpack_moves(text: &str) -> Option<Vec<(u64, u64, Move)>> {
    let mut numbers = unpack_numbers(text)?.into_iter();
    let mut moves = Vec::new();
    let mut last = 0_u64;
    while let Some(doubled) = numbers.next() {
        let played = match doubled / 2 {
            SWAP => Move::Swap,
            RESIGN => Move::Resign,
            number => {
                let place = number - FIRST_SQUARE;
                Move::Place(Square::new((place / RANKS).try_into().ok()?, (place % RANKS) as u8)?)
            }
        };
        let goes_on = doubled.is_multiple_of(2);
        let id = if goes_on { last.checked_add(1)? } else { numbers.next()? };
        let parent = if goes_on { last } else { numbers.next()? };
        moves.push((id, parent, played));
        last = id;
    }
    Some(moves)
}
