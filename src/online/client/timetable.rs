//! What the client asks of a game at every poll. It is worked out when the game changes.

use crate::online::{
    game::{OnlineGame, Progress, Role},
    lobby::Stage,
    time::Time,
};

pub struct Timetable {
    /// Whether it has clocks and two players, though the clocks may not be running.
    pub is_timed: bool,
    pub is_live: bool,
    /// Whether a move that goes unheard would cost the player time.
    pub is_probed: bool,
    /// A watcher publishes nothing.
    pub has_seat: bool,
    /// Strangers may share only some of their relays.
    pub is_between_strangers: bool,
    /// Whether the player's last step has yet to count as sent.
    pub is_unsent: bool,
    pub is_wrapped_up: bool,
    pub friends_revision: u64,
    pub deadline: Option<Time>,
    pub claimable_at: Option<Time>,
    /// When the days for a slow game's move are up.
    pub move_due: Option<Time>,
    pub next_beat: Option<Time>,
    pub word_owed_since: Option<Time>,
    /// What the lobby should be told of a game between strangers.
    pub stage: Option<Stage>,
}

impl Timetable {
    pub fn of(game: &OnlineGame) -> Self {
        let is_live = game.is_live() && game.seat().is_some();
        Self {
            is_timed: game.terms().has_clock() && game.role() != Role::Inviting,
            is_live,
            is_probed: is_live || game.is_about_to_go_live(),
            has_seat: game.player_key().is_some(),
            is_between_strangers: game.terms().between_strangers,
            is_unsent: game.progress() == Some(Progress::Kept),
            is_wrapped_up: game.is_wrapped_up(),
            friends_revision: game.friends_revision(),
            deadline: game.deadline(),
            claimable_at: game.claimable_at(),
            move_due: game.move_due().filter(|_| game.seat().is_some()),
            next_beat: game.next_beat(),
            word_owed_since: game.word_owed_since(),
            stage: Stage::of(game),
        }
    }

    /// The most urgent game is sent first.
    pub fn urgency(&self) -> u8 {
        u8::from(self.is_live) + u8::from(self.is_timed)
    }

    /// When the mover loses, unless a relay has a move of theirs.
    pub fn decisive(&self) -> Option<Time> {
        self.deadline.or(self.claimable_at).or(self.move_due)
    }
}
