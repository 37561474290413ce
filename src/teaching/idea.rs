//! The ideas of the course that a single move can show, and which of them a move does show.

use serde::{Deserialize, Serialize};

use super::course::{self, Chapter};
use super::{mirror, tactics};
use crate::rules::{Colour, Position, Size, Square};
use crate::words::Message;

/// A staircase takes reading if it has this many steps to go after the first.
const LONG_STAIRCASE: usize = 4;

/// In the course's order. Each is saved under its chapter's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    DeadEnds,
    Settling,
    Threats,
    ClaimAndClose,
    Staircase,
    Holding,
    TwoThreats,
    SecondFront,
    LastWord,
    WaitingMoves,
    Counting,
    RootAndSwitch,
    BigRoots,
    LongStaircase,
    Mirror,
}

impl Idea {
    pub const ALL: [Self; 15] = [
        Self::DeadEnds,
        Self::Settling,
        Self::Threats,
        Self::ClaimAndClose,
        Self::Staircase,
        Self::Holding,
        Self::TwoThreats,
        Self::SecondFront,
        Self::LastWord,
        Self::WaitingMoves,
        Self::Counting,
        Self::RootAndSwitch,
        Self::BigRoots,
        Self::LongStaircase,
        Self::Mirror,
    ];

    /// The id of the chapter that teaches it.
    pub const fn id(self) -> &'static str {
        match self {
            Self::DeadEnds => "dead-ends",
            Self::Settling => "settling",
            Self::Threats => "threats",
            Self::ClaimAndClose => "claim-and-close",
            Self::Staircase => "staircase",
            Self::Holding => "holding",
            Self::TwoThreats => "two-threats",
            Self::SecondFront => "second-front",
            Self::LastWord => "last-word",
            Self::WaitingMoves => "waiting-moves",
            Self::Counting => "counting",
            Self::RootAndSwitch => "root-and-switch",
            Self::BigRoots => "big-roots",
            Self::LongStaircase => "long-staircase",
            Self::Mirror => "mirror",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|idea| idea.id() == id)
    }

    pub fn chapter(self) -> &'static Chapter {
        course::chapter(self.id()).expect("the tests find every idea's chapter")
    }

    pub fn name(self) -> Message {
        self.chapter().title()
    }

    /// The idea of choosing a side on this board. No placement shows it.
    pub fn of_roots(size: Size) -> Self {
        if size == Size::Seven { Self::RootAndSwitch } else { Self::BigRoots }
    }

    /// What a player would notice first about a good placement. Some show none of the course's ideas.
    pub fn of(position: &Position, square: Square) -> Option<Self> {
        Self::all_of(position, square).first().copied()
    }

    /// Every idea that a good placement shows, the plainest first.
    pub fn all_of(position: &Position, square: Square) -> Vec<Self> {
        let Ok(after) = position.after(square) else { return Vec::new() };
        let mover = position.turn();
        let waiting = tactics::waiting_squares(position);
        let waits = waiting.contains(square);
        let claimed = tactics::taken_by(position, square);
        let closed = tactics::closed_by(position, square);
        let only_waits = waits && closed.iter().all(|closed| waiting.contains(closed));
        let is_dead_end = !waits && tactics::is_dead_end(position, square);
        let claims_and_closes = claimed.is_some() && !closed.is_empty() && !waits;
        let has_two_threats = tactics::winning_squares(&after, mover).len() > 1 && tactics::defences(&after).is_empty();
        let ideas = [
            (Self::DeadEnds, after.winner().is_some() && is_dead_end),
            (Self::Settling, after.winner().is_some()),
            (Self::Mirror, mirror::for_copying(&after).is_some()),
            (Self::LongStaircase, claims_and_closes && starts_a_long_climb(position, square)),
            (Self::Staircase, claims_and_closes && tactics::climbs_stairs(position, square)),
            (Self::SecondFront, mover == Colour::Blue && !waits && tactics::opens_a_front(position, square)),
            (Self::TwoThreats, has_two_threats),
            (Self::Threats, !tactics::winning_squares(position, !mover).is_empty()),
            (Self::Counting, only_waits && waiting.len() > 2),
            (Self::WaitingMoves, only_waits),
            (Self::ClaimAndClose, claims_and_closes),
            (Self::DeadEnds, claimed.is_some() && is_dead_end),
            (Self::Settling, tactics::settled_by(position, square).is_some()),
            (Self::Holding, after.root_owner() == Some(mover) && tactics::root_takers(&after).is_empty()),
            (Self::LastWord, avoids_poison(position, square)),
        ];
        ideas.into_iter().filter(|&(_, fits)| fits).map(|(idea, _)| idea).collect()
    }
}

/// Whether a staircase from this square runs a long way over a larger board, and meets the edge.
fn starts_a_long_climb(position: &Position, square: Square) -> bool {
    let size = position.size();
    let steps = tactics::steps_after(position, square);
    size > Size::Seven && steps.len() >= LONG_STAIRCASE && steps.iter().any(|step| step.neighbours(size).count() < 4)
}

/// Whether this bud is sound where poison is hard to miss: in a bud that would claim the root, or in half the others.
fn avoids_poison(position: &Position, square: Square) -> bool {
    let poisoned = tactics::poisoned_squares(position);
    let is_tempting = tactics::root_takers(position).iter().any(|taker| poisoned.contains(taker));
    let is_common = !poisoned.is_empty() && 2 * poisoned.len() + 1 >= position.legal_squares().len();
    !poisoned.contains(square) && (is_tempting || is_common)
}
