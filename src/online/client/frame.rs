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
    let filter = |games: &[&OnlineGame]| {
        let ids: Vec<_> = games.iter().map(|game| game.id()).collect();
        json!({ "kinds": [Event::KIND, Event::NOTICE_KIND], "#d": ids })
    };
    let (public, private): (Vec<&OnlineGame>, Vec<_>) =
        games.iter().partition(|game| game.invitation().terms().between_strangers);
    let (seated, open): (Vec<&OnlineGame>, Vec<_>) = public.iter().partition(|game| game.role() == Role::Playing);
    let players = seated.iter().flat_map(|game| [Some(game.invitation().host), game.report().guest]).flatten();
    let mut by_players = filter(&seated);
    by_players["authors"] = json!(players.collect::<Vec<_>>());
    let filters = [(&private, filter(&private)), (&seated, by_players), (&open, filter(&open))];
    let needed = filters.into_iter().filter(|(games, _)| !games.is_empty()).map(|(_, filter)| filter);
    Value::from_iter([json!("REQ"), json!(subscription)].into_iter().chain(needed)).to_string()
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
