//! The ideas of the course that a single move can show, and which of them a move does show.

use serde::{Deserialize, Serialize};

use super::course::{self, Chapter};
use super::tactics;
use crate::rules::{Colour, Position, Square};
use crate::words::Message;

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
}

impl Idea {
    pub const ALL: [Self; 12] = [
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

    /// What a player would notice first about a good placement.
    pub fn of(position: &Position, square: Square) -> Self {
        if position.root().is_none() {
            return Self::RootAndSwitch;
        }
        let Ok(after) = position.after(square) else { return Self::LastWord };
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
        ];
        ideas.into_iter().find(|&(_, fits)| fits).map_or(Self::LastWord, |(idea, _)| idea)
    }
}
