//! What a player does, and what their device does for them.

use std::time::Duration;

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

/// How long after the friend's clock shows zero a win can be claimed. A move made in time may still be on its way.
pub const GRACE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Places a checker or switches.
    Play(Move),
    /// Out of turn, this takes effect when the friend has moved.
    Resign,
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
            Act::Rematch if !game.is_over() => Err(Refusal::NotOver),
            Act::Rematch => require(self.report.rematch.is_none(), Refusal::Repeated),
            _ if game.is_over() => Err(IllegalMove::GameOver.into()),
            Act::Resign | Act::Play(Move::Resign) => require(!self.report.resigns, Refusal::Repeated),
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

    /// When [`Act::ClaimTime`] becomes possible, while the friend's clock runs.
    pub fn claimable_at(&self) -> Option<Time> {
        self.running_clock().filter(|&running| self.seat() == Some(!running))?;
        Some(self.turn_began + self.replay().allowance()? + GRACE)
    }

    pub(in crate::online) fn act(&mut self, act: Act, now: Time) -> Result<(), Refusal> {
        self.tick(now);
        self.check(act, now)?;
        let (me, key) = self.player().ok_or(Refusal::Watching)?;
        let history = self.report.history.clone();
        let consent = |moves| history.consent(&key, history.steps.len(), moves);
        self.revise(None, now, |game| match act {
            Act::Resign | Act::Play(Move::Resign) => game.report.resigns = true,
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
        self.revise(None, now, |_| {});
    }

    /// When this player loses on time, if it is their turn.
    pub(in crate::online) fn deadline(&self) -> Option<Time> {
        let (me, replay) = (self.side()?, self.replay());
        let allowance = replay.allowance().filter(|_| replay.mover() == Some(me))?;
        // A player who was away never saw the turn begin. It cannot have begun before their own last step and the
        // friend's thinking were over, so a claim is judged from then, and by this device's clock alone.
        let earliest = match self.steps().last() {
            Some(Step::Play { millis, .. }) => self.stepped_at + Duration::from_millis((*millis).into()),
            _ => self.stepped_at,
        };
        Some(if self.claims_time(!me) { earliest.min(self.turn_began) } else { self.turn_began } + allowance)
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
        let offers = [Side::Host, Side::Guest].map(|side| self.current_report_of(side)?.rematch);
        if offers.iter().all(Option::is_some) && self.replay().game.is_over() {
            self.move_to(History { seals: offers, ..self.report.history.next_round() }, now);
        }
    }

    fn forced_step(&self, me: Side, now: Time) -> Option<Step> {
        self.replay().mover().filter(|&mover| mover == me)?;
        match self.current_report_of(!me).and_then(|report| report.answer) {
            _ if self.report.resigns => Some(Step::Play { played: Move::Resign, millis: 0 }),
            _ if self.deadline().is_some_and(|deadline| now >= deadline) => Some(Step::OutOfTime),
            Some(Answer::Granted(consent)) if self.report.asks_back.is_some() => Some(Step::Back { moves: 2, consent }),
            _ => None,
        }
    }

    fn timed(&self, played: Move, now: Time) -> Step {
        let thinking = self.replay().allowance().map_or(Duration::ZERO, |_| now.since(self.turn_began));
        Step::Play { played, millis: thinking.as_millis().try_into().unwrap_or(u32::MAX) }
    }

    /// Adds a step of this player's, and seals it.
    fn write(&mut self, step: Step, now: Time) {
        let Some((me, key)) = self.player() else { return };
        let mut history = self.report.history.clone();
        history.steps.push(step);
        history.seals[me as usize] = Some(history.seal(&key, history.steps.len()));
        self.move_to(history, now);
    }

    fn player(&self) -> Option<(Side, PlayerKey)> {
        self.side().zip(self.key.clone())
    }
}
