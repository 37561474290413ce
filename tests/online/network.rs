//! Relays in memory, as NIP-01 describes them.

use std::{cmp::Reverse, collections::BTreeMap};

use qbf::online::{SocketId, wire::Event};
use serde_json::{Value, json};

/// A device's number, and its socket.
pub type Peer = (usize, SocketId);

#[derive(Default)]
pub struct Relay {
    /// Each author's newest event for each `d` tag.
    pub events: BTreeMap<(String, String), Event>,
    /// The same for the lobby's kind.
    pub notices: BTreeMap<(String, String), Event>,
    /// The `d` and `t` tags that each asks for.
    pub subscriptions: BTreeMap<(Peer, String), Vec<String>>,
    /// If set, the reason with which it refuses every event.
    pub refusal: Option<&'static str>,
    /// Whether it drops every event without a word.
    pub ignores_events: bool,
    /// If set, the reason with which it refuses notices alone.
    pub notice_refusal: Option<&'static str>,
    /// Whether it hands out notices that have expired, as NIP-40 allows.
    pub ignores_expiry: bool,
    /// How many events it returns for a filter that names no limit.
    pub most_returned: Option<u64>,
    pub is_down: bool,
}

impl Relay {
    /// The relay's answers to a text, and whom each is for.
    pub fn answer(&mut self, peer: Peer, text: &str, seconds: u64) -> Vec<(Peer, String)> {
        let (verb, first, filters) = match &serde_json::from_str::<Vec<Value>>(text).unwrap()[..] {
            [verb, first, rest @ ..] => (verb.clone(), first.clone(), rest.to_vec()),
            _ => panic!("the client sent {text}"),
        };
        let name = first.as_str().unwrap_or_default().to_owned();
        match verb.as_str().unwrap() {
            "EVENT" if self.ignores_events => Vec::new(),
            "EVENT" => self.store(peer, serde_json::from_value(first).unwrap(), seconds),
            "REQ" => {
                self.notices.retain(|_, notice| self.ignores_expiry || seconds < notice.tags[2][1].parse().unwrap());
                let stored = filters.iter().flat_map(|filter| self.stored(filter));
                let frames = stored.map(|event| json!(["EVENT", name, event])).chain([json!(["EOSE", name])]);
                let answers = frames.map(|frame| (peer, frame.to_string())).collect();
                self.subscriptions.insert((peer, name), filters.iter().flat_map(tags_in).collect());
                answers
            }
            "CLOSE" => {
                self.subscriptions.remove(&(peer, name));
                Vec::new()
            }
            _ => panic!("the client sent {text}"),
        }
    }

    /// With a limit, the newest.
    fn stored(&self, filter: &Value) -> Vec<&Event> {
        let tags = tags_in(filter);
        let is_by_one =
            |event: &Event| filter["authors"].as_array().is_none_or(|keys| keys.contains(&json!(event.pubkey)));
        let events = self.events.values().chain(self.notices.values());
        let mut found: Vec<_> = events.filter(|event| has_any(event, &tags) && is_by_one(event)).collect();
        if let Some(limit) = filter["limit"].as_u64().or(self.most_returned) {
            found.sort_by_key(|event| Reverse(event.created_at));
            found.truncate(limit as usize);
        }
        found
    }

    pub fn store(&mut self, peer: Peer, event: Event, seconds: u64) -> Vec<(Peer, String)> {
        let is_far_off = event.created_at > seconds + 900 || event.created_at + 3 * 365 * 86_400 < seconds;
        let refusal = is_far_off.then_some("invalid: event creation date is too far off").or(self.refusal);
        let is_notice = event.kind == Event::NOTICE_KIND;
        let refusal = refusal.or(self.notice_refusal.filter(|_| is_notice));
        let held = if is_notice { &mut self.notices } else { &mut self.events };
        let mut answers = vec![(peer, json!(["OK", event.id, refusal.is_none(), refusal.unwrap_or("")]).to_string())];
        let address = (event.tags[0][1].clone(), event.pubkey.to_string());
        let stamp = |event: &Event| (event.created_at, Reverse(event.id));
        if refusal.is_none() && held.get(&address).is_none_or(|held| stamp(&event) > stamp(held)) {
            let listeners = self.subscriptions.iter().filter(|(_, tags)| has_any(&event, tags));
            answers.extend(listeners.map(|((peer, name), _)| (*peer, json!(["EVENT", name, event]).to_string())));
            held.insert(address, event);
        }
        answers
    }

    pub fn hang_up(&mut self, peer: Peer) {
        self.subscriptions.retain(|(other, _), _| *other != peer);
    }
}

fn tags_in(filter: &Value) -> Vec<String> {
    serde_json::from_value(filter.get("#d").unwrap_or(&filter["#t"]).clone()).unwrap()
}

fn has_any(event: &Event, values: &[String]) -> bool {
    event.tags.iter().take(2).any(|tag| values.contains(&tag[1]))
}
