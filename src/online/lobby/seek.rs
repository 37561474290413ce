//! One player's search for one game: it takes a challenge or leaves one, and tries again if that falls through.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::wish::Wish;
use crate::online::{
    client::Client,
    game::{OnlineGame, Role},
    hex::Hex,
    invitation::{Invitation, OnlineId},
    keys::{PlayerKey, PublicKey, derive},
    text::Name,
    time::Time,
};

/// In a live game, how long a taker waits for the seat, and either player for the other's first move.
const FOR_THE_SEAT: Duration = Duration::from_secs(20);
pub(super) const FOR_A_FIRST_MOVE: Duration = Duration::from_secs(60);
/// How long another tab may take to store the game that it has begun.
const FOR_THE_STORE: Duration = Duration::from_secs(10);
const LONGEST_LIVE: Duration = Duration::from_mins(30);
const LONGEST_SLOW: Duration = Duration::from_hours(30 * 24);
/// After taking this many in vain it only waits to be taken, so that dead challenges cannot keep it busy.
const MOST_TAKEN: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seek {
    wish: Wish,
    /// Each attempt's key comes from it, so two tabs that both try again are still one player.
    secret: Hex<32>,
    began_at: Time,
    /// How many attempts have fallen through.
    misses: u32,
    taken: Vec<OnlineId>,
    attempt: Option<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Attempt {
    game: OnlineId,
    key: PublicKey,
    /// How many moves there are, once both players are seated.
    moves: Option<usize>,
    /// When that last changed.
    since: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeekNews {
    /// It has added this game to the client, as its host or its guest.
    Began(OnlineId),
    /// It has put this game away, and is looking again.
    Missed(OnlineId),
    /// Nobody came in all its time.
    Lapsed,
    /// Both players have moved, or one of them has chosen not to play.
    Ended,
}

impl Seek {
    /// `random` must be fresh from the system's secure source.
    pub const fn new(wish: Wish, random: [u8; 32], now: Time) -> Self {
        Self { wish, secret: Hex(random), began_at: now, misses: 0, taken: Vec::new(), attempt: None }
    }

    pub const fn wish(&self) -> Wish {
        self.wish
    }

    pub const fn has_missed(&self) -> bool {
        self.misses > 0
    }

    /// It has none while it reads the lobby.
    pub fn game<'a>(&self, client: &'a Client) -> Option<&'a OnlineGame> {
        client.game(self.attempt?.game)
    }

    /// Whether it has no opponent in sight.
    pub fn is_waiting(&self, client: &Client) -> bool {
        self.game(client).is_none_or(|game| game.role() == Role::Inviting)
    }

    /// Asks for the seat of a challenge.
    pub(super) fn take(&mut self, invitation: Invitation, client: &mut Client, now: Time) -> SeekNews {
        self.taken.push(invitation.id());
        self.begin(OnlineGame::join(invitation, Name::default(), self.random()), client, now)
    }

    /// Takes one step, if one is due.
    pub(super) fn advance(&mut self, client: &mut Client, now: Time) -> Option<SeekNews> {
        self.keep_one_game(client, now);
        let has_lapsed = now >= self.lapses_at();
        let Some(attempt) = &mut self.attempt else {
            return if has_lapsed { Some(SeekNews::Lapsed) } else { self.look(client, now) };
        };
        let id = attempt.game;
        let Some(game) = client.game(id) else {
            return attempt.since.wait(FOR_THE_STORE, now).is_none().then_some(SeekNews::Ended);
        };
        let moves = (game.role() == Role::Playing).then(|| game.steps().len());
        if std::mem::replace(&mut attempt.moves, moves) != moves {
            attempt.since = now;
        }
        // The other player's device waits for all of that time, so an earlier call was their own choice.
        let is_idle = now >= attempt.since + self.wish.days_or(FOR_A_FIRST_MOVE) / 2;
        if is_settled(game, is_idle) {
            return Some(SeekNews::Ended);
        }
        // Only the relays can say that nobody has come. This copy may be from an old backup.
        if !client.is_in_view() || !client.is_up_to_date(id, now) {
            return None;
        }
        if has_lapsed && game.role() == Role::Inviting {
            client.put_away(id, now);
            return Some(SeekNews::Lapsed);
        }
        let is_overdue = self.gives_up_at(game).is_some_and(|time| now >= time);
        // Of two players who left the same challenge at once, only one may give way.
        let has_crossed =
            game.role() == Role::Inviting && self.choose(client, now).is_some_and(|other| other.id() < id);
        let has_fallen_through = is_overdue || has_crossed || game.is_over() || game.role() == Role::Watching;
        if !has_fallen_through {
            return None;
        }
        client.put_away(id, now);
        self.attempt = None;
        self.misses = self.misses.saturating_add(1);
        Some(SeekNews::Missed(id))
    }

    /// When a step may be due though nothing has arrived.
    pub(super) fn wake_at(&self, client: &Client, now: Time) -> Option<Time> {
        let for_the_store = self.attempt.map(|attempt| attempt.since + FOR_THE_STORE);
        let step = self.game(client).map_or(for_the_store, |game| self.gives_up_at(game));
        step.into_iter().chain([self.lapses_at()]).filter(|&time| time > now).min()
    }

    fn look(&mut self, client: &mut Client, now: Time) -> Option<SeekNews> {
        let relays = client.lobby_relays().filter(|_| client.is_in_view() && client.has_read_lobby(now))?.clone();
        Some(match self.choose(client, now) {
            Some(invitation) => self.take(invitation, client, now),
            None => {
                self.begin(OnlineGame::host(self.wish.terms(), relays, Name::default(), self.random()), client, now)
            }
        })
    }

    /// Of those that fit, the one whose owner was here last.
    fn choose(&self, client: &Client, now: Time) -> Option<Invitation> {
        (self.taken.len() < MOST_TAKEN && client.has_read_lobby(now)).then_some(())?;
        let fitting = client.challenges(now).filter(|open| open.wish == self.wish && !self.taken.contains(&open.game));
        let best = fitting.max_by_key(|open| open.expires_at)?;
        // Another tab or device may have left it for this very seek.
        (best.author != PlayerKey::from_random(self.random()).public()).then(|| best.invitation.clone())
    }

    fn begin(&mut self, game: OnlineGame, client: &mut Client, now: Time) -> SeekNews {
        self.attempt = key_in(&game).map(|key| Attempt { game: game.id(), key, moves: None, since: now });
        SeekNews::Began(client.add(game, now))
    }

    /// Two tabs can choose differently before they hear of each other. Both then keep the same game.
    fn keep_one_game(&mut self, client: &mut Client, now: Time) {
        let Some(attempt) = &mut self.attempt else { return };
        let own = client.games().filter(|(_, game)| key_in(game) == Some(attempt.key) && game.removed_at().is_none());
        let mut games: Vec<_> = own.map(|(id, game)| (!game.is_over(), !game.can_call_off(), id)).collect();
        games.sort_unstable();
        if let Some((.., kept)) = games.pop() {
            attempt.game = kept;
        }
        games.into_iter().for_each(|(.., id)| client.put_away(id, now));
    }

    /// While it waits for the other player.
    fn gives_up_at(&self, game: &OnlineGame) -> Option<Time> {
        let patience = match game.role() {
            Role::Joining => FOR_THE_SEAT,
            Role::Playing if !game.is_my_turn() => FOR_A_FIRST_MOVE,
            _ => return None,
        };
        Some(self.attempt?.since + self.wish.days_or(patience))
    }

    fn lapses_at(&self) -> Time {
        self.began_at + if self.wish.has_clock() { LONGEST_LIVE } else { LONGEST_SLOW }
    }

    fn random(&self) -> [u8; 32] {
        derive(&self.secret.0, "attempt", &self.misses.to_be_bytes())
    }
}

fn key_in(game: &OnlineGame) -> Option<PublicKey> {
    Some(game.player_key()?.public())
}

/// Whether the game has begun in earnest, or the player has left it, or has let their first move go by.
fn is_settled(game: &OnlineGame, is_idle: bool) -> bool {
    if game.removed_at().is_some() {
        return true;
    }
    let Some(seat) = game.seat() else { return false };
    match game.role() {
        _ if game.is_vacated(seat) => true,
        Role::Playing if game.is_called_off() => game.round() > 0 || is_idle && game.game().seat_to_move() == seat,
        Role::Playing => game.round() > 0 || !game.can_call_off(),
        _ => false,
    }
}
