//! The texts that pass between a client and a relay (NIP-01).

use serde::Deserialize;
use serde_json::{Value, json};

use crate::online::{
    event::Event,
    game::{OnlineGame, Role},
    hex::Hex,
    lobby::Stage,
    text::one_line,
};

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
///
/// A relay returns only so many events for a filter, and anyone can write to a game between strangers. So those have
/// filters of their own, which name the players once there are two.
pub fn subscribe(subscription: &str, games: &[&OnlineGame]) -> String {
    let (strangers, friends): (Vec<&OnlineGame>, Vec<_>) =
        games.iter().partition(|game| game.terms().between_strangers);
    let (seated, open): (Vec<&OnlineGame>, Vec<_>) = strangers.iter().partition(|game| game.role() == Role::Playing);
    let mut request = vec![json!("REQ"), json!(subscription)];
    request.extend(filter_for(&friends));
    if let Some(mut filter) = filter_for(&seated) {
        let players = seated.iter().flat_map(|game| [Some(game.invitation().host), game.report().guest]).flatten();
        filter["authors"] = json!(players.collect::<Vec<_>>());
        request.push(filter);
    }
    request.extend(filter_for(&open));
    json!(request).to_string()
}

fn filter_for(games: &[&OnlineGame]) -> Option<Value> {
    let ids: Vec<_> = games.iter().map(|game| game.id()).collect();
    (!ids.is_empty()).then(|| json!({ "kinds": [Event::KIND, Event::NOTICE_KIND], "#d": ids }))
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
