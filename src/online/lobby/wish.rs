//! The game that a player is looking for.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    online::{
        opening::Opening,
        terms::{Pace, Terms},
    },
    rules::{Size, clock::TimeControl},
    words::Message,
};

const DAY: Duration = Duration::from_hours(24);

/// Two wishes fit if they are equal. It is stored and sent as the bytes of its [`terms`](Self::terms), in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Wish {
    pub size: Size,
    pub pace: Pace,
}

impl Wish {
    /// The taker starts, so that they need not wait for the host. The switch makes that fair.
    pub const fn terms(self) -> Terms {
        Terms { size: self.size, host_starts: false, pace: self.pace, opening: Opening::NONE, between_strangers: true }
    }

    /// There is none for terms that the lobby does not offer, such as an opening that the host picked.
    pub fn of(terms: Terms) -> Option<Self> {
        let wish = Self { size: terms.size, pace: terms.pace };
        (wish.terms() == terms && terms.are_valid()).then_some(wish)
    }

    /// Whether both players must be there at once.
    pub const fn has_clock(self) -> bool {
        self.pace.clock().is_some()
    }

    /// How long a slow challenge waits for a taker, and a taker for its owner.
    pub fn days_of_waiting(self) -> Option<u8> {
        self.pace.days().map(|days| days.max(3))
    }

    /// Those days, or else this span for a live game.
    pub(super) fn days_or(self, live: Duration) -> Duration {
        self.days_of_waiting().map_or(live, |days| DAY * days.into())
    }

    /// "9×9 · 5 min + 5 s".
    pub fn message(self) -> Message {
        Message::facts([self.size.into(), self.pace.message()])
    }
}

impl Default for Wish {
    fn default() -> Self {
        Self { size: Size::default(), pace: Pace::Clock(TimeControl::PRESETS[1]) }
    }
}

impl From<Wish> for String {
    fn from(wish: Wish) -> Self {
        base16ct::lower::encode_string(&wish.terms().to_bytes())
    }
}

impl TryFrom<String> for Wish {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = base16ct::lower::decode_vec(text).unwrap_or_default();
        Terms::take_from(&mut &bytes[..]).and_then(Self::of).ok_or("not terms that the lobby offers")
    }
}
