//! What a player does, and what their device does for them.

use super::{MoveBack, OnlineGame, Progress};
use crate::{
    online::{
        history::{History, MAX_TAKE_BACKS, Side, Step},
        keys::PlayerKey,
        message::Answer,
        text::Greeting,
        time::Time,
    },
    rules::{IllegalMove, Move},
    words::{Message, say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Places a checker or switches.
    Play(Move),
    /// It ends the game at once, in turn or not.
    Resign,
    /// Ends the game with no result, before both have moved. An invitation that nobody has taken is withdrawn.
    CallOff,
    /// The host takes the seat back before play, for the next who joins.
    FreeSeat,
    /// Asks to take back the player's last move, and the reply to it if there is one.
    AskBack,
    GrantBack,
    RefuseBack,
    /// Offers a rematch, or accepts the friend's offer.
    Rematch,
    Greet(Greeting),
    /// Claims a win when the friend's time has run out and their device has not said so.
    ClaimTime,
}

/// Why an act is not possible now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Refusal {
    UnknownGame,
    Watching,
    NotYourTurn,
    Illegal(#[from] IllegalMove),
    NotOver,
    Repeated,
    NoMoveBack,
    NotAsked,
    TimeLeft,
    TimeGone,
    /// No relay has just confirmed that the friend has not moved.
    Unconfirmed,
    /// The days for the move are up, and no relay has just confirmed that the win is unclaimed.
    Late,
    Begun,
    Left,
}

impl Refusal {
    pub fn message(self) -> Message {
        match self {
            Self::UnknownGame => say!("refusal-unknown-game"),
            Self::Watching => say!("refusal-watching"),
            Self::NotYourTurn => say!("refusal-not-your-turn"),
            Self::Illegal(illegal) => illegal.message(),
            Self::NotOver => say!("refusal-not-over"),
            Self::Repeated => say!("refusal-repeated"),
            Self::NoMoveBack => say!("refusal-no-move-back", limit = MAX_TAKE_BACKS),
            Self::NotAsked => say!("refusal-not-asked"),
            Self::TimeLeft => say!("refusal-time-left"),
            Self::TimeGone => say!("refusal-time-gone"),
            Self::Unconfirmed => say!("refusal-unconfirmed"),
            Self::Late => say!("refusal-late"),
            Self::Begun => say!("refusal-begun"),
            Self::Left => say!("refusal-left"),
        }
    }
}

impl OnlineGame {
    /// Whether an act is possible now. Use it to grey out a button.
    pub fn check(&self, act: Act, now: Time) -> Result<(), Refusal> {
        let me = self.side().ok_or(Refusal::Watching)?;
        let mut game = self.game();
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        match act {
            Act::Greet(_) => Ok(()),
            Act::FreeSeat => require(self.can_free_seat(), Refusal::Begun),
            Act::Rematch if self.has_left(me) || self.has_left(!me) => Err(Refusal::Left),
            Act::Rematch if !game.is_over() => Err(Refusal::NotOver),
            Act::Rematch => require(self.report.rematch.is_none(), Refusal::Repeated),
            _ if self.is_over() => Err(IllegalMove::GameOver.into()),
            Act::CallOff => require(self.can_call_off(), Refusal::Begun),
            Act::Resign | Act::Play(Move::Resign) => require(!self.report.resigns, Refusal::Repeated),
            _ if self.is_overdue(now) => Err(Refusal::TimeGone),
            Act::Play(_) if !self.is_my_turn() => Err(Refusal::NotYourTurn),
            Act::Play(played) => Ok(game.play(played)?),
            Act::AskBack if !self.can_go_back(me) => Err(Refusal::NoMoveBack),
            Act::AskBack => require(self.report.asks_back.is_none(), Refusal::Repeated),
            Act::GrantBack | Act::RefuseBack => {
                require(self.move_back() == Some(MoveBack::FriendAsks), Refusal::NotAsked)
            }
            Act::ClaimTime => require(self.claimable_at().is_some_and(|time| now >= time), Refusal::TimeLeft),
        }
    }

    pub(in crate::online) fn act(&mut self, act: Act, now: Time) -> Result<(), Refusal> {
        self.tick(now);
        self.check(act, now)?;
        let (me, key) = self.player().ok_or(Refusal::Watching)?;
        let history = self.report.history.clone();
        let consent = |moves| history.consent(&key, history.steps.len(), moves);
        self.revise(None, now, |game| match act {
            Act::Resign | Act::Play(Move::Resign) => game.resign(now),
            Act::CallOff => game.leave(now),
            Act::FreeSeat => game.free_seat(now),
            Act::Play(played) => game.write(game.timed(played, now), now),
            Act::AskBack => game.report.asks_back = Some(consent(1)),
            Act::GrantBack => match game.current_report_of(!me).and_then(|report| report.asks_back) {
                Some(consent) if game.is_my_turn() => game.write(Step::Back { moves: 1, consent }, now),
                _ => game.report.answer = Some(Answer::Granted(consent(2))),
            },
            Act::RefuseBack => game.report.answer = Some(Answer::Refused),
            Act::Rematch => game.report.rematch = Some(history.next_round().seal(&key, 0)),
            Act::Greet(greeting) => {
                let count = game.report.greeting.map_or(0, |(count, _)| count);
                game.report.greeting = Some((count.saturating_add(1), greeting));
            }
            Act::ClaimTime => game.report.claims_time = true,
        });
        Ok(())
    }

    /// Does whatever has become due.
    pub(in crate::online) fn tick(&mut self, now: Time) {
        self.revise(None, now, |game| game.renew_stamp(now));
    }

    /// Writes down that the player's time is gone. Another device may have moved, so the relays are asked first.
    pub(in crate::online) fn concede(&mut self, now: Time) {
        if self.is_overdue(now) {
            self.revise(None, now, |game| game.write(Step::OutOfTime, now));
        }
    }

    /// Takes the steps that need no decision.
    pub(super) fn follow_up(&mut self, now: Time) {
        let Some(me) = self.side() else { return self.follow_players(now) };
        if self.progress() == Some(Progress::Seen) {
            self.mark_sent(self.own_seal(&self.report.history), now);
        }
        if let Some(step) = self.forced_step(me, now) {
            self.write(step, now);
        }
        self.keep_time(now);
        self.keep_days(now);
        if self.report.has_left {
            self.report.rematch = None;
        }
        let offers = Side::BOTH.map(|side| self.current_report_of(side)?.rematch);
        let is_final = self.replay().game.is_over() || Side::BOTH.into_iter().any(|side| self.resigns_at_once(side));
        if offers.iter().all(Option::is_some) && is_final {
            self.move_to(History { seals: offers, ..self.report.history.next_round() }, now);
        }
    }

    fn forced_step(&self, me: Side, now: Time) -> Option<Step> {
        self.replay().mover().filter(|&mover| mover == me && !self.is_called_off())?;
        match self.current_report_of(!me).and_then(|report| report.answer) {
            _ if self.report.resigns => Some(Step::Play { played: Move::Resign, millis: 0 }),
            _ if self.is_over() || self.is_overdue(now) => None,
            Some(Answer::Granted(consent)) if self.report.asks_back.is_some() => Some(Step::Back { moves: 2, consent }),
            _ => None,
        }
    }

    /// Adds a step of this player's, and seals it.
    fn write(&mut self, step: Step, now: Time) {
        let Some((me, key)) = self.player() else { return };
        if matches!(step, Step::Back { .. }) {
            self.owe_for_turn(now);
        }
        let mut history = self.report.history.clone();
        history.steps.push(step);
        history.seals[me as usize] = Some(history.seal(&key, history.steps.len()));
        self.move_to(history, now);
        self.mark_stepped(now);
        self.stamp(now);
    }

    fn player(&self) -> Option<(Side, PlayerKey)> {
        self.side().zip(self.key.clone())
    }
}
