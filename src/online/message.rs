//! What a player publishes: the whole game as they know it. So only their newest message matters.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    history::{History, Seal},
    keys::PublicKey,
    terms::Terms,
    text::{Greeting, Name},
    time::Time,
};

/// How much of the format this release knows. Release 1.1 sends no such number, and skips the fields that came later.
pub const DIALECT: u32 = 2;

/// The number of the format, which is 1 in messages and in storage. No other number deserialises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub struct Version;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub version: Version,
    #[serde(default)]
    pub dialect: u32,
    /// Rises whenever the report changes. Unlike an event's time, it does not depend on a clock.
    pub revision: u64,
    /// The last revision that the writer had from the other player.
    pub acknowledges: u64,
    pub report: Report,
    /// The writer's name, while the report's holds a notice for release 1.1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub true_name: Option<Name>,
}

/// Why a text is no message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Malformed,
    Newer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub name: Name,
    /// Whom the host has seated. Someone who joins names themself.
    pub guest: Option<PublicKey>,
    pub history: History,
    /// The last greeting, and how many there have been.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub greeting: Option<(u32, Greeting)>,
    /// Resigns, in turn or not. The step is written when the turn comes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub resigns: bool,
    /// A seal on the next round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch: Option<Seal>,
    /// Asks for a move back, and consents to one move being taken back. This and the rest lapse at the next step.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub asks_back: Option<Seal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<Answer>,
    /// Says that the other player's time has run out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub claims_time: bool,
    /// How many seconds the writer has thought on this turn. It is their sign of life.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub thinking: u32,
    /// In a slow game, when the writer sent the history's last step, by their own device's time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sent_at: Option<Time>,
    /// The milliseconds of thought that each move back cut short, by its step. The next timed move pays for them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub unpaid: BTreeMap<usize, u32>,
    /// The milliseconds on each seat's clock when the writer resigned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped_clocks: Option<[u32; 2]>,
    /// Ends the round with no result.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub calls_off: bool,
    /// The writer will play no more under this invitation.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_left: bool,
    /// Those from whom the host has taken the seat back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unseated: Vec<PublicKey>,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// The answer to a request for a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Refused,
    /// Consents to the asker, who is to move, taking back two moves.
    Granted(Seal),
}

impl Message {
    pub fn read(text: &[u8]) -> Result<Self, Unreadable> {
        let mut message: Self = serde_json::from_slice(text).map_err(|_| {
            let value: serde_json::Value = serde_json::from_slice(text).unwrap_or_default();
            let is_above = |field: &str, ours: u32| value[field].as_u64() > Some(ours.into());
            let is_newer = is_above("version", Version.into()) || is_above("dialect", DIALECT);
            if is_newer { Unreadable::Newer } else { Unreadable::Malformed }
        })?;
        if let Some(name) = message.true_name.take() {
            message.report.name = name;
        }
        Ok(message)
    }

    /// Release 1.1 saved only the fields that it knew. After an update, the same revision has more to say.
    pub fn is_newer_than(&self, last: &Self) -> bool {
        (self.revision, self.dialect) > (last.revision, last.dialect)
    }

    /// A name is the only text that release 1.1 shows, so it carries what that release could not otherwise tell.
    /// The notices are part of the format, and are in the one language that it has.
    pub fn write(mut self) -> serde_json::Result<Vec<u8>> {
        let notice = match &self.report {
            Report { calls_off: true, .. } => Some("Called off (please update QBF)"),
            Report { guest: None, unseated, .. } if !unseated.is_empty() => Some("Seat freed (please update QBF)"),
            _ => None,
        };
        self.true_name = notice.map(|notice| std::mem::replace(&mut self.report.name, Name::new(notice)));
        serde_json::to_vec(&self)
    }
}

impl Report {
    /// The same player's report on a game that has not begun.
    pub fn afresh(&self, guest: Option<PublicKey>) -> Self {
        let has_left = self.has_left;
        Self { name: self.name.clone(), guest, has_left, calls_off: has_left, resigns: has_left, ..Self::default() }
    }

    /// Moves on to another history, and drops whatever was said about the old one alone.
    pub fn move_to(&mut self, history: History, terms: Terms) {
        if history.round != self.history.round {
            *self = Self { greeting: self.greeting, unseated: self.unseated.clone(), ..self.afresh(self.guest) };
        } else if !history.is_level_with(&self.history) {
            self.rematch = self.rematch.filter(|_| self.resigns || history.replay(terms).game.is_over());
            self.asks_back = None;
            self.answer = None;
            self.claims_time = false;
            self.thinking = 0;
            self.sent_at = None;
        }
        self.history = history;
    }

    /// Adds what the same player said in another tab about the same history. The order makes no difference.
    pub fn absorb(&mut self, other: Self) {
        self.name = self.name.clone().max(other.name);
        self.guest = self.guest.or(other.guest);
        self.greeting = self.greeting.max(other.greeting);
        self.resigns |= other.resigns;
        self.rematch = self.rematch.max(other.rematch);
        self.asks_back = self.asks_back.max(other.asks_back);
        self.answer = self.answer.max(other.answer);
        self.claims_time |= other.claims_time;
        self.thinking = self.thinking.max(other.thinking);
        self.sent_at = self.sent_at.max(other.sent_at);
        for (step, millis) in other.unpaid {
            let ours = self.unpaid.entry(step).or_default();
            *ours = millis.max(*ours);
        }
        self.stopped_clocks = self.stopped_clocks.max(other.stopped_clocks);
        self.calls_off |= other.calls_off;
        self.has_left |= other.has_left;
    }
}

impl From<Version> for u32 {
    fn from(Version: Version) -> Self {
        1
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        if number == u32::from(Self) { Ok(Self) } else { Err(format!("version {number} needs a newer QBF")) }
    }
}
