//! What a screen asks about a game.

use super::OnlineGame;
use crate::{
    online::{
        history::{MAX_TAKE_BACKS, Side},
        keys::PublicKey,
        message::Answer,
        text::Greeting,
    },
    rules::Seat,
};

/// What this device is to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Hosts, and nobody has joined. The host may make a first move meanwhile.
    Inviting,
    /// Has joined, and the host has not been back to give the seat. A first move can be made meanwhile, and waits.
    Joining,
    Playing,
    /// Chose to watch, or found the seat taken.
    Watching,
}

/// Where a request for a move back stands. Any move ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveBack {
    Asked,
    /// The friend said no.
    Refused,
    /// Answer with [`Act::GrantBack`](super::Act::GrantBack) or [`Act::RefuseBack`](super::Act::RefuseBack).
    FriendAsks,
    /// This player said yes, and the moves go back when the friend's device hears of it.
    Granted,
}

/// Where an offer of a rematch stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    Offered,
    /// Accept with [`Act::Rematch`](super::Act::Rematch).
    FriendOffers,
}

/// How far this player's last step has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Kept,
    Sent,
    Seen,
}

impl OnlineGame {
    pub fn role(&self) -> Role {
        match self.side() {
            None => Role::Watching,
            Some(Side::Host) if self.report.guest.is_none() => Role::Inviting,
            Some(Side::Guest) if self.friend().is_none_or(|host| host.report.guest.is_none()) => Role::Joining,
            Some(_) => Role::Playing,
        }
    }

    /// This player's seat in this round. A watcher has none.
    pub fn seat(&self) -> Option<Seat> {
        Some(self.replay().seat_of(self.side()?))
    }

    /// How many rematches came before this game. With the id, it names the game among past games.
    pub const fn round(&self) -> u32 {
        self.report.history.round
    }

    pub fn is_my_turn(&self) -> bool {
        !self.is_over() && self.seat() == Some(self.replay().game.seat_to_move())
    }

    /// The key of the player in this seat, once there is one.
    pub fn public_key(&self, seat: Seat) -> Option<PublicKey> {
        if self.replay().side_in(seat) == Side::Host { Some(self.invitation.host) } else { self.report.guest }
    }

    /// The name that the player in this seat gave. Strangers give none.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        self.report_of(self.replay().side_in(seat))?.name.get()
    }

    /// The last greeting from this seat, and how many it has sent.
    pub fn greeting(&self, seat: Seat) -> Option<(u32, Greeting)> {
        self.report_of(self.replay().side_in(seat))?.greeting
    }

    pub fn move_back(&self) -> Option<MoveBack> {
        let me = self.side().filter(|_| !self.is_over())?;
        let (mine, theirs) = (&self.report, self.current_report_of(!me));
        let friend_asks = theirs.is_some_and(|report| report.asks_back.is_some()) && self.can_go_back(!me);
        match (mine.answer, theirs.and_then(|report| report.answer)) {
            (None, _) if friend_asks => Some(MoveBack::FriendAsks),
            (Some(Answer::Granted(_)), _) => Some(MoveBack::Granted),
            (_, Some(Answer::Refused)) => mine.asks_back.and(Some(MoveBack::Refused)),
            _ => mine.asks_back.and(Some(MoveBack::Asked)),
        }
    }

    pub fn rematch(&self) -> Option<Rematch> {
        let me = self.side().filter(|&me| self.game().is_over() && !self.has_left(!me))?;
        let offer = |side, shown| self.report_on_round(side)?.rematch.and(Some(shown));
        offer(me, Rematch::Offered).or(offer(!me, Rematch::FriendOffers))
    }

    /// How far this player's last step has got, if they have made one in this round.
    pub(in crate::online) fn progress(&self) -> Option<Progress> {
        let (history, through) = (&self.report.history, self.replay().steps_through_last_of(self.side()?));
        let is_seen = self.friend().is_some_and(|friend| friend.report.history.shared_steps(history) >= through);
        let is_sent = self.sent == self.own_seal(history);
        match through {
            0 => None,
            _ if is_seen => Some(Progress::Seen),
            _ if is_sent => Some(Progress::Sent),
            _ => Some(Progress::Kept),
        }
    }

    /// Whether this player has a move that could be taken back.
    pub(super) fn can_go_back(&self, side: Side) -> bool {
        let replay = self.replay();
        replay.take_backs < MAX_TAKE_BACKS && replay.moves_made() > replay.seat_of(side) as usize
    }
}
