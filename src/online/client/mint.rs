//! Makes the events of a game's notices. The work on one serves every relay.

use crate::online::{
    event::Event,
    game::OnlineGame,
    lobby::{Miner, Notice, Stage},
    time::Time,
};

#[derive(Default)]
pub struct Mint {
    miner: Option<Miner>,
    last: Option<(Notice, Event)>,
}

/// What a relay needs.
pub struct Order {
    pub stage: Stage,
    /// The event's time must be later than that of the notice which it replaces.
    pub after: u64,
    /// And it should be no later than the relay's own.
    pub until: u64,
}

impl Mint {
    /// Works a little, and returns the notice and its event once they are ready.
    pub fn work(&mut self, game: &OnlineGame, order: &Order, now: Time) -> Option<&(Notice, Event)> {
        let created_at = order.until.max(order.after.saturating_add(1));
        let is_fresh = |notice: &Notice| notice.stage == order.stage && notice.holds_at(now) && now < notice.renewal();
        let will_do =
            |notice: &Notice| is_fresh(notice) && order.after < notice.created_at && notice.created_at <= created_at;
        if !self.last.as_ref().is_some_and(|(notice, _)| will_do(notice)) {
            if !self.miner.as_ref().is_some_and(|miner| is_fresh(miner.notice())) {
                self.miner = Notice::new(game, order.stage, created_at, now).map(Miner::new);
            }
            let event = self.miner.as_mut()?.work(game.player_key()?)?;
            self.last = Some((self.miner.take()?.notice().clone(), event));
        }
        self.last.as_ref().filter(|(notice, _)| will_do(notice))
    }
}
