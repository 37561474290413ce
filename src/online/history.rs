//! All that has happened on the board in one game.
//!
//! Only the player to move adds a step, so two players who act at once never write different histories.

use std::{fmt, ops::Not, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    hex::Hex,
    keys::PlayerKey,
    terms::{Pace, Terms},
};
use crate::rules::{Game, Move, Seat, clock::Clock};

/// How often moves can be taken back in one game. This bounds the size of a message.
pub const MAX_TAKE_BACKS: usize = 10;

/// A player's mark on a history. Only that player can make or check it, and needs no memory of having made it.
pub type Seal = Hex<8>;

/// One of the two players, who keeps this through switches and rematches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Host,
    Guest,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }
}

/// It prints and serialises as `e5`, `e5/1500`, `back/2/SEAL` or `time`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Step {
    /// A move, and what it took by the mover's own clock.
    Play { played: Move, millis: u32 },
    /// The last move or the last two are taken back, with the other player's consent.
    Back { moves: u8, consent: Seal },
    /// The mover's time ran out.
    OutOfTime,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    /// How many rematches came before.
    pub round: u32,
    /// Those of the players. A dealt opening is in the terms.
    pub steps: Vec<Step>,
    /// The host's and the guest's seal on the steps up to their own last.
    pub seals: [Option<Seal>; 2],
}

/// Where a history leads.
pub struct Replay {
    pub game: Game,
    pub clock: Option<Clock>,
    /// Who wrote each step.
    pub writers: Vec<Side>,
    pub take_backs: usize,
    /// The number of steps up to and including the host's and the guest's last timed move.
    pub timed_through: [usize; 2],
    /// The most moves that the game has had, before any were taken back.
    pub most_moves: usize,
    pace: Pace,
    given_moves: usize,
    first: Side,
}

impl History {
    /// Plays the steps up to the first illegal one.
    pub fn replay(&self, terms: Terms) -> Replay {
        let first = if terms.host_starts == self.round.is_multiple_of(2) { Side::Host } else { Side::Guest };
        let game = terms.opening.game(terms.size);
        let mut replay = Replay {
            given_moves: game.moves().len(),
            game,
            clock: terms.pace.clock().map(Clock::new),
            writers: Vec::new(),
            take_backs: 0,
            timed_through: [0; 2],
            most_moves: 0,
            pace: terms.pace,
            first,
        };
        self.steps.iter().try_for_each(|&step| replay.take(step));
        replay
    }

    pub fn is_legal(&self, terms: Terms) -> bool {
        self.replay(terms).writers.len() == self.steps.len()
    }

    /// Whether this player really wrote, or agreed to, everything that a legal history says that they did.
    pub fn is_vouched_for(&self, side: Side, key: &PlayerKey, terms: Terms) -> bool {
        let sealed = self.replay(terms).steps_through_last_of(side);
        let is_agreed = |index| match self.steps[index] {
            Step::Back { moves, consent } => consent == self.consent(key, index, moves),
            _ => true,
        };
        ((self.round, sealed) == (0, 0) || self.seals[side as usize] == Some(self.seal(key, sealed)))
            && (sealed..self.steps.len()).all(is_agreed)
    }

    /// A seal on the first `count` steps. One on no steps agrees to play the round.
    pub fn seal(&self, key: &PlayerKey, count: usize) -> Seal {
        Hex(key.derive("seal", self.text(count).as_bytes()))
    }

    /// Agrees that so many moves be taken back after the first `count` steps.
    pub fn consent(&self, key: &PlayerKey, count: usize, moves: u8) -> Seal {
        Hex(key.derive("back", format!("{moves} {}", self.text(count)).as_bytes()))
    }

    fn text(&self, count: usize) -> String {
        self.steps[..count].iter().fold(self.round.to_string(), |text, step| text + " " + &step.to_string())
    }

    /// The next round, before anyone has agreed to it.
    pub fn next_round(&self) -> Self {
        Self { round: self.round.saturating_add(1), ..Self::default() }
    }

    /// How many steps both start with.
    pub fn shared_steps(&self, other: &Self) -> usize {
        self.steps.iter().zip(&other.steps).take_while(|(a, b)| self.round == other.round && a == b).count()
    }

    pub fn is_level_with(&self, other: &Self) -> bool {
        self.round == other.round && self.steps == other.steps
    }

