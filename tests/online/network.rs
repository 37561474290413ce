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
    pub subscriptions: BTreeMap<(Peer, String), Vec<String>>,
    /// If set, the reason with which it refuses every event.
    pub refusal: Option<&'static str>,
    /// Whether it drops every event without a word.
    pub ignores_events: bool,
    pub is_down: bool,
}

impl Relay {
    /// The relay's answers to a text, and whom each is for.
    pub fn answer(&mut self, peer: Peer, text: &str, seconds: u64) -> Vec<(Peer, String)> {
        let (verb, first, filter) = match &serde_json::from_str::<Vec<Value>>(text).unwrap()[..] {
            [verb, first, rest @ ..] => (verb.clone(), first.clone(), rest.first().cloned()),
            _ => panic!("the client sent {text}"),
        };
        let name = first.as_str().unwrap_or_default().to_owned();
        match verb.as_str().unwrap() {
            "EVENT" if self.ignores_events => Vec::new(),
            "EVENT" => self.store(peer, serde_json::from_value(first).unwrap(), seconds),
            "REQ" => {
                let tags: Vec<String> = serde_json::from_value(filter.unwrap()["#d"].take()).unwrap();
                let stored = self.events.iter().filter(|((tag, _), _)| tags.contains(tag));
                let frames = stored.map(|(_, event)| json!(["EVENT", name, event])).chain([json!(["EOSE", name])]);
                let answers = frames.map(|frame| (peer, frame.to_string())).collect();
                self.subscriptions.insert((peer, name), tags);
                answers
            }
            "CLOSE" => {
                self.subscriptions.remove(&(peer, name));
                Vec::new()
            }
            _ => panic!("the client sent {text}"),
        }
    }

    fn store(&mut self, peer: Peer, event: Event, seconds: u64) -> Vec<(Peer, String)> {
        let is_far_off = event.created_at > seconds + 900 || event.created_at + 3 * 365 * 86_400 < seconds;
        let refusal = is_far_off.then_some("invalid: event creation date is too far off").or(self.refusal);
        let mut answers = vec![(peer, json!(["OK", event.id, refusal.is_none(), refusal.unwrap_or("")]).to_string())];
        let address = (event.tags[0][1].clone(), event.pubkey.to_string());
        let stamp = |event: &Event| (event.created_at, Reverse(event.id));
        if refusal.is_none() && self.events.get(&address).is_none_or(|held| stamp(&event) > stamp(held)) {
            let listeners = self.subscriptions.iter().filter(|(_, tags)| tags.contains(&address.0));
            answers.extend(listeners.map(|((peer, name), _)| (*peer, json!(["EVENT", name, event]).to_string())));
            self.events.insert(address, event);
        }
        answers
    }

    pub fn hang_up(&mut self, peer: Peer) {
        self.subscriptions.retain(|(other, _), _| *other != peer);
    }
}
