//! The ways in which a game ends without a last step: either player can end it alone.

use super::{OnlineGame, Role};
use crate::{
    online::{history::Side, time::Time},
    rules::{Game, Move, Seat},
};

/// A game can be called off until the players have made this many moves. The last of them may cross the call.
const FIRST_MOVES: usize = 2;

impl OnlineGame {
    /// The game to show. A resignation or a claim ends it without waiting for the other device.
    ///
    /// In a record only the side to move resigns. So a resignation out of turn takes the place of the loser's last move.
    pub fn game(&self) -> Game {
        let replay = self.replay();
        let Some(mover) = replay.mover().filter(|_| !self.is_called_off()) else { return replay.game };
        let is_claimed = replay.is_limited() && self.side() != Some(mover) && self.claims_time(!mover);
        let mut game = replay.game;
        if self.resigns(mover) {
            game.play(Move::Resign).expect("the game is not over");
        } else if is_claimed {
            game.lose_on_time().expect("the game is not over");
        } else if self.resigns_at_once(!mover) || self.has_walked_out(!mover) {
            game.undo();
            game.play(Move::Resign).expect("the game is not over");
        } else if self.has_walked_out(mover) {
            game.play(Move::Resign).expect("the game is not over");
        }
        game
    }

    /// Whether it has a result, or was called off.
    pub fn is_over(&self) -> bool {
        self.is_called_off() || self.game().is_over()
    }

    /// Whether it ended with no result. Then [`game`](Self::game) is the position that it had reached.
    pub fn is_called_off(&self) -> bool {
        let replay = self.replay();
        let Some(mover) = replay.mover() else { return false };
        let moves = replay.moves_made();
        let calls_off = |side| self.report_on_round(side).is_some_and(|report| report.calls_off);
        // A rematch can begin on one device just as the other player leaves.
        let never_came = |side| self.has_left(side) && self.report_on_round(side).is_none();
        let has_no_move_to_replace = moves == 0 && (self.resigns_at_once(!mover) || self.has_left(!mover));
        has_no_move_to_replace
            || Side::BOTH.into_iter().any(|side| calls_off(side) && moves <= FIRST_MOVES || never_came(side))
    }

    /// Whether leaving now would call the game off, and not resign it.
    pub fn can_call_off(&self) -> bool {
        // A guest who has answered the host's first move must not be held to a host who never comes back.
        !self.is_over() && self.replay().moves_made() < FIRST_MOVES + usize::from(self.role() == Role::Joining)
    }

    /// Since when the other player has owed a first move, which no clock or limit of days times.
    ///
    /// Before any step there is no telling: a private link opens like that, however far the game has gone.
    pub(in crate::online) fn first_move_owed_since(&self) -> Option<Time> {
        let is_waiting = self.role() == Role::Playing && self.can_call_off() && !self.is_my_turn();
        let has_history = self.round() > 0 || !self.steps().is_empty();
        (is_waiting && has_history && !self.is_held_up()).then_some(self.turn_began)
    }

    /// Whether the player in this seat has gone for good.
    pub fn is_vacated(&self, seat: Seat) -> bool {
        self.has_left(self.replay().side_in(seat))
    }

    /// The seat that resigned out of turn in release 1.1, where the game ends only once the other seat has moved.
    pub fn resigning(&self) -> Option<Seat> {
        let replay = self.replay();
        let waiting = !replay.mover()?;
        (self.resigns(waiting) && !self.is_over()).then(|| replay.seat_of(waiting))
    }

    /// When the player put the game away, if they have.
    pub const fn removed_at(&self) -> Option<Time> {
        self.removed_at
    }

    /// Leaves, and marks the game as one to forget once the friend can know of that.
    pub(in crate::online) fn put_away(&mut self, now: Time) {
        if self.side().is_some() {
            self.revise(None, now, |game| game.leave(now));
        }
        self.removed_at.get_or_insert(now);
    }

    /// Whether the game is over and the friend has all of it, so that no relay need hold it any longer.
    pub(in crate::online) fn is_wrapped_up(&self) -> bool {
        let Some(friend) = self.friend().filter(|friend| friend.report.history.is_level_with(&self.report.history))
        else {
            return false;
        };
        let has_no_more_to_say = self.replay().game.is_over() && self.report.rematch.is_none() && !self.report.has_left;
        self.is_over() && friend.acknowledges >= self.revision || has_no_more_to_say && self.accepted >= self.revision
    }

    pub(super) fn resign(&mut self, now: Time) {
        self.stop_clocks(now);
        self.report.resigns = true;
    }

    /// Calling off resigns too, since that is all that release 1.1 understands.
    pub(super) fn leave(&mut self, now: Time) {
        if !self.is_over() {
            let calls_off = self.can_call_off();
            self.resign(now);
            self.report.calls_off = calls_off;
        }
        self.report.has_left = true;
    }

    pub(super) fn has_left(&self, side: Side) -> bool {
        self.report_of(side).is_some_and(|report| report.has_left)
    }

    pub(super) fn claims_time(&self, side: Side) -> bool {
        self.current_report_of(side).is_some_and(|report| report.claims_time)
    }

    pub(super) fn resigns_at_once(&self, side: Side) -> bool {
        self.resigns(side) && !self.has_release_1_1(side)
    }

    fn resigns(&self, side: Side) -> bool {
        self.report_on_round(side).is_some_and(|report| report.resigns)
    }

    /// They left a game that seemed to be over, and a move that crossed their claim has brought it back.
    fn has_walked_out(&self, side: Side) -> bool {
        self.has_left(side) && !self.claims_time(side)
    }
}
