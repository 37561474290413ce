//! What a player publishes: the whole game as they know it. So only their newest message matters.

use serde::{Deserialize, Serialize};

use super::{
    history::{History, Seal},
    invitation::Terms,
    keys::PublicKey,
    text::{Greeting, Name},
};

/// The number of the format, which is 1 in messages and in storage. No other number deserialises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub struct Version;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub version: Version,
    /// Rises whenever the report changes. Unlike an event's time, it does not depend on a clock.
    pub revision: u64,
    /// The last revision that the writer had from the other player.
    pub acknowledges: u64,
    pub report: Report,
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
    /// Resigns as soon as the turn comes, since the rules let only the mover resign.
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
}

/// The answer to a request for a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Refused,
    /// Consents to the asker, who is to move, taking back two moves.
    Granted(Seal),
}

impl Report {
    /// Moves on to another history, and drops whatever was said about the old one alone.
    pub fn move_to(&mut self, history: History, terms: Terms) {
        if !history.is_level_with(&self.history) {
            let is_same_round = history.round == self.history.round;
            self.resigns &= is_same_round;
            self.rematch = self.rematch.filter(|_| is_same_round && history.replay(terms).game.is_over());
            (self.asks_back, self.answer, self.claims_time) = (None, None, false);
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
