//! Taking in what others know: the friend, the player's other tabs, and for a watcher both players.

use super::{OnlineGame, Role};
use crate::online::{
    history::{History, Side, Step},
    keys::PublicKey,
    message::{Message, Report},
    text::Name,
    time::Time,
};

impl OnlineGame {
    /// Takes in another copy of the same game, such as the one that another tab stored.
    ///
    /// [`Client::add`](crate::online::Client::add) does this. A copy of another game changes nothing.
    pub fn merge(&mut self, other: &Self, now: Time) {
        if self == other || self.id() != other.id() {
            return;
        }
        if self.key != other.key {
            // Someone who joins twice, or opens their own invitation, keeps the seat that they have.
            let claim =
                |game: &Self| (game.side() == Some(Side::Host), game.role() == Role::Playing, game.side().is_some());
            if claim(other) > claim(self) {
                *self = other.clone();
            }
            return;
        }
        self.removed_at = self.removed_at.max(other.removed_at);
        self.accepted = self.accepted.max(other.accepted);
        let own = other.message();
        self.revise(Some(&own), now, |game| {
            let before = game.report.history.clone();
            // What the other tab heard decides between the two histories, and may only fit once that is decided.
            game.hear_all(other, now);
            game.absorb(&own.report, now);
            game.hear_all(other, now);
            if game.report.history.is_level_with(&other.report.history) {
                game.share_times(other, before.is_level_with(&other.report.history));
            }
        });
    }

    /// Takes in an authentic message. Returns false if it does not fit the game as it stands, and so changed nothing.
    pub(in crate::online) fn receive(&mut self, author: PublicKey, message: &Message, now: Time) -> bool {
        if self.key.as_ref().is_some_and(|key| key.public() == author) {
            self.revise(Some(message), now, |game| game.absorb(&message.report, now));
            return true;
        }
        let fits = self.revise(None, now, |game| game.hear(author, message, now));
        // A new device or an old backup has to number its reports above those that the friend already has.
        if fits && self.side().is_some() && message.acknowledges > self.revision {
            self.revision = message.acknowledges.saturating_add(1);
        }
        fits
    }

    fn hear_all(&mut self, other: &Self, now: Time) {
        for (author, message) in [Some(other.invitation.host), other.report.guest].into_iter().zip(&other.heard) {
            if let (Some(author), Some(message)) = (author, message) {
                self.hear(author, message, now);
            }
        }
    }

    /// Works on a copy, so that a message counts wholly or not at all.
    fn hear(&mut self, author: PublicKey, message: &Message, now: Time) -> bool {
        let mut next = self.clone();
        next.try_to_hear(author, message, now).map(|()| *self = next).is_some()
    }

    fn try_to_hear(&mut self, author: PublicKey, message: &Message, now: Time) -> Option<()> {
        let (terms, report) = (self.terms(), &message.report);
        report.history.is_legal(terms).then_some(())?;
        self.settle_seat(author, message, now);
        let side = self.side_of(author)?;
        (report.guest == self.report.guest || side == Side::Host && report.guest.is_none()).then_some(())?;

        let mut message = message.clone();
        if terms.between_strangers {
            message.report.name = Name::default();
        }
        if let Some(last) = &self.heard[side as usize] {
            let is_newer = message.is_newer_than(last) && !last.report.history.continues(&report.history);
            (is_newer || report.history.continues(&last.report.history)).then_some(())?;
            // A seat once given, a resignation and a farewell stand.
            let is_same_round = last.report.history.round == report.history.round;
            message.revision = message.revision.max(last.revision);
            message.report.guest = report.guest.or(last.report.guest);
            message.report.resigns |= last.report.resigns && is_same_round;
            message.report.calls_off |= last.report.calls_off && is_same_round;
            message.report.has_left |= last.report.has_left;
        }
        let was_joining = self.role() == Role::Joining;
        self.heard[side as usize] = Some(message);
        if was_joining && self.role() == Role::Playing {
            self.turn_began = now;
            // The host's days count from the seating, and not from a move that waited for it.
            if terms.pace.days().is_some() && !report.history.continues(&self.report.history) {
                self.stepped_at = now;
            }
        }

        if let Some((me, key)) = self.side().zip(self.key.as_ref()) {
            let is_rewritten = self.report.history.fork(&report.history, terms) == Some(side);
            (report.history.is_vouched_for(me, key, terms) && !is_rewritten).then_some(())?;
            self.move_to(self.with_friend(&self.report.history), now);
        }
        Some(())
    }

    /// A history of this player's, carried on by what the friend has.
    ///
    /// If two tabs made different moves on one turn, the move that the friend has stands.
    fn with_friend(&self, own: &History) -> History {
        let prevails = |theirs: &&History| theirs.continues(own) || own.fork(theirs, self.terms()) == self.side();
        self.friend().map(|friend| &friend.report.history).filter(prevails).unwrap_or(own).clone()
    }

    /// Takes in this player's own report from another tab.
    fn absorb(&mut self, other: &Report, now: Time) {
        let terms = self.terms();
        if self.side().is_none() || !other.history.is_legal(terms) || self.contest_seat(other, now) {
            return;
        }
        let [ours, theirs] = [&self.report, other].map(|report| self.with_friend(&report.history));
        let history = std::cmp::max_by_key(ours, theirs, History::rank);
        let mut other = other.clone();
        other.move_to(history.clone(), terms);
        self.move_to(history, now);
        self.report.absorb(other);
    }

    /// Takes what another tab knows about when this position arose. Neither clock gains by a second tab.
    fn share_times(&mut self, other: &Self, was_known: bool) {
        let is_friends_turn = self.side().is_some_and(|me| self.replay().mover() == Some(!me));
        let is_sent = |game: &Self| game.sent == game.own_seal(&game.report.history);
        // The friend's clock starts when the move is first sent, and the seat is given.
        let is_waiting = |game: &Self| !is_sent(game) || game.role() == Role::Joining;
        let start = |game: &Self| (is_friends_turn && is_waiting(game), game.turn_began);
        if !was_known || start(other) < start(self) {
            self.turn_began = other.turn_began;
        }
        self.stepped_at = self.stepped_at.max(other.stepped_at);
        self.seen_arriving = self.seen_arriving.max(other.seen_arriving);
        if is_sent(other) {
            self.sent = other.sent;
        }
    }

    /// A watcher cannot check seals, so it shows what both players say, and then a move from the one who made it.
    pub(super) fn follow_players(&mut self, now: Time) {
        let history_of = |side| self.report_of(side).map(|report| report.history.clone()).unwrap_or_default();
        let (host, guest) = (history_of(Side::Host), history_of(Side::Guest));
        if host.round != guest.round {
            return;
        }
        let (agreed, terms) = (host.shared_steps(&guest), self.terms());
        let is_fork = host.fork(&guest, terms).is_some();
        let (side, mut history) = if guest.continues(&host) { (Side::Guest, guest) } else { (Side::Host, host) };
        let is_own_step = history.replay(terms).writers.get(agreed) == Some(&side)
            && !matches!(history.steps[agreed], Step::Back { .. });
        history.steps.truncate(agreed + usize::from(is_own_step && !is_fork));
        let shown = &self.report.history;
        let both_differ = shown.fork(&history, terms).is_some() && shown.shared_steps(&history) < agreed;
        if history.continues(shown) || both_differ {
            self.move_to(history, now);
        }
    }
}
