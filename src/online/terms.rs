//! What the host chose for a game, and its bytes in an invitation.

use super::opening::Opening;
use crate::{
    rules::{Size, clock::TimeControl},
    words::{Message, say},
};

const HOST_STARTS: u8 = 1;
const HAS_CLOCK: u8 = 2;
const HAS_OPENING: u8 = 4;
const HAS_DAYS: u8 = 8;
const BETWEEN_STRANGERS: u8 = 16;

/// A rematch keeps all of it but who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub size: Size,
    pub host_starts: bool,
    pub pace: Pace,
    /// It must be from a game on this board.
    pub opening: Opening,
    /// Strangers have generated names, and their game must have a clock or a limit of days.
    pub between_strangers: bool,
}

/// How long the players have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pace {
    Unlimited,
    Clock(TimeControl),
    /// So many for each move, from 1 to [`Pace::MAX_DAYS`].
    Days(u8),
}

impl Terms {
    pub const fn has_clock(self) -> bool {
        self.pace.clock().is_some()
    }

    pub fn is_dealt(self) -> bool {
        self.opening != Opening::NONE
    }

    /// Whether an invitation can hold them.
    pub fn are_valid(self) -> bool {
        match self.pace {
            Pace::Unlimited => !self.between_strangers,
            // Release 1.1 took any clock from a friend.
            Pace::Clock(TimeControl { base_seconds, increment_seconds }) => {
                let is_usual =
                    (60..=Pace::MAX_MINUTES * 60).contains(&base_seconds) && increment_seconds <= Pace::MAX_INCREMENT;
                is_usual || !self.between_strangers
            }
            Pace::Days(days) => (1..=Pace::MAX_DAYS).contains(&days),
        }
    }

    pub(super) fn to_bytes(self) -> Vec<u8> {
        let flags = u8::from(self.host_starts) * HOST_STARTS
            + u8::from(self.has_clock()) * HAS_CLOCK
            + u8::from(self.is_dealt()) * HAS_OPENING
            + u8::from(self.pace.days().is_some()) * HAS_DAYS
            + u8::from(self.between_strangers) * BETWEEN_STRANGERS;
        let mut bytes = vec![self.size.side(), flags];
        if let Some(clock) = self.pace.clock() {
            bytes.extend([clock.base_seconds, clock.increment_seconds].map(u32::to_be_bytes).as_flattened());
        }
        bytes.extend(self.pace.days());
        if self.is_dealt() {
            bytes.push(self.opening.count() as u8);
            bytes.extend(self.opening.to_bytes());
        }
        bytes
    }

    /// Takes them off the front of the bytes.
    pub(super) fn take_from(bytes: &mut &[u8]) -> Option<Self> {
        let [side, flags] = take(bytes)?;
        let pace = match flags & !(HOST_STARTS | HAS_OPENING | BETWEEN_STRANGERS) {
            0 => Pace::Unlimited,
            HAS_CLOCK => Pace::Clock(TimeControl {
                base_seconds: u32::from_be_bytes(take(bytes)?),
                increment_seconds: u32::from_be_bytes(take(bytes)?),
            }),
            HAS_DAYS => Pace::Days(u8::from_be_bytes(take(bytes)?)),
            _ => return None,
        };
        let size = side.try_into().ok()?;
        let [count] = if flags & HAS_OPENING == 0 { [0] } else { take(bytes)? };
        let terms = Self {
            size,
            host_starts: flags & HOST_STARTS != 0,
            pace,
            opening: Opening::from_bytes(size, bytes.split_off(..usize::from(count))?)?,
            between_strangers: flags & BETWEEN_STRANGERS != 0,
        };
        terms.are_valid().then_some(terms)
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            size: Size::default(),
            host_starts: true,
            pace: Pace::Unlimited,
            opening: Opening::NONE,
            between_strangers: false,
        }
    }
}

impl Pace {
    /// The limits on offer.
    pub const DAYS: [u8; 3] = [1, 3, 7];
    pub const MAX_DAYS: u8 = 14;
    pub const MAX_MINUTES: u32 = 180;
    /// In seconds.
    pub const MAX_INCREMENT: u32 = 60;

    pub const fn clock(self) -> Option<TimeControl> {
        if let Self::Clock(clock) = self { Some(clock) } else { None }
    }

    pub const fn days(self) -> Option<u8> {
        if let Self::Days(days) = self { Some(days) } else { None }
    }

    /// "No clock", "5 min + 3 s" or "3 days a move".
    pub fn message(self) -> Message {
        match self {
            Self::Unlimited => say!("online-untimed"),
            Self::Clock(TimeControl { base_seconds, increment_seconds }) if base_seconds.is_multiple_of(60) => {
                say!("online-clock-in-minutes", base = base_seconds / 60, increment = increment_seconds)
            }
            Self::Clock(TimeControl { base_seconds, increment_seconds }) => {
                say!("online-clock-in-seconds", base = base_seconds, increment = increment_seconds)
            }
            Self::Days(days) => say!("online-days-a-move", days = days),
        }
    }
}

impl From<Option<TimeControl>> for Pace {
    fn from(clock: Option<TimeControl>) -> Self {
        clock.map_or(Self::Unlimited, Self::Clock)
    }
}

pub(super) fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}
