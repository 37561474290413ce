//! A game in the client's care: events in, events out.

use std::{collections::VecDeque, time::Duration};

use super::{
    mint::{Mint, Order},
    status::News,
    timetable::Timetable,
};
use crate::online::{
    event::Event,
    game::{BEAT, OnlineGame, Role},
    hex::Hex,
    history::{Seal, Step},
    keys::PublicKey,
    lobby::Notice,
    message::{Message, Report, Unreadable},
    time::Time,
};

/// How long "seen" waits for a reply to ride on. On a running clock, it waits for the first sign of life.
const SEEN_DELAY: Duration = Duration::from_secs(5);
/// How long after the friend's last word a relay that lacks it is spared our events.
const SPARING: Duration = Duration::from_secs(60);
/// How many event ids, and how many messages that did not fit, are remembered for a game.
const MEMORY: usize = 8;

pub struct Entry {
    game: OnlineGame,
    /// The game as the caller last heard of it.
    reported: Option<OnlineGame>,
    is_touched: bool,
    timetable: Timetable,
    /// When something last came from the friend as they sent it, and not from a relay's store.
    pub friend_heard_at: Option<Time>,
    /// Whether the friend's last message is beyond this release.
    pub needs_newer: bool,
    only_seen: Option<OnlySeen>,
    /// Messages that may fit later, such as the guest's when it reaches a watcher before the host's.
    unfitting: VecDeque<(PublicKey, Message)>,
    /// Every relay sends each event, and a signature need only be checked once.
    authentic: VecDeque<Hex<32>>,
    /// The player's last event and its revision, since every relay usually gets the same.
    signed: Option<(u64, Event)>,
    mint: Mint,
}

/// The revision before the friend's last move, while nothing else has changed since.
struct OnlySeen {
    revision: u64,
    since: Time,
}

impl Entry {
    pub fn new(game: OnlineGame) -> Self {
        Self {
            timetable: Timetable::of(&game),
            game,
            reported: None,
            is_touched: true,
            friend_heard_at: None,
            needs_newer: false,
            only_seen: None,
            unfitting: VecDeque::new(),
            authentic: VecDeque::new(),
            signed: None,
            mint: Mint::default(),
        }
    }

    pub const fn game(&self) -> &OnlineGame {
        &self.game
    }

    pub const fn timetable(&self) -> &Timetable {
        &self.timetable
    }

    /// Notes that a relay holds the step with this seal. Between strangers, not just any relay will do.
    pub fn mark_held(&mut self, seal: Option<Seal>, now: Time) {
        if !self.timetable.is_between_strangers {
            self.change(now, |game| game.mark_sent(seal, now));
        }
    }

    /// The seal on the player's last step.
    pub fn last_seal(&self) -> Option<Seal> {
        self.game.own_seal(&self.game.report().history)
    }

    pub fn change<T>(&mut self, now: Time, change: impl FnOnce(&mut OnlineGame) -> T) -> T {
        let revision = self.game.revision();
        let report = self.game.report().clone();
        let result = change(&mut self.game);
        if self.game.revision() != revision {
            self.unfitting.retain(|(author, message)| !self.game.receive(*author, message, now));
            self.only_seen = self.has_only_seen_a_move(report).then_some(OnlySeen { revision, since: now });
        }
        self.is_touched = true;
        self.timetable = Timetable::of(&self.game);
        result
    }

    fn has_only_seen_a_move(&self, mut before: Report) -> bool {
        let report = self.game.report();
        let is_one_move_on = match report.history.steps.split_last() {
            Some((Step::Play { .. }, earlier)) => earlier == before.history.steps,
            _ => false,
        };
        let is_same_round = before.history.round == report.history.round;
        before.move_to(report.history.clone(), self.game.terms());
        is_one_move_on && is_same_round && before == *report && self.game.is_my_turn()
    }

    /// Whether this revision lacks nothing but that the friend's move was seen.
    pub fn lacks_only_seen(&self, held: Option<u64>) -> bool {
        self.only_seen.as_ref().is_some_and(|seen| Some(seen.revision) == held)
    }

    /// Until when a relay that holds this revision need not be told more.
    pub fn seen_can_wait(&self, held: Option<u64>, now: Time) -> Option<Time> {
        let delay = if self.timetable.is_live { BEAT } else { SEEN_DELAY };
        self.only_seen.as_ref().filter(|_| self.lacks_only_seen(held))?.since.wait(delay, now)
    }

    /// Only a game with clocks is brisk enough to meet a relay's limit. The others keep a copy everywhere.
    pub fn sparing_ends(&self, now: Time) -> Option<Time> {
        self.friend_heard_at.filter(|_| self.timetable.is_timed)?.wait(SPARING, now)
    }

    /// The message in an event, if it is authentic and well formed.
    pub fn open(&mut self, event: &Event) -> Option<Message> {
        // Anyone can write to a game between strangers, so junk must cost little.
        let is_between_strangers = self.timetable.is_between_strangers;
        if is_between_strangers && self.game.role() == Role::Playing && !self.game.is_player(event.pubkey) {
            return None;
        }
        let text = event.decrypt(self.game.invitation())?;
        if !self.authentic.contains(&event.hash()) || event.id != event.hash() {
            event.is_authentic().then_some(())?;
            remember(&mut self.authentic, event.id);
        }
        let message = Message::read(&text);
        let matters = self.game.is_player(event.pubkey) || self.game.role() == Role::Inviting;
        // A stranger who is losing could otherwise hold off a claim by asking for an update.
        self.needs_newer |= !is_between_strangers && matters && message == Err(Unreadable::Newer);
        message.ok()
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
            let text = self.game.message().write().ok()?;
            let event = Event::new(self.game.invitation(), key, &text, created_at);
            remember(&mut self.authentic, event.id);
            self.signed = Some((revision, event));
        }
        self.signed.as_ref().map(|(_, event)| event)
    }

    /// The player's notice for the lobby, once the work on it is done.
    pub fn notice(&mut self, order: &Order, now: Time) -> Option<&(Notice, Event)> {
        self.mint.work(&self.game, order, now)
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
