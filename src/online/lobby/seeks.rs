//! All of a device's seeks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    notice::Notice,
    seek::{FOR_A_FIRST_MOVE, Seek, SeekNews},
    wish::Wish,
};
use crate::online::{
    client::Client,
    game::{Act, OnlineGame, Role},
    hex::Hex,
    invitation::OnlineId,
    keys::derive,
    time::Time,
};

pub type SeekId = Hex<8>;

/// Store it beside the games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seeks(BTreeMap<SeekId, Seek>);

impl Seeks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the client has to [read the lobby](Client::read_lobby) for them.
    pub fn need_lobby(&self, client: &Client) -> bool {
        self.0.values().any(|seek| seek.is_waiting(client))
    }

    pub fn get(&self, id: SeekId) -> Option<&Seek> {
        self.0.get(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (SeekId, &Seek)> {
        self.0.iter().map(|(&id, seek)| (id, seek))
    }

    /// The seek that a new one would replace: one live and one slow can wait at a time.
    pub fn rival(&self, wish: Wish, client: &Client) -> Option<(SeekId, &Seek)> {
        self.iter().find(|(_, seek)| is_rival(seek, wish, client))
    }

    /// Looks for such a game, unless it is doing so already. `random` must be fresh from the system's secure source.
    pub fn find(&mut self, wish: Wish, random: [u8; 32], client: &mut Client, now: Time) -> SeekId {
        match self.rival(wish, client) {
            Some((id, seek)) if seek.wish() == wish => id,
            _ => self.add(Seek::new(wish, random, now), random, client, now),
        }
    }

    /// Takes this challenge, and looks for one like it if that falls through.
    pub fn take(&mut self, open: &Notice, random: [u8; 32], client: &mut Client, now: Time) -> (SeekId, SeekNews) {
        let mut seek = Seek::new(open.wish, random, now);
        let news = seek.take(open.invitation.clone(), client, now);
        (self.add(seek, random, client, now), news)
    }

    /// A game in which both have moved goes on.
    pub fn withdraw(&mut self, id: SeekId, client: &mut Client, now: Time) {
        let Some(game) = self.0.remove(&id).and_then(|seek| seek.game(client)) else { return };
        if game.can_call_off() || game.role() != Role::Playing {
            client.put_away(game.id(), now);
        }
    }

    /// Call this after each poll, and poll again if there is news.
    pub fn advance(&mut self, client: &mut Client, now: Time) -> Vec<(SeekId, SeekNews)> {
        let mut all_news = Vec::new();
        self.0.retain(|&id, seek| {
            let news = seek.advance(client, now);
            all_news.extend(news.map(|news| (id, news)));
            !matches!(news, Some(SeekNews::Lapsed | SeekNews::Ended))
        });
        // While a seek had an opponent in sight, the player may have begun another.
        for &(id, _) in all_news.iter().filter(|(_, news)| matches!(news, SeekNews::Missed(_))) {
            let is_replaced =
                |missed: &Seek| self.iter().any(|(other, seek)| other != id && is_rival(seek, missed.wish(), client));
            if self.get(id).is_some_and(is_replaced) {
                self.0.remove(&id);
            }
        }
        self.end_strays(client, now);
        all_news
    }

    pub fn wake_at(&self, client: &Client, now: Time) -> Option<Time> {
        let first_moves = self.strays(client).filter_map(|(_, game)| first_move_due(game)).filter(|&due| due > now);
        self.0.values().filter_map(|seek| seek.wake_at(client, now)).chain(first_moves).min()
    }

    fn add(&mut self, seek: Seek, random: [u8; 32], client: &mut Client, now: Time) -> SeekId {
        if let Some((rival, _)) = self.rival(seek.wish(), client) {
            self.withdraw(rival, client, now);
        }
        let id = Hex(derive(&random, "seek", &[]));
        self.0.insert(id, seek);
        id
    }

    /// The games between strangers that no seek looks after: rematches, and those whose seek has ended or been lost.
    fn strays<'a>(&self, client: &'a Client) -> impl Iterator<Item = (OnlineId, &'a OnlineGame)> {
        let is_sought = move |id| self.0.values().any(|seek| seek.game(client).is_some_and(|game| game.id() == id));
        let strangers = client.games().filter(|(_, game)| game.terms().between_strangers);
        strangers.filter(move |&(id, game)| game.removed_at().is_none() && !is_sought(id))
    }

    /// Otherwise a challenge would wait for ever, out of the player's sight, and so would a game with no first move.
    fn end_strays(&self, client: &mut Client, now: Time) {
        let is_overdue = |game| client.is_in_view() && first_move_due(game).is_some_and(|due| now >= due);
        let hopeless = self.strays(client).filter(|&(_, game)| game.role() == Role::Inviting || is_overdue(game));
        let hopeless: Vec<_> = hopeless.map(|(id, game)| (id, game.role())).collect();
        for (id, role) in hopeless {
            match role {
                _ if !client.is_up_to_date(id, now) => {}
                Role::Inviting => client.put_away(id, now),
                // It keeps its card, so that the player sees how it ended.
                _ => _ = client.act(id, Act::CallOff, now),
            }
        }
    }
}

fn first_move_due(game: &OnlineGame) -> Option<Time> {
    Some(game.first_move_owed_since()? + Wish::of(game.terms())?.days_or(FOR_A_FIRST_MOVE))
}

fn is_rival(seek: &Seek, wish: Wish, client: &Client) -> bool {
    seek.wish().has_clock() == wish.has_clock() && (wish.has_clock() || seek.is_waiting(client))
}
