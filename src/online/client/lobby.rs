//! Reading the lobby, and what a screen or a seek asks about it.

use std::time::Duration;

use super::{Client, connection::Connection, status::Reason};
use crate::online::{
    invitation::OnlineId,
    lobby::{Notice, NoticeBoard, Stage},
    relays::Relays,
    time::Time,
};

/// Once one relay has said all that it holds, how long the others and the checking of signatures are waited for.
const SETTLING: Duration = Duration::from_secs(3);
/// How soon work that is done a little at a time goes on.
pub const NEXT_FRAME: Duration = Duration::from_millis(1);

impl Client {
    /// Reads the lobby on these relays, or stops reading it. It does nothing if they are the same as before.
    pub fn read_lobby(&mut self, relays: Option<Relays>) {
        if self.lobby_relays() == relays.as_ref() {
            return;
        }
        let urls = relays.as_ref().map(Relays::urls).unwrap_or_default();
        for url in urls {
            self.connections.entry(url.clone()).or_default();
        }
        for (url, connection) in &mut self.connections {
            if std::mem::replace(&mut connection.reads_lobby, urls.contains(url)) || connection.reads_lobby {
                connection.resubscribe();
            }
        }
        self.drop_idle_connections();
        self.board = relays.map(NoticeBoard::new);
    }

    pub fn lobby_relays(&self) -> Option<&Relays> {
        self.board.as_ref().map(|board| &board.relays)
    }

    /// While QBF is out of view, a live challenge is not renewed and a seek begins no game.
    pub const fn set_in_view(&mut self, is_in_view: bool) {
        self.is_hidden = !is_in_view;
    }

    pub const fn is_in_view(&self) -> bool {
        !self.is_hidden
    }

    /// Other people's open challenges, in an order that renewing does not change.
    pub fn challenges(&self, now: Time) -> impl Iterator<Item = &Notice> {
        let open = self.board.iter().flat_map(move |board| board.challenges(now));
        open.filter(|notice| !self.entries.contains_key(&notice.game))
    }

    /// The games that other people are playing.
    pub fn games_to_watch(&self, now: Time) -> impl Iterator<Item = &Notice> {
        let playing = self.board.iter().flat_map(move |board| board.at(Stage::Playing, now));
        playing.filter(|notice| self.game(notice.game).is_none_or(|game| game.player_key().is_none()))
    }

    /// Whether the lists are as whole as they are going to be.
    pub fn has_read_lobby(&self, now: Time) -> bool {
        let is_checking = self.board.as_ref().is_some_and(NoticeBoard::is_checking);
        have_answered(&self.lobby_connections().collect::<Vec<_>>(), is_checking, now)
    }

    /// Whether the relays have said all that they hold of a game.
    pub fn is_up_to_date(&self, id: OnlineId, now: Time) -> bool {
        have_answered(&self.copies(id).map(|(relay, _)| relay).collect::<Vec<_>>(), false, now)
    }

    /// Why the lobby cannot be read.
    pub fn lobby_trouble(&self) -> Option<Reason> {
        self.lobby_connections().map(|relay| relay.reading.reason.clone()).min().flatten()
    }

    /// Whether a relay shows the player's challenge to others, or else why none does.
    pub fn listing(&self, id: OnlineId, now: Time) -> Result<(), Reason> {
        let has_clock = self.game(id).is_some_and(|game| game.terms().has_clock());
        // A notice that expires in minutes means nothing from a device whose time is wrong.
        if has_clock && self.copies(id).any(|(relay, _)| !relay.backdating().is_zero()) {
            return Err(Reason::DeviceClock);
        }
        let mut readable = self.copies(id).filter(|(relay, _)| relay.reading.reason.is_none());
        if readable.any(|(_, copy)| copy.posting.stage(now) == Some(Stage::Open)) {
            return Ok(());
        }
        Err(self.copies(id).map(|(relay, _)| relay.reason_for_notices()).min().unwrap_or(Reason::Unreachable))
    }

    /// Checks some signatures, and returns when the lobby may next look different.
    pub(super) fn tend_lobby(&mut self, now: Time) -> Vec<Time> {
        for connection in self.connections.values_mut() {
            connection.current_since =
                connection.is_current().then(|| connection.current_since.unwrap_or(now).min(now));
        }
        let Some(board) = &mut self.board else { return Vec::new() };
        board.check_some(now);
        let settling = self.connections.values().filter_map(|relay| relay.current_since?.wait(SETTLING, now));
        settling.chain(board.is_checking().then(|| now + NEXT_FRAME)).chain(board.next_expiry(now)).collect()
    }

    fn lobby_connections(&self) -> impl Iterator<Item = &Connection> {
        self.connections.values().filter(|connection| connection.reads_lobby)
    }
}

fn have_answered(relays: &[&Connection], is_checking: bool, now: Time) -> bool {
    let current = relays.iter().filter(|relay| relay.is_current());
    let Some(first) = current.filter_map(|relay| relay.current_since).min() else { return false };
    let is_awaited = |relay: &&Connection| !relay.is_current() && relay.reading.reason.is_none();
    now >= first + SETTLING || !is_checking && !relays.iter().any(is_awaited)
}
