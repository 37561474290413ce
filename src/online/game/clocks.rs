//! The clocks, as this device sees them.

use std::time::Duration;

use super::{OnlineGame, Progress, Role, SLOW_GRACE};
use crate::{
    online::{
        history::{Side, Step},
        time::Time,
    },
    rules::{Move, Seat},
};

/// How long after the friend's clock shows zero a win can be claimed. A move made in time may still be on its way.
pub const GRACE: Duration = Duration::from_secs(20);
/// How often a player whose clock is running gives a sign of life.
pub const BEAT: Duration = Duration::from_secs(20);

impl OnlineGame {
    /// The seat whose clock is running. The screen need only repaint its clocks while there is one.
    pub fn running_clock(&self) -> Option<Seat> {
        (self.is_live() && !self.is_held_up()).then(|| self.replay().game.seat_to_move())
    }

    /// The friend's clock waits until the player's move has left the device, and the host has given the seat.
    pub(super) fn is_held_up(&self) -> bool {
        let is_waiting = self.progress() == Some(Progress::Kept) || self.role() == Role::Joining;
        is_waiting && self.replay().mover() != self.side()
    }

    /// Whether the game is being played against the clock, so that every second counts.
    pub fn is_live(&self) -> bool {
        self.replay().allowance().is_some() && !self.is_over()
    }

    /// Whether the friend's first move is awaited, which will start this player's clock.
    pub fn is_about_to_go_live(&self) -> bool {
        let replay = self.replay();
        let is_waiting = matches!(self.role(), Role::Joining | Role::Playing) && replay.mover() != self.side();
        replay.clock.is_some() && replay.moves_made() == 1 && is_waiting && !self.is_over()
    }

    /// What a seat's clock shows, in a game with clocks. The friend's is an estimate until their move arrives.
    pub fn time_left(&self, seat: Seat, now: Time) -> Option<Duration> {
        let replay = self.replay();
        let left = replay.clock?.left_after(seat, self.unpaid(replay.side_in(seat)));
        let game = self.game();
        let stopped = Side::BOTH.into_iter().find_map(|side| self.report_on_round(side)?.stopped_clocks);
        Some(match stopped.filter(|_| game.is_over()) {
            _ if game.lost_on_time() && game.seat_to_move() == seat => Duration::ZERO,
            Some(clocks) => left.min(Duration::from_millis(clocks[seat as usize].into())),
            None if self.running_clock() == Some(seat) => left.saturating_sub(now.since(self.turn_began)),
            None => left,
        })
    }

    /// When the friend's time and the grace are gone, while it runs.
    pub fn claimable_at(&self) -> Option<Time> {
        if let Some(due) = self.move_due() {
            return self.seat().filter(|_| !self.is_my_turn()).and(Some(due + SLOW_GRACE));
        }
        self.running_clock().filter(|&running| self.seat() == Some(!running))?;
        Some(self.turn_began + self.time_for_turn()? + GRACE)
    }

    /// When this player's time is gone, if it is their turn. In a slow game that takes the friend's claim.
    pub fn deadline(&self) -> Option<Time> {
        let me = self.side().filter(|_| self.is_my_turn())?;
        if let Some(due) = self.move_due() {
            return self.claims_time(!me).then_some(due);
        }
        // A player who was away never saw the turn begin. It cannot have begun before their own last step and the
        // friend's thinking were over, so a claim is judged from then, and by this device's clock alone.
        let earliest = match self.steps().last() {
            Some(Step::Play { millis, .. }) => self.stepped_at + Duration::from_millis((*millis).into()),
            _ => self.stepped_at,
        };
        let start =
            if self.claims_time(!me) { earliest.max(self.seen_arriving).min(self.turn_began) } else { self.turn_began };
        Some(start + self.time_for_turn()?)
    }

    pub fn is_overdue(&self, now: Time) -> bool {
        self.deadline().is_some_and(|deadline| now >= deadline)
    }