    /// Whether this is the other and more.
    pub fn continues(&self, other: &Self) -> bool {
        let is_longer = self.steps.len() > other.steps.len() && self.steps.starts_with(&other.steps);
        self.round > other.round || self.round == other.round && is_longer
    }

    /// Who wrote the two different steps at which these histories part, if they do.
    pub fn fork(&self, other: &Self, terms: Terms) -> Option<Side> {
        let shared = self.shared_steps(other);
        let is_fork = self.round == other.round && shared < self.steps.len().min(other.steps.len());
        is_fork.then(|| self.replay(terms).writers.get(shared).copied())?
    }

    /// An order that two tabs agree on: the longer history is the greater, and then a move beats giving up.
    pub fn rank(&self) -> impl Ord + use<> {
        let is_move = |step: &Step| matches!(step, Step::Play { played, .. } if *played != Move::Resign);
        let steps: Vec<_> = self.steps.iter().map(|step| (is_move(step), step.to_string())).collect();
        (self.round, steps.len(), steps, self.seals)
    }
}

impl Replay {
    pub fn seat_of(&self, side: Side) -> Seat {
        if side == self.first { Seat::First } else { Seat::Second }
    }

    pub fn side_in(&self, seat: Seat) -> Side {
        if seat == Seat::First { self.first } else { !self.first }
    }

    /// Who writes the next step, unless the game is over.
    pub fn mover(&self) -> Option<Side> {
        (!self.game.is_over()).then(|| self.side_in(self.game.seat_to_move()))
    }

    /// How many of the game's moves the players made themselves.
    pub fn moves_made(&self) -> usize {
        self.game.moves().len() - self.given_moves
    }

    /// Whether the mover's time can run out. Each player's first move is free, since the other may not be there.
    pub fn is_limited(&self) -> bool {
        self.pace != Pace::Unlimited && self.moves_made() >= 2 && !self.game.is_over()
    }

    /// The time on the mover's clock, if this move is on it.
    pub fn allowance(&self) -> Option<Duration> {
        let clock = self.clock.filter(|_| self.is_limited())?;
        Some(clock.left(self.game.seat_to_move()))
    }

    /// The number of steps up to and including this player's last.
    pub fn steps_through_last_of(&self, side: Side) -> usize {
        self.writers.iter().rposition(|&writer| writer == side).map_or(0, |index| index + 1)
    }

    /// Takes a step, if it is legal.
    fn take(&mut self, step: Step) -> Option<()> {
        let (writer, seat, allowance) = (self.mover()?, self.game.seat_to_move(), self.allowance());
        match step {
            Step::Play { played, millis } => {
                match allowance.filter(|_| played != Move::Resign) {
                    Some(_) => {
                        self.clock.as_mut()?.charge(seat, Duration::from_millis(millis.into())).ok()?;
                        self.timed_through[writer as usize] = self.writers.len() + 1;
                    }
                    None => (millis == 0).then_some(())?,
                }
                self.game.play(played).ok()?;
                self.most_moves = self.most_moves.max(self.game.moves().len());
            }
            Step::Back { moves: moves @ (1 | 2), .. } if self.take_backs < MAX_TAKE_BACKS => {
                let kept = self.moves_made().checked_sub(moves.into())?;
                self.game = self.game.truncated(self.given_moves + kept);
                self.take_backs += 1;
            }
            Step::OutOfTime if self.is_limited() => self.game.lose_on_time().ok()?,
            Step::Back { .. } | Step::OutOfTime => return None,
        }
        self.writers.push(writer);
        Some(())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play { played, millis: 0 } => write!(f, "{played}"),
            Self::Play { played, millis } => write!(f, "{played}/{millis}"),
            Self::Back { moves, consent } => write!(f, "back/{moves}/{consent}"),
            Self::OutOfTime => f.write_str("time"),
        }
    }
}

impl From<Step> for String {
    fn from(step: Step) -> Self {
        step.to_string()
    }
}

impl TryFrom<String> for Step {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = || match text.split('/').collect::<Vec<_>>()[..] {
            ["time"] => Some(Self::OutOfTime),
            ["back", moves, consent] => Some(Self::Back { moves: moves.parse().ok()?, consent: consent.parse().ok()? }),
            [played] => Some(Self::Play { played: played.parse().ok()?, millis: 0 }),
            [played, millis] => Some(Self::Play { played: played.parse().ok()?, millis: millis.parse().ok()? }),
            _ => None,
        };
        read().ok_or("not a step of a game")
    }
}
