//! A game in the client's care: events in, events out.

use std::collections::VecDeque;

use super::status::News;
use crate::online::{event::Event, game::OnlineGame, hex::Hex, keys::PublicKey, message::Message, time::Time};

/// How many event ids, and how many messages that did not fit, are remembered for a game.
const MEMORY: usize = 8;

pub struct Entry {
    game: OnlineGame,
    /// The game as the caller last heard of it.
    reported: Option<OnlineGame>,
    is_touched: bool,
    deadline: Option<Time>,
    /// Messages that may fit later, such as the guest's when it reaches a watcher before the host's.
    unfitting: VecDeque<(PublicKey, Message)>,
    /// Every relay sends each event, and a signature need only be checked once.
    authentic: VecDeque<Hex<32>>,
    /// The player's last event and its revision, since every relay usually gets the same.
    signed: Option<(u64, Event)>,
}

impl Entry {
    pub fn new(game: OnlineGame) -> Self {
        let (unfitting, authentic) = Default::default();
        Self { deadline: game.deadline(), game, reported: None, is_touched: true, unfitting, authentic, signed: None }
    }

    pub const fn game(&self) -> &OnlineGame {
        &self.game
    }

    pub const fn deadline(&self) -> Option<Time> {
        self.deadline
    }

    pub fn change<T>(&mut self, now: Time, change: impl FnOnce(&mut OnlineGame) -> T) -> T {
        let revision = self.game.revision();
        let result = change(&mut self.game);
        if self.game.revision() != revision {
            self.unfitting.retain(|(author, message)| !self.game.receive(*author, message, now));
        }
        (self.is_touched, self.deadline) = (true, self.game.deadline());
        result
    }

    /// The message in an event, if it is authentic and well formed.
    pub fn open(&mut self, event: &Event) -> Option<Message> {
        let text = event.decrypt(self.game.invitation())?;
        if !self.authentic.contains(&event.hash()) || event.id != event.hash() {
            event.is_authentic().then_some(())?;
            remember(&mut self.authentic, event.id);
        }
        serde_json::from_slice(&text).ok()
    }

    pub fn receive(&mut self, author: PublicKey, message: &Message, now: Time) {
        let fits = self.change(now, |game| game.receive(author, message, now));
        if !fits && !self.unfitting.iter().any(|(other, kept)| *other == author && kept.revision > message.revision) {
            self.unfitting.retain(|(other, _)| *other != author);
            remember(&mut self.unfitting, (author, message.clone()));
        }
    }

    /// The player's message as an event. A watcher has none.
    pub fn event(&mut self, created_at: u64) -> Option<&Event> {
        let (key, revision) = (self.game.player_key()?, self.game.revision());
        let is_current = |(signed, event): &(u64, Event)| {
            (*signed, event.created_at, event.pubkey) == (revision, created_at, key.public())
        };
        if !self.signed.as_ref().is_some_and(is_current) {
            let text = serde_json::to_vec(&self.game.message()).ok()?;
            let event = Event::new(self.game.invitation(), key, &text, created_at);
            remember(&mut self.authentic, event.id);
            self.signed = Some((revision, event));
        }
        self.signed.as_ref().map(|(_, event)| event)
    }

    /// The news since the last call, if the game has changed at all.
    pub fn take_news(&mut self) -> Option<Vec<News>> {
        if !std::mem::take(&mut self.is_touched) || self.reported.as_ref() == Some(&self.game) {
            return None;
        }
        let old = self.reported.replace(self.game.clone());
        Some(old.map(|old| News::between(&old, &self.game)).unwrap_or_default())
    }
}

fn remember<T>(memory: &mut VecDeque<T>, item: T) {
    memory.truncate(MEMORY - 1);
    memory.push_front(item);
}