    /// When this player owes the next sign of life, or a new time on a slow game's step.
    pub(in crate::online) fn next_beat(&self) -> Option<Time> {
        if !self.is_live() {
            return self.next_stamp();
        }
        let beat = self.turn_began + Duration::from_secs(self.report.thinking.into()) + BEAT;
        self.deadline().filter(|&deadline| beat < deadline).and(Some(beat))
    }

    /// Since when the friend's device has owed a word: that it has the player's move, or that it is still thinking.
    pub(in crate::online) fn word_owed_since(&self) -> Option<Time> {
        let friend = !self.side()?;
        self.replay().mover().filter(|&mover| mover == friend && self.friend().is_some() && !self.is_over())?;
        let thinking = Duration::from_secs(self.current_report_of(friend).map_or(0, |report| report.thinking).into());
        let is_owed = match self.progress()? {
            Progress::Kept => false,
            Progress::Sent => true,
            Progress::Seen => self.is_live() && !self.has_release_1_1(friend),
        };
        is_owed.then(|| self.turn_began + thinking)
    }

    /// The device's time jumped from one reading to another. That must neither add time nor end the game.
    ///
    /// A device that slept looks the same from inside. So a jump forward counts if the running clock can afford it.
    /// A longer one counts only when a claim is judged, for then the friend's clock bears it out.
    pub(in crate::online) fn follow_set_time(&mut self, from: Time, to: Time) {
        if !self.is_live() {
            return;
        }
        let left = self.running_clock().and_then(|seat| self.time_left(seat, from));
        if left.is_some_and(|left| from.wait(left, to).is_some()) {
            return;
        }
        self.turn_began = to - from.since(self.turn_began);
        self.stepped_at = self.stepped_at.min(to - from.since(self.stepped_at));
    }

    /// Brings the report's count of thinking and this device's up to each other, since the player may have two devices.
    pub(super) fn keep_time(&mut self, now: Time) {
        if self.is_live() && self.deadline().is_some_and(|deadline| now < deadline) {
            self.turn_began = self.turn_began.min(now - Duration::from_secs(self.report.thinking.into()));
            let beats = now.since(self.turn_began).as_secs() / BEAT.as_secs();
            self.report.thinking = (beats * BEAT.as_secs()).try_into().unwrap_or(u32::MAX);
        }
    }

    /// A move with its cost. That includes thought which a move back cut short, and an increment earned before.
    pub(super) fn timed(&self, played: Move, now: Time) -> Step {
        let replay = self.replay();
        let (Some(clock), Some(allowance), Some(me)) = (replay.clock, replay.allowance(), self.side()) else {
            return Step::Play { played, millis: 0 };
        };
        let is_replayed = replay.game.moves().len() < replay.most_moves;
        let earned = if is_replayed { clock.control().increment() } else { Duration::ZERO };
        let cost = now.since(self.turn_began) + self.unpaid(me) + earned;
        Step::Play { played, millis: millis(cost).min(millis(allowance).saturating_sub(1)) }
    }

    /// Notes the thought of this turn, which is about to end with a move back.
    pub(super) fn owe_for_turn(&mut self, now: Time) {
        if self.is_live() {
            self.report.unpaid.insert(self.steps().len(), millis(now.since(self.turn_began)));
        }
    }

    pub(super) fn stop_clocks(&mut self, now: Time) {
        let [first, second] = [Seat::First, Seat::Second].map(|seat| self.time_left(seat, now).map(millis));
        self.report.stopped_clocks = first.zip(second).map(Into::into);
    }

    fn time_for_turn(&self) -> Option<Duration> {
        let replay = self.replay();
        Some(replay.allowance()?.saturating_sub(self.unpaid(replay.mover()?)))
    }

    fn unpaid(&self, side: Side) -> Duration {
        let since = self.replay().timed_through[side as usize];
        let is_due = |step: usize| matches!(self.steps().get(step), Some(Step::Back { .. }));
        let debts = self.report_on_round(side).into_iter().flat_map(|report| report.unpaid.range(since..));
        debts.filter(|&(&step, _)| is_due(step)).map(|(_, &millis)| Duration::from_millis(millis.into())).sum()
    }
}

fn millis(span: Duration) -> u32 {
    span.as_millis().try_into().unwrap_or(u32::MAX)
}
