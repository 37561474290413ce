//! A player's public word on a game between strangers, and its event.

use std::time::Duration;

use super::wish::Wish;
use crate::online::{
    event::Event,
    game::{OnlineGame, Role},
    hex::Hex,
    invitation::{Invitation, OnlineId},
    keys::PublicKey,
    relays::Relays,
    time::Time,
};

/// A notice's id begins with this many zero bits (NIP-13).
const WORK_BITS: u32 = 14;
/// How far a writer's time may be ahead of a reader's. Most relays allow as much.
const DRIFT: Duration = Duration::from_mins(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The host waits for a taker.
    Open,
    /// A guest has asked for the seat. Others need to know, since the host may be away for days.
    Taken,
    /// The host has a guest, and anyone can watch.
    Playing,
    /// It takes back the writer's last notice.
    Closed,
}

/// A relay keeps each player's newest for each game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub game: OnlineId,
    /// It names the reader's own relays. A notice names none.
    pub invitation: Invitation,
    pub wish: Wish,
    pub stage: Stage,
    pub author: PublicKey,
    pub guest: Option<PublicKey>,
    pub created_at: u64,
    pub expires_at: Time,
}

impl Stage {
    const ALL: [Self; 4] = [Self::Open, Self::Taken, Self::Playing, Self::Closed];

    /// What this player's notice should say. With none, whatever it says is left to expire.
    pub(in crate::online) fn of(game: &OnlineGame) -> Option<Self> {
        let wish = Wish::of(game.terms())?;
        let is_host = game.player_key()?.public() == game.invitation().host;
        match game.role() {
            Role::Inviting if !game.is_over() => Some(Self::Open),
            Role::Joining if !game.is_over() => Some(Self::Taken),
            Role::Playing if is_host && !game.is_over() => Some(Self::Playing),
            // Until the host has moved, their notice may still say that the seat is free.
            Role::Playing if !is_host && (wish.has_clock() || game.can_call_off()) => None,
            _ => Some(Self::Closed),
        }
    }

    pub(in crate::online) const fn word(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Taken => "taken",
            Self::Playing => "playing",
            Self::Closed => "closed",
        }
    }

    fn lifetime(self, wish: Wish) -> Duration {
        match self {
            Self::Open | Self::Taken => wish.days_or(Duration::from_mins(3)),
            Self::Playing => wish.days_or(Duration::from_mins(15)),
            Self::Closed => Duration::from_mins(15),
        }
    }
}

impl Notice {
    /// A watcher has none, and neither has a game between friends.
    pub fn new(game: &OnlineGame, stage: Stage, created_at: u64, now: Time) -> Option<Self> {
        let wish = Wish::of(game.terms())?;
        Some(Self {
            game: game.id(),
            invitation: game.invitation().clone(),
            wish,
            stage,
            author: game.player_key()?.public(),
            guest: game.report().guest,
            created_at,
            expires_at: now + stage.lifetime(wish),
        })
    }

    /// Checks all but the time and the signature. An event with anything more in it is none, so it can hold no words.
    pub fn read(event: &Event, relays: &Relays) -> Option<Self> {
        (event.kind == Event::NOTICE_KIND && has_enough_work(event.id)).then_some(())?;
        let [_, stage, expiration, game, nonce] = &event.tags[..] else { return None };
        let [_, secret, host, wish, guest] = &game[..] else { return None };
        let wish = Wish::try_from(wish.clone()).ok()?;
        let invitation = Invitation {
            secret: secret.parse::<Hex<16>>().ok()?.0,
            host: host.parse().ok()?,
            terms: wish.terms(),
            relays: relays.clone(),
            seat: None,
        };
        let notice = Self {
            game: invitation.id(),
            invitation,
            wish,
            stage: Stage::ALL.into_iter().find(|known| stage.get(1).is_some_and(|word| word == known.word()))?,
            author: event.pubkey,
            guest: guest.parse().ok(),
            created_at: event.created_at,
            expires_at: Time::from_unix_millis(expiration.get(1)?.parse::<u64>().ok()?.checked_mul(1000)?),
        };
        let is_hosts = notice.author == notice.invitation.host;
        let is_authors_to_say = match notice.stage {
            Stage::Open | Stage::Playing => is_hosts,
            Stage::Taken => !is_hosts,
            Stage::Closed => true,
        };
        let rewritten = notice.unsigned(nonce.get(1)?);
        let is_exact = rewritten.tags == event.tags && event.content.is_empty() && event.hash() == event.id;
        (is_authors_to_say && is_exact).then_some(notice)
    }

    /// Relays may ignore an expiry (NIP-40), and a writer may give one years away.
    pub fn holds_at(&self, now: Time) -> bool {
        now < self.expires_at && self.expires_at <= now + self.stage.lifetime(self.wish) + DRIFT
    }

    /// When two thirds of its life are over. A slow challenge is renewed by any visit after six hours.
    pub(in crate::online) fn renewal(&self) -> Time {
        let lifetime = self.stage.lifetime(self.wish);
        let longest = if self.stage == Stage::Open { Duration::from_hours(6) } else { lifetime };
        self.expires_at - lifetime + (lifetime * 2 / 3).min(longest)
    }

    /// The nonce comes last, so that mining hashes little. It names its target, so that luck is no substitute for work.
    pub(super) fn unsigned(&self, nonce: &str) -> Event {
        let guest = self.guest.map(String::from).unwrap_or_default();
        let Invitation { secret, host, .. } = self.invitation;
        let tags = vec![
            vec!["d".into(), self.game.into()],
            vec!["t".into(), self.stage.word().into()],
            vec!["expiration".into(), self.expires_at.unix_seconds().to_string()],
            vec!["game".into(), Hex(secret).into(), host.into(), self.wish.into(), guest],
            vec!["nonce".into(), nonce.into(), WORK_BITS.to_string()],
        ];
        Event::unsigned(self.author, self.created_at, Event::NOTICE_KIND, tags, String::new())
    }
}

pub fn has_enough_work(Hex([first, second, third, fourth, ..]): Hex<32>) -> bool {
    u32::from_be_bytes([first, second, third, fourth]).leading_zeros() >= WORK_BITS
}
