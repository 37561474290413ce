//! Who has the guest's seat, and taking a seat to another device.

use super::{OnlineGame, Role};
use crate::online::{
    history::{History, Side},
    invitation::{Invitation, PrivateSeat},
    keys::{PlayerKey, PublicKey},
    message::{Message, Report},
    time::Time,
};

/// How often a host can free the seat. This bounds the size of a message.
pub const MAX_UNSEATED: usize = 5;
/// Two tabs of a host can settle the seat differently before they hear of each other. Past this many steps it is safe.
const STEPS_TO_KEEP_THE_SEAT: usize = 3;

impl OnlineGame {
    /// The invitation with this player's seat in it. Whoever has it can play as them.
    pub fn private_invitation(&self) -> Option<Invitation> {
        let seat = PrivateSeat { key: self.player_key()?.clone().into(), guest: self.report.guest };
        Some(Invitation { seat: Some(seat), ..self.invitation.clone() })
    }

    /// Takes up the seat in a [private invitation](Self::private_invitation). The moves come from the relays.
    pub fn resume(invitation: Invitation) -> Option<Self> {
        let PrivateSeat { key, guest } = invitation.seat?;
        Some(Self::new(invitation, Some(key.try_into().ok()?), Report { guest, ..Report::default() }))
    }

    /// Whether the host took the seat back from this device.
    pub fn was_unseated(&self) -> bool {
        let own = self.key.as_ref().map(PlayerKey::public);
        self.report_of(Side::Host).zip(own).is_some_and(|(host, own)| host.unseated.contains(&own))
    }

    pub(super) fn can_free_seat(&self) -> bool {
        let is_before_play = self.round() == 0 && self.steps().len() < 2 && !self.game().is_over();
        let has_guest = self.side() == Some(Side::Host) && self.report.guest.is_some();
        let can_free_more = !self.terms().between_strangers && self.report.unseated.len() < MAX_UNSEATED;
        has_guest && is_before_play && !self.report.has_left && can_free_more
    }

    /// A first move that the host made stays.
    pub(super) fn free_seat(&mut self, now: Time) {
        let mut report = self.report.afresh(None);
        report.unseated = self.report.unseated.iter().copied().chain(self.report.guest).collect();
        if self.terms().host_starts {
            report.history = self.report.history.clone();
        }
        self.start_over(report, now);
    }

    /// The host seats the first who asks, and everyone else goes by the host's word.
    pub(super) fn settle_seat(&mut self, author: PublicKey, message: &Message, now: Time) {
        let report = &message.report;
        if author == self.invitation.host {
            return self.follow_host(message, now);
        }
        let is_welcome = !self.report.has_left && !self.report.unseated.contains(&author);
        if self.role() == Role::Inviting && report.guest == Some(author) && !report.has_left && is_welcome {
            self.report.guest = Some(author);
            // The host's clock cannot have run before now, unless this is an old copy and the seat was given long ago.
            if !is_safe(&report.history) {
                self.stepped_at = now;
            }
        }
    }

    fn follow_host(&mut self, message: &Message, now: Time) {
        let Report { guest: named, unseated, .. } = &message.report;
        let last = self.heard[Side::Host as usize].as_ref();
        let can_change = last.is_none_or(|last| {
            let is_unsettled = last.report.guest.is_none() && last.report.unseated.is_empty();
            is_unsettled || message.is_newer_than(last) && !is_safe(&last.report.history)
        });
        let is_other = named.is_some() && *named != self.report.guest;
        let is_freed = named.is_none() && self.report.guest.is_some_and(|guest| unseated.contains(&guest));
        if can_change && (is_other || is_freed) {
            // Someone who found the seat taken asks for it again.
            let asker = self.key.as_ref().map(PlayerKey::public).filter(|own| !unseated.contains(own));
            self.start_over(self.report.afresh(named.or(asker)), now);
        } else if last.is_some_and(|last| message.is_newer_than(last) && last.report.unseated != *unseated) {
            // What the host said while someone else had the seat may hold that guest's move.
            self.heard[Side::Host as usize].take_if(|_| can_change);
        }
    }

    /// Takes the side of the player's other tab, if the two differ on the seat. Returns whether they did.
    pub(super) fn contest_seat(&mut self, other: &Report, now: Time) -> bool {
        let ours = &self.report;
        if self.side() != Some(Side::Host) {
            return ours.guest != other.guest;
        }
        let differ = ours.unseated != other.unseated || ours.guest.zip(other.guest).is_some_and(|(a, b)| a != b);
        if differ && precedence(other) > precedence(ours) {
            self.start_over(other.clone(), now);
        }
        differ
    }

    fn start_over(&mut self, report: Report, now: Time) {
        self.report = report;
        self.heard = [None, None];
        self.sent = None;
        self.turn_began = now;
    }
}

fn is_safe(history: &History) -> bool {
    history.round > 0 || history.steps.len() > STEPS_TO_KEEP_THE_SEAT
}

/// An order that two tabs of a host agree on.
fn precedence(report: &Report) -> impl Ord {
    let Report { history, unseated, guest, .. } = report;
    (is_safe(history), unseated.len(), history.round, history.steps.len(), guest, unseated)
}
