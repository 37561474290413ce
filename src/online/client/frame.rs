//! The texts that pass between a client and a relay (NIP-01).

use serde::Deserialize;
use serde_json::{Value, json};

use crate::online::{event::Event, hex::Hex, invitation::OnlineId, lobby::Stage, text::one_line};

/// A longer text from a relay is ignored, so a socket need not take it in.
pub const MAX_FRAME_BYTES: usize = 16_384;
const MAX_REASON_CHARS: usize = 120;

/// What a relay says.
pub enum Frame {
    Event(Box<Event>),
    /// Some relays refuse an event without naming it.
    Ok {
        event: Option<Hex<32>>,
        is_accepted: bool,
        reason: String,
    },
    EndOfStored {
        subscription: String,
    },
    Closed {
        subscription: String,
        reason: String,
    },
    Notice(String),
}

impl Frame {
    pub fn read(text: &str) -> Option<Self> {
        let parts: Vec<Value> = (text.len() <= MAX_FRAME_BYTES).then(|| serde_json::from_str(text).ok())??;
        let word = |index: usize| parts.get(index).and_then(Value::as_str);
        let reason = |index| one_line(word(index).unwrap_or_default(), MAX_REASON_CHARS);
        Some(match word(0)? {
            "EVENT" => Self::Event(Deserialize::deserialize(parts.get(2)?).ok()?),
            "OK" => Self::Ok { event: word(1)?.parse().ok(), is_accepted: parts.get(2)?.as_bool()?, reason: reason(3) },
            "EOSE" => Self::EndOfStored { subscription: word(1)?.to_owned() },
            "CLOSED" => Self::Closed { subscription: word(1)?.to_owned(), reason: reason(2) },
            "NOTICE" => Self::Notice(reason(1)),
            _ => return None,
        })
    }
}

pub fn publish(event: &Event) -> String {
    json!(["EVENT", event]).to_string()
}

/// Asks for the events of these games, old and new. It names no time, so a wrong clock hides nothing.
pub fn subscribe(subscription: &str, games: &[OnlineId]) -> String {
    json!(["REQ", subscription, { "kinds": [Event::KIND, Event::NOTICE_KIND], "#d": games }]).to_string()
}

/// Asks for the newest notices. Each sort has a share of its own, so that games cannot crowd out challenges.
pub fn subscribe_to_lobby(subscription: &str) -> String {
    let filter = |stages: &[Stage], limit: u32| {
        let words: Vec<_> = stages.iter().map(|stage| stage.word()).collect();
        json!({ "kinds": [Event::NOTICE_KIND], "#t": words, "limit": limit })
    };
    let gone = filter(&[Stage::Taken, Stage::Closed], 270);
    json!(["REQ", subscription, gone, filter(&[Stage::Open], 200), filter(&[Stage::Playing], 30)]).to_string()
}

pub fn unsubscribe(subscription: &str) -> String {
    json!(["CLOSE", subscription]).to_string()
}
