//! One device's copy of the games of one invitation.

mod acts;
mod clocks;
mod days;
mod ending;
mod merge;
mod seating;
mod view;

pub use acts::{Act, Refusal};
pub use clocks::{BEAT, GRACE};
pub use days::SLOW_GRACE;
pub use seating::MAX_UNSEATED;
pub use view::{MoveBack, Progress, Rematch, Role};

use serde::{Deserialize, Serialize};

use super::{
    history::{History, Replay, Seal, Side, Step},
    invitation::{Invitation, OnlineId},
    keys::{PlayerKey, PublicKey, derive},
    message::{DIALECT, Message, Report, Version},
    relays::Relays,
    terms::Terms,
    text::Name,
    time::Time,
};

/// A game with a friend, and its rematches.
///
/// Give it to a [`Client`](super::Client), which makes every change to it. Store it whole under its [`id`](Self::id):
/// it holds the player's secret key, without which the seat is lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnlineGame {
    version: Version,
    invitation: Invitation,
    /// Someone who chose to watch has none.
    key: Option<PlayerKey>,
    revision: u64,
    /// What this player tells the other. Its history is the one on the screen, for a watcher too.
    report: Report,
    /// The last message that counted from the host and from the guest, other than the player's own.
    heard: [Option<Message>; 2],
    /// The seal on this player's last step, once a relay has accepted it.
    sent: Option<Seal>,
    /// When the mover's clock started, as this device sees it.
    turn_began: Time,
    /// The player's own last step was no earlier. One that this device neither made nor heard live leaves it as it was.
    stepped_at: Time,
    /// When this device last saw a turn arrive as it was sent. No later one is counted from before then.
    #[serde(default)]
    seen_arriving: Time,
    /// The last revision that a relay accepted.
    #[serde(default)]
    accepted: u64,
    /// When the player put the game away. It is kept only until the friend can know.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    removed_at: Option<Time>,
}

impl OnlineGame {
    /// A new game and its invitation. `random` must be fresh from the system's secure source.
    pub fn host(terms: Terms, relays: Relays, name: Name, random: [u8; 32]) -> Self {
        let key = PlayerKey::from_random(random);
        let secret = derive(&random, "secret", &[]);
        let invitation = Invitation { secret, host: key.public(), terms, relays, seat: None };
        Self::new(invitation, Some(key), Report { name, ..Report::default() })
    }

    /// Asks for the seat, and watches if it is taken. `random` must be fresh from the system's secure source.
    pub fn join(invitation: Invitation, name: Name, random: [u8; 32]) -> Self {
        let key = PlayerKey::from_random(random);
        let report = Report { name, guest: Some(key.public()), ..Report::default() };
        Self::new(invitation, Some(key), report)
    }

    /// Watches, and publishes nothing.
    pub fn watch(invitation: Invitation) -> Self {
        Self::new(invitation, None, Report::default())
    }

    fn new(invitation: Invitation, key: Option<PlayerKey>, mut report: Report) -> Self {
        if invitation.terms.between_strangers {
            report.name = Name::default();
        }
        Self {
            version: Version,
            invitation: Invitation { seat: None, ..invitation },
            key,
            revision: 1,
            report,
            heard: [None, None],
            sent: None,
            turn_began: Time::default(),
            stepped_at: Time::default(),
            seen_arriving: Time::default(),
            accepted: 0,
            removed_at: None,
        }
    }

    pub fn id(&self) -> OnlineId {
        self.invitation.id()
    }

    pub const fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub const fn terms(&self) -> Terms {
        self.invitation.terms
    }

    /// Every step of this round, with those that were taken back.
    pub fn steps(&self) -> &[Step] {
        &self.report.history.steps
    }

    /// The key that this device publishes with. A watcher publishes nothing.
    pub(super) fn player_key(&self) -> Option<&PlayerKey> {
        self.side().and(self.key.as_ref())
    }

    pub(super) const fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) const fn report(&self) -> &Report {
        &self.report
    }

    /// The last revision that counted from the friend.
    pub(super) fn friends_revision(&self) -> u64 {
        self.friend().map_or(0, |message| message.revision)
    }

    pub(super) fn message(&self) -> Message {
        Message {
            version: Version,
            dialect: DIALECT,
            revision: self.revision,
            acknowledges: self.friends_revision(),
            report: self.report.clone(),
            true_name: None,
        }
    }

    /// This player's seal in a history.
    pub(super) fn own_seal(&self, history: &History) -> Option<Seal> {
        history.seals[self.side()? as usize]
    }

    /// Notes that the step with this seal has left the device. Only then does the friend's clock start.
    pub(super) fn mark_sent(&mut self, seal: Option<Seal>, now: Time) {
        if seal != self.sent && seal == self.own_seal(&self.report.history) {
            self.sent = seal;
            if self.replay().mover() != self.side() {
                self.turn_began = now;
            }
        }
    }

    /// Notes that the player's last step was made just now.
    pub(super) const fn mark_stepped(&mut self, now: Time) {
        self.stepped_at = now;
    }

    /// Notes that the player's turn began just now, whatever the friend says of their own time.
    pub(super) const fn mark_seen_arriving(&mut self, now: Time) {
        self.seen_arriving = now;
    }

    pub(super) fn mark_accepted(&mut self, revision: u64) {
        self.accepted = self.accepted.max(revision);
    }

    pub(super) fn is_player(&self, author: PublicKey) -> bool {
        self.side_of(author).is_some()
    }

    fn side_of(&self, author: PublicKey) -> Option<Side> {
        if author == self.invitation.host {
            Some(Side::Host)
        } else {
            (Some(author) == self.report.guest).then_some(Side::Guest)
        }
    }

    fn side(&self) -> Option<Side> {
        self.side_of(self.key.as_ref()?.public())
    }

    fn friend(&self) -> Option<&Message> {
        self.heard[!self.side()? as usize].as_ref()
    }

    fn has_release_1_1(&self, side: Side) -> bool {
        self.side() != Some(side) && self.heard[side as usize].as_ref().is_some_and(|message| message.dialect < 2)
    }

    fn report_on_round(&self, side: Side) -> Option<&Report> {
        self.report_of(side).filter(|report| report.history.round == self.round())
    }

    fn report_of(&self, side: Side) -> Option<&Report> {
        let heard = self.heard[side as usize].as_ref().map(|message| &message.report);
        if self.side() == Some(side) { Some(&self.report) } else { heard }
    }

    /// A player's report, if it is about the position on the screen.
    fn current_report_of(&self, side: Side) -> Option<&Report> {
        self.report_of(side).filter(|report| report.history.is_level_with(&self.report.history))
    }

    fn replay(&self) -> Replay {
        self.report.history.replay(self.terms())
    }

    fn move_to(&mut self, history: History, now: Time) {
        if !history.is_level_with(&self.report.history) {
            self.turn_began = now;
        }
        self.report.move_to(history, self.terms());
    }

    /// Makes a change and whatever follows from it, and numbers the result.
    ///
    /// `other` is the player's message from another tab. A revision stands for one report, so it is kept only if every
    /// report known to have it is the same as the result.
    fn revise<T>(&mut self, other: Option<&Message>, now: Time, change: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.message();
        let result = change(self);
        self.follow_up(now);
        let known = || other.into_iter().chain([&before]);
        let highest = known().map(|message| message.revision).fold(0, u64::max);
        let is_new = known().any(|message| message.revision == highest && message.report != self.report);
        self.revision = highest.saturating_add(is_new.into());
        result
    }
}
