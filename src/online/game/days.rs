//! A slow game's limit of days for each move.
//!
//! Both devices may be closed for most of a turn, so each step carries the time at which it was sent. No device's time
//! is trusted alone: a player loses only when the other claims, and their own device agrees that the days have passed.

use std::time::Duration;

use super::{OnlineGame, Progress};
use crate::online::{countdown::Countdown, time::Time};

const DAY: Duration = Duration::from_hours(24);
/// How often the time on a step that has yet to leave the device is renewed. A claim waits as long after the limit.
pub const SLOW_GRACE: Duration = Duration::from_mins(5);
/// How far two devices' times may differ before one is taken to be wrong.
const DRIFT: Duration = Duration::from_hours(1);

impl OnlineGame {
    /// When the days for this move are up, while they are being counted.
    pub fn move_due(&self) -> Option<Time> {
        let days = self.terms().pace.days()?;
        let is_counted = self.replay().is_limited() && !self.is_over() && !self.is_held_up();
        is_counted.then(|| self.slow_turn_began() + DAY * days.into())
    }

    pub fn countdown(&self, now: Time) -> Option<Countdown> {
        self.move_due().map(|due| Countdown(due.since(now)))
    }

    /// Whether the player's days are up. They can still move, unless the win has been claimed.
    pub fn is_late(&self, now: Time) -> bool {
        self.move_due().is_some_and(|due| now >= due) && self.is_my_turn()
    }

    /// The time on the last step, if it lies between the player's own step and when this device heard of it.
    /// Otherwise one of the devices is wrong, and the player to move has the benefit of the doubt.
    fn slow_turn_began(&self) -> Time {
        let sent_at = self.replay().writers.last().and_then(|&writer| self.current_report_of(writer)?.sent_at);
        sent_at
            .filter(|&time| time + DRIFT >= self.stepped_at)
            .map_or(self.turn_began, |time| time.max(self.seen_arriving).min(self.turn_began))
    }

    /// Puts the time on the player's last step.
    pub(super) fn stamp(&mut self, now: Time) {
        self.report.sent_at = self.terms().pace.days().and(Some(now));
    }

    /// When that time is next renewed, so that a step which waits on the device costs the friend nothing.
    pub(super) fn next_stamp(&self) -> Option<Time> {
        let sent_at = self.report.sent_at?;
        (self.progress() == Some(Progress::Kept) && !self.is_over()).then(|| sent_at + SLOW_GRACE)
    }

    pub(super) fn renew_stamp(&mut self, now: Time) {
        if self.next_stamp().is_some_and(|time| now >= time) {
            self.stamp(now);
        }
    }

    /// A turn that seems to begin in the future began while the device's time was fast.
    pub(super) fn keep_days(&mut self, now: Time) {
        if self.terms().pace.days().is_some() && self.turn_began > now + DRIFT {
            self.turn_began = now;
        }
    }
}
