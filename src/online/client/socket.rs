//! One socket to a relay: what has been asked through it, and whether it still answers.

use std::{collections::BTreeMap, time::Duration};

use super::{Entries, SocketId, frame};
use crate::online::{invitation::OnlineId, time::Time};

/// Relays limit both the number of subscriptions and the events that each returns.
const GAMES_PER_SUBSCRIPTION: usize = 50;

pub struct Socket {
    pub id: SocketId,
    made_at: Time,
    pub is_open: bool,
    /// When the relay first had sent all that it holds.
    pub live_since: Option<Time>,
    pub must_subscribe: bool,
    /// Some relays give their reason for not answering in a notice.
    pub notice: Option<String>,
    /// Since when, and for how long, it may stay silent before it is taken for dead.
    on_trial: Option<(Time, Duration)>,
    requests: BTreeMap<String, Request>,
    requests_made: u64,
}

pub struct Request {
    /// With none, it asks for the lobby.
    pub games: Vec<OnlineId>,
    pub asked_at: Time,
    is_answered: bool,
    /// A probe asks again for what is subscribed to already, and is closed once it is answered.
    is_probe: bool,
}

impl Request {
    const fn new(games: Vec<OnlineId>, now: Time) -> Self {
        Self { games, asked_at: now, is_answered: false, is_probe: false }
    }
}

impl Socket {
    pub fn new(id: SocketId, now: Time) -> Self {
        Self {
            id,
            made_at: now,
            is_open: false,
            live_since: None,
            must_subscribe: true,
            notice: None,
            on_trial: None,
            requests: BTreeMap::new(),
            requests_made: 0,
        }
    }

    /// Whether the relay has sent all that it holds, so that what comes now is new.
    pub fn is_caught_up(&self) -> bool {
        self.is_open && self.requests.values().all(|request| request.is_answered || request.is_probe)
    }

    pub fn has_asked(&self, name: &str) -> bool {
        self.requests.contains_key(name)
    }

    /// When the oldest unanswered request was made.
    pub fn unanswered_since(&self) -> Option<Time> {
        let unanswered = self.requests.values().filter(|request| !request.is_answered);
        unanswered.map(|request| request.asked_at).chain((!self.is_open).then_some(self.made_at)).min()
    }

    /// Notes that all which is stored for a request has come, and returns that request.
    pub fn answered(&mut self, name: &str) -> Option<&Request> {
        let request = self.requests.get_mut(name)?;
        request.is_answered = true;
        Some(request)
    }

    /// The texts that replace every subscription.
    pub fn subscribe(&mut self, games: &[OnlineId], reads_lobby: bool, entries: &Entries, now: Time) -> Vec<String> {
        let mut texts: Vec<_> = self.requests.keys().map(|name| frame::unsubscribe(name)).collect();
        self.requests.clear();
        for games in games.chunks(GAMES_PER_SUBSCRIPTION) {
            texts.push(self.ask(Request::new(games.into(), now), entries));
        }
        if reads_lobby {
            texts.push(self.ask(Request::new(Vec::new(), now), entries));
        }
        texts
    }

    pub fn probe(&mut self, mut games: Vec<OnlineId>, entries: &Entries, now: Time) -> String {
        games.truncate(GAMES_PER_SUBSCRIPTION);
        self.ask(Request { is_probe: true, ..Request::new(games, now) }, entries)
    }

    pub fn close_probes(&mut self) -> Vec<String> {
        let done = self.requests.extract_if(.., |_, request| request.is_probe && request.is_answered);
        done.map(|(name, _)| frame::unsubscribe(&name)).collect()
    }

    fn ask(&mut self, request: Request, entries: &Entries) -> String {
        self.requests_made += 1;
        let name = self.requests_made.to_string();
        let text = match &request.games[..] {
            [] => frame::subscribe_to_lobby(&name),
            games => frame::subscribe(&name, &Vec::from_iter(games.iter().map(|id| entries[id].game()))),
        };
        self.requests.insert(name, request);
        text
    }

    /// From now it has this long to show any sign of life, unless it had less already.
    pub fn put_on_trial(&mut self, span: Duration, now: Time) {
        if self.on_trial.is_none_or(|(since, earlier)| since + earlier > now + span) {
            self.on_trial = Some((now, span));
        }
    }

    pub fn acquit(&mut self) {
        self.on_trial = None;
    }

    pub fn trial_ends(&self) -> Option<Time> {
        self.on_trial.map(|(since, span)| since + span)
    }

    pub fn has_failed_trial(&self, now: Time) -> bool {
        self.on_trial.is_some_and(|(since, span)| since.wait(span, now).is_none())
    }
}
